/* The parts that more than one stored format has. A name here is part of those formats: never
 * change or reuse one. */
#ifndef STORE_PARTS_H
#define STORE_PARTS_H

#include "codec.h"
#include "game/command.h"
#include "game/view.h"
#include "store/scores.h"

/* Roomy, so that later rules fit; and small enough that no sum or product of them overflows. */
enum { MAX_STORED_SIDE = 256, MAX_AMOUNT = 10000, MAX_TALLY = 1000000000 };
#define AMOUNT ((Range){0, MAX_AMOUNT})
#define TALLY ((Range){0, MAX_TALLY})
#define TIMER ((Range){0, UINT8_MAX})

extern const char *const STORED_DIRECTIONS[DIRECTIONS];

void describe_points(Codec *codec, const char *key, Point *points, int32_t count);
void describe_origin(Codec *codec, Origin *origin);
void describe_seed(Codec *codec, Seed *seed);
void describe_phase(Codec *codec, Phase *phase);
void describe_trade(Codec *codec, const char *key, int32_t *trade);
void describe_command(Codec *codec, Command *command);

/* One item or none, as the field `key` and, if it has a trait, the field `trait_key`. */
void describe_item(Codec *codec, const char *key, const char *trait_key, Item *item, Names kinds);

#endif
