/* The descriptions that make up a save. */
#ifndef STORE_SAVE_FIELDS_H
#define STORE_SAVE_FIELDS_H

#include "store/parts.h"
#include "store/save.h"

extern const char *const STORED_LINTELS[LINTEL_COUNT];

void describe_save(Codec *codec, Save *save);

/* The level's cells as they are, and as the player remembers them. */
void describe_maps(Codec *codec, Game *game, Names kinds);

void describe_tally(Codec *codec, RunTally *tally, Names kinds);

#endif
