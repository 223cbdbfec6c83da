/* What a fresh level holds. It depends on the level, the seed and its identity, and nothing else.
 */
#ifndef GAME_THINGS_H
#define GAME_THINGS_H

#include "base/geom.h"
#include "base/memory.h"
#include "game/kind.h"
#include "game/level_id.h"

/* The options that the game itself uses for a theme. They leave the room count and sizes to the
 * generator, so they suit any map size. */
RdOptions theme_options(Theme theme);

/* The same, with the level's condition and set pieces. */
RdOptions level_options(uint64_t seed, LevelId id);

/* What a room is. The text lasts as long as the program, or a user's prefab. */
typedef struct {
    const char *name;   /* with no article: "drying loft" */
    const char *about;  /* a line; for a set piece, two or three sentences */
    const char *prefab; /* the name of its set piece or prefab, or NULL */
    bool dark;
} Place;

/* Fills in a place for each room of any level, furnished or bare. Conditions are not applied. */
void level_places(Place *places, const RdLevel *level, uint64_t seed, LevelId id);

/* The place that has this name in the theme, for loading; `dark` is false. An unknown name gives a
 * plain room. */
Place place_named(Theme theme, const char *name);

/* Every name that a room of the game's own levels can have: from index 0 up, and then NULL. A name
 * that themes share comes more than once. */
const char *room_name(int32_t index);

/* False if the level cannot have a room of that name. It does not make the level. */
bool level_may_have_room(uint64_t seed, LevelId id, const char *name);

typedef struct {
    Kind kind;
    Point at;
    /* Held by the monster or chest that is listed just before it, on the same cell. */
    bool inside;
    bool prize;    /* one of level_prizes, which the doors point to */
    Kind trait;    /* an item's own trait, or a monster's elite modifier */
    int32_t extra; /* an item's copies beyond the first */
} Thing;

/* What a level's prizes are, known without making it. */
Prizes level_prizes(uint64_t seed, LevelId id);

typedef LIST(Thing) Things;

/* Replaces the list with the things of any level, whatever its options. */
void furnish(Things *things, const RdLevel *level, uint64_t seed, LevelId id);

/* The same without monsters, items, traps and chests, or the holes that they leave in the ground.
 */
void furnish_for_players(Things *things, const RdLevel *level, uint64_t seed, LevelId id);

/* Whether a fresh level can hold it. The rest come about in play, as fire does. */
bool kind_can_be_placed(Kind kind);

/* From 1, for a lock and for its key; 0 for anything else. */
int32_t lock_number(Kind kind);

/* As exports list it: "monster", "item", "chest", "trap", "terrain", "keystone", "lock" or "key".
 */
const char *thing_class(Kind kind);

/* The kind's name, except that a lock goes by the name of its key. */
const char *thing_name(Kind kind);

#endif
