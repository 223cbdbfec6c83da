#include "support/furnishing.h"

#include "game/level/rooms/set_pieces.h"

#include <string.h>

enum { MOST_CELLS = 120 * 60 };

typedef struct {
    const RdLevel *level;
    const Things *things;
    bool blocked[MOST_CELLS];
    bool reached[MOST_CELLS];
    bool through_doors;
} Walk;

static Category category(const Thing *thing) {
    return kind_info(thing->kind)->category;
}

static void walk_from(Walk *walk, Point at) {
    const int32_t index = grid_index(walk->level->size, at);
    const RdTile tile = rd_tile_at(walk->level, at);
    if (walk->reached[index] || walk->blocked[index] || tile < RD_TILE_FLOOR ||
        (tile != RD_TILE_FLOOR && !walk->through_doors))
        return;
    walk->reached[index] = true;
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++)
        walk_from(walk, point_step(at, way));
}

static bool *cell(const Walk *walk, bool *grid, Point at) {
    return &grid[grid_index(walk->level->size, at)];
}

/* Opens each lock whose key has been reached, and returns whether there was one. */
static bool open_locks(Walk *walk) {
    const Thing *things = walk->things->items, *end = things + walk->things->count;
    bool opened = false;
    for (const Thing *lock = things; lock < end; lock++)
        for (const Thing *key = things; category(lock) == CATEGORY_LOCK && key < end; key++)
            if (category(key) == CATEGORY_KEY &&
                strcmp(thing_name(key->kind), thing_name(lock->kind)) == 0 &&
                *cell(walk, walk->reached, key->at) && *cell(walk, walk->blocked, lock->at)) {
                *cell(walk, walk->blocked, lock->at) = false;
                opened = true;
            }
    return opened;
}

static int32_t count_reached(Walk *walk) {
    memset(walk->reached, 0, sizeof walk->reached);
    walk_from(walk, walk->level->start);
    int32_t count = 0;
    for (int32_t i = 0; i < size_area(walk->level->size); i++)
        count += walk->reached[i];
    return count;
}

static bool is_in_the_way(const Thing *thing) {
    const KindInfo *row = kind_info(thing->kind);
    return spot_is_solid((Spot){.ground = GROUND_FLOOR, .fixture = (KindId)thing->kind}) ||
           row->category == CATEGORY_TRAP || row->category == CATEGORY_LOCK ||
           (row->category == CATEGORY_TERRAIN && (row->effect || row->harm > 0));
}

static bool is_beside_reached(Walk *walk, Point at) {
    for (int32_t way = 0; way < DIRECTIONS; way++)
        if (*cell(walk, walk->reached, point_step(at, (Direction)way)))
            return true;
    return false;
}

static const char *lock_fault(Walk *walk) {
    const int32_t open = count_reached(walk);
    const Thing *things = walk->things->items;
    for (const Thing *thing = things; thing < things + walk->things->count; thing++) {
        if (category(thing) != CATEGORY_LOCK)
            continue;
        *cell(walk, walk->blocked, thing->at) = true;
        if ((count_reached(walk) >= open - 1) != (thing->kind == KIND_GATE))
            return "a lock can be bypassed, or a gate cannot";
        *cell(walk, walk->blocked, thing->at) = false;
    }
    return NULL;
}

const char *reach_fault(const RdLevel *level, const Things *things, const bool *sealed) {
    static Walk walk;
    const Thing *end = things->items + things->count;
    walk = (Walk){.level = level, .things = things, .through_doors = true};
    const char *fault = lock_fault(&walk);
    if (fault)
        return fault;
    for (const Thing *thing = things->items; thing < end; thing++)
        *cell(&walk, walk.blocked, thing->at) |= is_in_the_way(thing);
    do
        count_reached(&walk);
    while (open_locks(&walk));
    for (int32_t i = 0; i < size_area(level->size); i++)
        if (level->tiles[i] >= RD_TILE_FLOOR && !walk.blocked[i] && !walk.reached[i] &&
            !(sealed && level->tiles[i] == RD_TILE_FLOOR && sealed[level->room_at[i]]))
            return "a key is behind its lock, or an obstacle blocks the way";
    for (const Thing *thing = things->items; thing < end; thing++) {
        const bool wanted =
            thing->prize || category(thing) == CATEGORY_KEY || category(thing) == CATEGORY_STAIR;
        if (wanted && !*cell(&walk, walk.reached, thing->at))
            return "a prize, a key or a stair cannot be reached";
        if ((category(thing) == CATEGORY_CHEST || thing->kind == KIND_SLUICE) &&
            !is_beside_reached(&walk, thing->at) &&
            !(sealed && sealed[rd_room_at(level, thing->at)]))
            return "a chest or a sluice cannot be reached";
        if (category(thing) == CATEGORY_MONSTER && !thing->inside &&
            *cell(&walk, walk.blocked, thing->at))
            return "a monster stands on an obstacle";
    }
    return NULL;
}

const char *placing_fault(const RdLevel *level, const Things *things) {
    static Walk arrival;
    arrival = (Walk){.level = level};
    count_reached(&arrival);
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const bool on_door =
            category(thing) == CATEGORY_LOCK || category(thing) == CATEGORY_KEYSTONE;
        if (rd_tile_at(level, thing->at) != (on_door ? RD_TILE_DOOR : RD_TILE_FLOOR))
            return "a thing is on the wrong ground";
        if (point_equal(thing->at, level->start) || point_equal(thing->at, level->exit))
            return "a thing is on the start or the stairs";
        if (*cell(&arrival, arrival.reached, thing->at) &&
            !(thing->kind == KIND_PLUMBWRIGHT && level->room_count == 1) &&
            (category(thing) == CATEGORY_MONSTER || category(thing) == CATEGORY_TRAP))
            return "the arrival room is not safe";
        for (const Thing *other = things->items; other < thing; other++)
            if (point_equal(other->at, thing->at) && other->inside == thing->inside &&
                (category(thing) != CATEGORY_TOOL || other->kind == thing->kind) &&
                strcmp(thing_class(other->kind), thing_class(thing->kind)) == 0 &&
                (category(other) == CATEGORY_TERRAIN) == (category(thing) == CATEGORY_TERRAIN))
                return "a thing is on another of its kind";
    }
    return NULL;
}

const char *furnishing_fault(const RdLevel *level, const Things *things) {
    static bool sealed[MOST_CELLS];
    for (int32_t room = 0; room < level->room_count; room++)
        sealed[room] = set_piece_in(level, room) && set_piece_in(level, room)->sealed;
    const char *fault = placing_fault(level, things);
    return fault ? fault : reach_fault(level, things, sealed);
}
