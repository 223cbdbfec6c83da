/* The level as it really is, and who stands where. */
#ifndef GAME_RULES_WORLD_H
#define GAME_RULES_WORLD_H

#include "base/rng.h"
#include "game/common/grid_geometry.h"
#include "game/common/sources.h"
#include "game/generation.h"
#include "game/state.h"

/* The bits of Game.flags. */
typedef enum {
    CELL_OPAQUE = 1,
    CELL_SOLID = 2,
    CELL_LOCKED = 4,
    CELL_FASTENED = 8, /* bolted or wedged */
    CELL_BURNING = 16,
    CELL_OCCUPIED = 32,
    CELL_IN_SIGHT = 64, /* in the player's line of sight, lit or not */
    CELL_SHUNNED = 128, /* left out of one search for a way round */
} CellFlag;

static inline Spot spot_at(const Game *game, Point at) {
    return grid_get(&game->spots, grid_index(game->size, at));
}

/* For changes that leave what the cell blocks as it was. Any other goes through set_spot. */
static inline Spot *spot_in_place(Game *game, Point at) {
    return &game->spots.cells.items[grid_index(game->size, at)];
}

static inline uint8_t *flags_at(const Game *game, Point at) {
    return &game->flags.items[grid_index(game->size, at)];
}

static inline Mask world_mask(const Game *game, uint32_t blocked) {
    return (Mask){game->flags.items, game->size, (uint8_t)blocked};
}

static inline int32_t room_at(const Game *game, Point at) {
    return layout_room_at(&game->layout, at);
}

static inline int32_t corridor_at(const Game *game, Point at) {
    return layout_corridor_at(&game->layout, at);
}

/* The room that a cell is in; for a corridor, the one at its nearer end. */
static inline int32_t room_near(const Game *game, Point at) {
    return layout_room_near(&game->layout, at);
}

static inline const Point *corridor_cells(const Game *game, int32_t corridor) {
    return &game->layout.paths.items[game->layout.corridors.items[corridor].first];
}

/* A corridor's door into one of its two rooms. */
static inline Point corridor_door(const Game *game, int32_t corridor, int32_t room) {
    return layout_door(&game->layout, corridor, room);
}

/* Its door at end 0 or 1. */
static inline Point corridor_end(const Game *game, int32_t corridor, int32_t end) {
    return corridor_door(game, corridor, game->layout.corridors.items[corridor].rooms[end]);
}

static inline bool corridor_has_fallen(const Game *game, int32_t corridor) {
    return game->layout.corridor_states.items[corridor].fallen;
}

/* Whether one can go into the corridor from this room of its two, and out at the other. */
static inline bool corridor_leads_out(const Game *game, int32_t corridor, int32_t room) {
    return !corridor_has_fallen(game, corridor) &&
           spot_at(game, corridor_door(game, corridor, room)).fixture != KIND_GATE;
}

static inline Point player_at(const Game *game) {
    return game->actors[PLAYER].at;
}

static inline bool is_player(const Actor *actor) {
    return actor->kind == KIND_PLAYER;
}

static inline bool is_unaware(const Actor *monster) {
    return mood_is_unaware(monster->mood);
}

static inline int32_t actor_id(const Game *game, const Actor *actor) {
    return (int32_t)(actor - game->actors);
}

static inline Sources actor_sources(const Game *game, const Actor *actor) {
    return is_player(actor)
               ? sources_of_player(game->level.condition, &game->hero, &actor->statuses)
               : sources_of_monster(actor->kind, actor->elite, &actor->statuses);
}

static inline bool actor_has(const Game *game, const Actor *actor, Tag tag) {
    if (!is_player(actor) && actor->statuses.count == 0)
        return kind_has(actor->kind, tag) || kind_has(actor->elite, tag);
    const Sources sources = actor_sources(game, actor);
    return sources_have(&sources, tag);
}

static inline bool is_ally(const Game *game, const Actor *actor) {
    return actor && actor->statuses.count > 0 && actor_has(game, actor, TAG_ALLY);
}

/* For whatever must vary. It follows from the seed, the turn and who is acting, so nothing that
 * happens out of sight can change it. */
static inline Rng luck(const Game *game, const char *purpose) {
    return rng_stream(rng_scramble(game->seed.value) + (uint32_t)game->turn, purpose, game->acting);
}

/* Whether someone could be put there. */
static inline bool is_vacant(const Game *game, Point at) {
    return spot_is_open(spot_at(game, at)) && !(*flags_at(game, at) & CELL_OCCUPIED);
}

/* Every living monster. */
#define EACH_MONSTER(monster, game)                                                                \
    for (Actor * (monster) = (game)->actors + 1; (monster) < (game)->actors + MAX_ACTORS;          \
         (monster)++)                                                                              \
        if ((monster)->kind)

/* The bits of Game.flags that follow from a spot alone. */
static inline uint8_t cell_flags_of(const Spot *spot) {
    if (!ground_is_walkable(spot->ground))
        return CELL_OPAQUE | CELL_SOLID;
    const bool opaque = spot->ground == GROUND_DOOR_SHUT || kind_has(spot->fixture, TAG_OPAQUE) ||
                        kind_has(spot->haze, TAG_OPAQUE) || kind_has(spot->cover, TAG_OPAQUE);
    return (uint8_t)((opaque ? CELL_OPAQUE : 0U) | (spot_is_solid(*spot) ? CELL_SOLID : 0U) |
                     (category_of(spot->fixture) == CATEGORY_LOCK ? CELL_LOCKED : 0U) |
                     (spot->flags & (SPOT_BOLTED | SPOT_WEDGED) ? CELL_FASTENED : 0U) |
                     (spot_is_burning(*spot) ? CELL_BURNING : 0U));
}

/* Whether it has a haze, a fastening or a fixture to run down. */
static inline bool spot_is_ticking(const Spot *spot) {
    return spot->haze_turns | spot->fixture_turns;
}

/* These change a cell, and all that is derived from it. */
void set_spot(Game *game, Point at, Spot spot);
void set_ground(Game *game, Point at, Ground ground);
void set_cover(Game *game, Point at, Kind cover);
void set_fixture(Game *game, Point at, Kind fixture);
void set_item(Game *game, Point at, Item item);

/* Takes away a chest or a wager, with its label and its count. Any item stays. */
void clear_fixture(Game *game, Point at);

/* Leaves a doorway, if a shut door is there with nothing on it but a keystone. */
void door_unhinge(Game *game, Point at);

/* By one corridor that still stands. */
bool rooms_are_joined(const Game *game, int32_t room, int32_t other);
/* The cell of a room's floor on which one of its doors opens. */
Point floor_inside(const Game *game, Point door, int32_t room);

/* NULL if nobody is there. */
Actor *actor_at(Game *game, Point at);

/* Adds a monster on a vacant cell. Returns NULL if the level has no place for more. */
Actor *monster_add(Game *game, Kind kind, Point at, Mood mood);

/* The same, for one that appears in play. It acts after the level's own monsters, so that its place
 * in the turn does not depend on which of those, out of sight, are still alive. */
Actor *monster_add_last(Game *game, Kind kind, Point at, Mood mood);

typedef bool CellTest(const Game *game, Point at);

/* The nearest cell by foot that passes the test, never through a lock; NOWHERE if none does. */
Point nearest_cell(Game *game, Point from, CellTest *test);

/* The same in two halves, to ask several times from one place. */
void spread_from(Game *game, Point from);
Point first_reached(const Game *game, CellTest *test);

/* Lays an item on the nearest clear cell. */
void item_drop(Game *game, Item item, Point near, bool by_player);

/* Shuts and bolts a door for some turns, unless it is burnt, locked or blocked. */
bool door_bolt(Game *game, Point door, int32_t turns);

#endif
