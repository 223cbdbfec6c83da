#include "dig.h"

#include <string.h>

Point *route_space(Generator *generator, int32_t length) {
    Level *level = &generator->level;
    LIST_RESERVE(level->paths, level->paths.count + length);
    return level->paths.items + level->paths.count;
}

static Point towards(Cell16 from, Cell16 to) {
    return (Point){sign32(to.x - from.x), sign32(to.y - from.y)};
}

Passage route_of(Generator *generator, const Candidate *candidate) {
    const int32_t length = candidate->cost / FLAW_STEPS;
    const Cell16 bend = candidate->bend;
    Point at = {candidate->from.x, candidate->from.y};
    const int32_t to_bend = point_manhattan(at, (Point){bend.x, bend.y});
    const Point steps[2] = {towards(candidate->from, bend), towards(bend, candidate->to)};
    Point *path = route_space(generator, length);
    for (int32_t i = 0; i < length; i++) {
        path[i] = at;
        at.x += steps[i >= to_bend].x;
        at.y += steps[i >= to_bend].y;
    }
    return (Passage){{candidate->rooms[0], candidate->rooms[1]}, path, length};
}

_Static_assert(TILE_DOOR + 1 == 4 && TILE_CORRIDOR + 1 == 5 && TILE_COUNT == 5,
               "adding one to a tile sets bit 2 just for doors and corridors");

/* Reads each row of three tiles as one number, with a fourth that the mask leaves out. */
static inline uint32_t corridors_around(const uint8_t *tile, ptrdiff_t width) {
    static const uint8_t first_three[4] = {4, 4, 4, 0};
    uint32_t rows[3];
    uint32_t mask;
    memcpy(&rows[0], tile - 1 - width, sizeof rows[0]);
    memcpy(&rows[1], tile - 1, sizeof rows[1]);
    memcpy(&rows[2], tile - 1 + width, sizeof rows[2]);
    memcpy(&mask, first_three, sizeof mask);
    const uint32_t ones = mask >> 2;
    return ((rows[0] + ones) | (rows[1] + ones) | (rows[2] + ones)) & mask;
}

bool touches_corridor(const Level *level, Point at) {
    return corridors_around(&level->tiles[grid_index(level->size, at)], level->size.width);
}

static bool route_is_clear(const Level *level, const Passage *route) {
    bool touches = false;
    for (int32_t i = 0; i < route->length; i++)
        touches |= touches_corridor(level, route->path[i]);
    return !touches;
}

void paint_route(Level *level, const Passage *route, Tile ends, Tile between) {
    const Size size = level->size;
    const Point *first = route->path;
    const Point *last = first + route->length - 1;
    uint8_t *tiles = level->tiles;
    for (const Point *at = first; at <= last; at++)
        tiles[grid_index(size, *at)] = (uint8_t)between;
    tiles[grid_index(size, *first)] = tiles[grid_index(size, *last)] = (uint8_t)ends;
}

static inline void add_door(Generator *generator, int32_t room, int32_t leads_to) {
    Node *node = &generator->nodes.items[room];
    LIST_PUSH(generator->doors, (Door){leads_to, node->last_door});
    node->last_door = generator->doors.count - 1;
    node->door_count++;
}

void add_link(Generator *generator, const Passage *route) {
    Level *level = &generator->level;
    const int32_t one = route->rooms[0];
    const int32_t other = route->rooms[1];
    LIST_PUSH(level->corridors, (Corridor){{one, other}, level->paths.count, route->length});
    level->paths.count += route->length;
    add_door(generator, one, other);
    add_door(generator, other, one);
    sets_join(&generator->sets, one, other);
}

void forget_links(Generator *generator) {
    Level *level = &generator->level;
    level->corridors.count = level->paths.count = generator->doors.count = 0;
    sets_reset(&generator->sets, level->rooms.count);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        generator->nodes.items[i].last_door = generator->nodes.items[i].steps = NONE;
        generator->nodes.items[i].door_count = 0;
    }
}

__attribute__((flatten)) bool try_digging(Generator *generator, const Passage *route,
                                          int32_t split) {
    const bool clear = route_is_clear(&generator->level, route);
    if (clear) {
        paint_route(&generator->level, route, TILE_DOOR, TILE_CORRIDOR);
        add_link(generator, route);
        if (split != NONE)
            generator->splits.items[split].crossed = true;
    }
    OBSERVE(generator, verdict, route, clear ? VERDICT_DUG : VERDICT_TOUCHES);
    return clear;
}
