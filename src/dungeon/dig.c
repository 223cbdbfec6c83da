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

static void carve(Level *level, const Route *route) {
    const Size size = level->size;
    uint8_t *tiles = level->tiles;
    for (int32_t i = 0; i < route->length; i++)
        tiles[grid_index(size, route->path[i])] = TILE_CORRIDOR;
    tiles[grid_index(size, route->path[0])] = TILE_DOOR;
    tiles[grid_index(size, route->path[route->length - 1])] = TILE_DOOR;
    LIST_PUSH(level->corridors,
              (Corridor){{route->rooms[0], route->rooms[1]}, level->paths.count, route->length});
    level->paths.count += route->length;
}

bool try_digging(Generator *generator, const Route *route) {
    const int32_t *rooms = route->rooms;
    const bool clear = route_is_clear(&generator->level, route);
    if (clear) {
        carve(&generator->level, route);
        graph_add(generator, rooms);
        sets_join(&generator->sets, rooms[0], rooms[1]);
        if (generator->by_splits)
            split_between(generator, rooms[0], rooms[1])->crossed = true;
    }
    OBSERVE(generator, verdict, route, clear ? VERDICT_DUG : VERDICT_TOUCHES);
    return clear;
}
