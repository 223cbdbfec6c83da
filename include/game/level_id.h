/* Which level of a dungeon this is. With the seed, that settles all that a fresh level holds. */
#ifndef GAME_LEVEL_ID_H
#define GAME_LEVEL_ID_H

#include "base/canvas.h"
#include "game/spot.h"

enum { LAST_DEPTH = 13, SIDES = 2 };

typedef enum {
    THEME_CELLARS,
    THEME_TOADSTOOLS,
    THEME_LAUNDRY,
    THEME_ICE_HOUSE,
    THEME_WORKS,
    THEME_FOUNDRY,
    THEME_REGISTRY,
    THEME_GALLERIES,
    THEME_PLUMB_ROOM,
    THEME_COUNT
} Theme;

typedef struct {
    int32_t depth;  /* how hard it is */
    int32_t side;   /* which of that depth's levels, from 0 */
    Theme theme;    /* how it looks, and what lies in it */
    Kind condition; /* or KIND_NONE */
} LevelId;

enum { MAX_PRIZES = 4 };

typedef struct {
    int32_t count;
    Item items[MAX_PRIZES];
} Prizes;

static inline int32_t sides_at(int32_t depth) {
    return depth > 1 && depth < LAST_DEPTH ? SIDES : 1;
}

static inline const char *side_name(int32_t side) {
    return side == 0 ? "a" : "b";
}

/* What follows the depth in a level's name: "3b"; but "1", where the depth has one level. */
static inline const char *side_suffix(int32_t depth, int32_t side) {
    return sides_at(depth) > 1 ? side_name(side) : "";
}

/* Depths come in acts of three, from 0. The last depth is an act of its own. */
static inline int32_t act_of(int32_t depth) {
    return (depth - 1) / 3;
}

/* How many times over the dungeon hurts monsters. It keeps pace with their health. */
static inline int32_t dungeon_strength(int32_t depth) {
    return 1 + act_of(depth < LAST_DEPTH ? depth : LAST_DEPTH - 1);
}

/* The level of a seed's dungeon at that depth and side. A side that is not there means the first.
 */
LevelId level_id(uint64_t seed, int32_t depth, int32_t side);

/* Side a, with the first theme of its act and no condition, as dungeon version 1 had it. */
LevelId level_at(int32_t depth);

/* Differs for each level of a dungeon: the index of its random streams. */
static inline int32_t level_number(LevelId level) {
    return level.depth + LAST_DEPTH * level.side;
}

const char *theme_name(Theme theme);

/* Two or three sentences for look mode. */
const char *theme_lore(Theme theme);

/* What the player is told on first coming to it. */
const char *theme_welcome(Theme theme);

typedef enum { WALLS_DOUBLE, WALLS_SINGLE, WALLS_ROUGH } WallStyle;
enum { TEXTURE_LENGTH = 8 };

/* A theme's stone as xterm colours, by Spot.light where it is in sight. */
typedef struct {
    uint8_t wall[LIGHT_LEVELS];
    uint8_t floor[LIGHT_LEVELS];
    uint8_t remembered_wall;
    uint8_t lamp;
    Basic basic;
    WallStyle walls;
    /* The floor's Unicode characters, which repeat if it is paved, and are otherwise scattered. */
    uint16_t texture[TEXTURE_LENGTH + 1];
    bool paved;
} Stone;

const Stone *theme_stone(Theme theme);

#endif
