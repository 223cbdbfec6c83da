/* Which level of a dungeon this is. With the seed, that settles all that a fresh level holds. */
#ifndef GAME_LEVEL_ID_H
#define GAME_LEVEL_ID_H

#include <stdbool.h>
#include <stdint.h>

enum { LAST_DEPTH = 13 };

typedef enum {
    THEME_CELLARS,
    THEME_LAUNDRY,
    THEME_WORKS,
    THEME_REGISTRY,
    THEME_PLUMB_ROOM,
    THEME_COUNT
} Theme;

typedef struct {
    int32_t depth; /* how hard it is */
    int32_t side;  /* which of that depth's levels, from 0 */
    Theme theme;   /* how it looks, and what lies in it */
} LevelId;

/* The level that a run comes to at a depth. */
LevelId level_at(int32_t depth);

/* Differs for each level of a dungeon: the index of its random streams. */
static inline int32_t level_number(LevelId level) {
    return level.depth + LAST_DEPTH * level.side;
}

const char *theme_name(Theme theme);

/* What the player is told on first coming to it. */
const char *theme_welcome(Theme theme);

#endif
