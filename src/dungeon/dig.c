/* Digging one corridor. */
#include "stages.h"

Point *route_space(Generator *generator, int32_t length) {
    Level *level = &generator->level;
    LIST_RESERVE(level->paths, level->paths.count + length);
    return level->paths.items + level->paths.count;
}

static Point heading(Point from, Point to) {
    return (Point){sign32(to.x - from.x), sign32(to.y - from.y)};
}

Route route_of(Generator *generator, const Candidate *candidate) {
    const int32_t length = candidate->cost / FLAW_STEPS;
    const int32_t to_bend = point_manhattan(candidate->from, candidate->bend);
    const Point steps[2] = {heading(candidate->from, candidate->bend),
                            heading(candidate->bend, candidate->to)};
    Point *path = route_space(generator, length);
    Point at = candidate->from;
    for (int32_t i = 0; i < length; i++) {
        path[i] = at;
        at.x += steps[i >= to_bend].x;
        at.y += steps[i >= to_bend].y;
    }
    return (Route){{candidate->rooms[0], candidate->rooms[1]}, path, length};
}

bool touches_corridor(const Level *level, Point at) {
    const int32_t width = level->size.width;
    const uint8_t *tile = &level->tiles[grid_index(level->size, at)];
    int32_t highest = 0;
    for (const uint8_t *row = tile - width; row <= tile + width; row += width)
        highest = max32(max32(highest, row[0]), max32(row[-1], row[1]));
    return highest >= TILE_DOOR;
}

static bool route_is_clear(const Level *level, const Route *route) {
    for (int32_t i = 0; i < route->length; i++)
        if (touches_corridor(level, route->path[i]))
            return false;
    return true;
}

void paint_route(Level *level, const Route *route, Tile ends, Tile between) {
    const Size size = level->size;
    const Point *first = route->path;
    const Point *last = first + route->length - 1;
    uint8_t *tiles = level->tiles;
    for (const Point *at = first; at <= last; at++)
        tiles[grid_index(size, *at)] = (uint8_t)between;
    tiles[grid_index(size, *first)] = tiles[grid_index(size, *last)] = (uint8_t)ends;
}

void add_link(Generator *generator, const Route *route) {
    Level *level = &generator->level;
    const int32_t *rooms = route->rooms;
    LIST_PUSH(level->corridors,
              (Corridor){{rooms[0], rooms[1]}, level->paths.count, route->length});
    level->paths.count += route->length;
    graph_add(generator, rooms);
    sets_join(&generator->sets, rooms[0], rooms[1]);
    if (generator->order == CONNECT_TREE)
        split_between(generator, rooms[0], rooms[1])->crossed = true;
}

void forget_links(Generator *generator) {
    Level *level = &generator->level;
    level->corridors.count = level->paths.count = generator->doors.count = 0;
    sets_reset(&generator->sets, level->rooms.count);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        generator->nodes.items[i].last_door = generator->nodes.items[i].steps = NONE;
        generator->nodes.items[i].door_count = 0;
    }
    for (int32_t i = 0; i < generator->splits.count; i++)
        generator->splits.items[i].crossed = false;
}

bool try_digging(Generator *generator, const Route *route) {
    const bool clear = route_is_clear(&generator->level, route);
    if (clear) {
        paint_route(&generator->level, route, TILE_DOOR, TILE_CORRIDOR);
        add_link(generator, route);
    }
    OBSERVE(generator, verdict, route, clear ? VERDICT_DUG : VERDICT_TOUCHES);
    return clear;
}
