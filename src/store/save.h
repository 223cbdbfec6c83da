/* A save: a snapshot of a run, as text that docs/files.md describes. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "base/journal.h"
#include "codec.h"
#include "game/state.h"
#include "store/scores.h"

typedef struct {
    Origin origin;
    Game *game;
    Journal journal;
    bool from_first_release; /* it was read from version 1, which knew no trades */
} Save;

typedef enum { SAVE_SOUND, SAVE_DAMAGED, SAVE_NEWER } Soundness;

/* Replaces `out`. The save is left as it is, though one description both reads and writes it. */
void save_encode(Save *save, Bytes *out);

/* The same text, made sooner if little has changed since the last call with these memos. */
void save_encode_again(Save *save, Memos *memos, Bytes *out);

/* Judges by the version and the checksum alone. */
Soundness save_inspect(Slice text);

/* Whether the text starts as a save does, as far as it goes, but fails its checksum. */
bool save_is_torn(Slice text);

/* Overwrites the save, whose game is NULL unless it is sound. A game that loads is safe to play. */
Soundness save_decode(Save *save, Slice text);

/* The first thing about a game that the rules could not cope with, or NULL. Each field must already
 * be within its own range. */
const char *save_find_flaw(const Game *game);

/* For codec_begin_part. There is one for each actor, and for each spot in the legend. */
enum { SAVED_MAP_COUNT = 2 };
enum {
    SAVED_HERO,
    SAVED_ROOMS,
    SAVED_CORRIDORS,
    SAVED_ZONES,
    SAVED_TIMERS,
    SAVED_JOURNAL,
    SAVED_MAPS,
    SAVED_ACTORS = SAVED_MAPS + SAVED_MAP_COUNT,
    SAVED_SPOTS = SAVED_ACTORS + MAX_ACTORS
};

/* The parts that saves and scores share. */
void describe_origin(Codec *codec, Origin *origin);
void describe_seed(Codec *codec, Seed *seed);
void describe_phase(Codec *codec, Phase *phase);

extern const char *const STORED_LINTELS[LINTEL_COUNT];

/* One item or none, as the field `key` and, if it has a trait, the field `trait_key`. */
void describe_item(Codec *codec, const char *key, const char *trait_key, Item *item, Names kinds);

/* The level's cells as they are, and as the player remembers them. */
void describe_maps(Codec *codec, Game *game, Names kinds);

#endif
