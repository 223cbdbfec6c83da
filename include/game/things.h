/* What a fresh level holds. It depends on the level, the seed and the depth, and nothing else. */
#ifndef GAME_THINGS_H
#define GAME_THINGS_H

#include "dungeon/options.h"
#include "game/kind.h"
#include "game/theme.h"

/* The options that the game itself uses at a depth. They leave the room count and sizes to the
 * generator, so they suit any map size. */
DungeonOptions theme_options(int32_t depth);

typedef struct {
    Kind kind;
    Point at;
    /* Held by the monster or chest that is listed just before it, on the same cell. */
    bool inside;
} Thing;

typedef LIST(Thing) Things;

/* Replaces the list with the things of any level, whatever its options. */
void furnish(Things *things, const Level *level, uint64_t seed, int32_t depth);

/* As exports list it: "monster", "item", "chest", "trap", "terrain", "keystone", "lock" or "key".
 */
const char *thing_class(Kind kind);

/* The kind's name, except that a lock goes by the name of its key. */
const char *thing_name(Kind kind);

#endif
