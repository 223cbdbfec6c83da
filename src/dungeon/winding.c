/* The second fallback, for rooms that no ray serves: a breadth-first search through free rock, from
 * a run of a room that is cut off to the nearest wall that can take a door. */
#include "beam.h"
#include "dig.h"

#include <string.h>

/* The trail holds, for each cell reached, FIRST_STEP plus the direction it was entered in. */
enum { UNSEEN, START, FIRST_STEP };

typedef struct {
    Generator *generator;
    const Wall *wall;
    Direction facing;
    int32_t count; /* of the cells reached, which are queued in generator->numbers */
} Search;

static Direction turned(Direction direction, int32_t quarters) {
    return (Direction)(((int32_t)direction + quarters) % STRAIGHT_DIRECTIONS);
}

static uint8_t *trail_at(const Generator *generator, Point at) {
    return &generator->trail.items[grid_index(generator->level.size, at)];
}

static bool is_free(const Level *level, Point at, Tile tile) {
    return rect_contains(map_interior(level->size), at) && level_tile(level, at) == tile &&
           !touches_corridor(level, at);
}

static bool takes_door(const Level *level, Point at, Direction inwards) {
    return is_free(level, at, TILE_WALL) &&
           level_tile(level, point_step(at, inwards)) == TILE_FLOOR &&
           level_tile(level, point_step(at, turned(inwards, 1))) == TILE_WALL &&
           level_tile(level, point_step(at, turned(inwards, 3))) == TILE_WALL;
}

static void reach_cell(Search *search, Point at, int32_t mark) {
    Generator *generator = search->generator;
    *trail_at(generator, at) = (uint8_t)mark;
    LIST_RESERVE(generator->numbers, search->count + 1);
    generator->numbers.items[search->count++] = grid_index(generator->level.size, at);
}

/* Digs from the search's start to the cell `last`, and on through the door beyond it. */
static bool dig_trail(const Search *search, Point last, Direction inwards, int32_t length) {
    Generator *generator = search->generator;
    const Point door = point_step(last, inwards);
    if (!takes_door(&generator->level, door, inwards))
        return false;
    const int32_t rooms[2] = {search->wall->room, room_at(generator, point_step(door, inwards))};
    const int32_t split = generator->order == CONNECT_TREE ? split_between(generator, rooms) : NONE;
    if (rooms[0] == rooms[1] || !link_wanted(generator, rooms, split))
        return false;
    Point *path = route_space(generator, length);
    path[length - 1] = door;
    path[length - 2] = last;
    for (int32_t i = length - 2; i > 0; i--) {
        const Direction entered = (Direction)(*trail_at(generator, path[i]) - FIRST_STEP);
        path[i - 1] = point_step(path[i], direction_opposite(entered));
    }
    return try_digging(generator, &(Passage){{rooms[0], rooms[1]}, path, length}, split);
}

/* Tries the ways on from a cell, straight ahead first for fewer bends. True if it dug. */
static bool spread_from(Search *search, Point at, int32_t length) {
    const Generator *generator = search->generator;
    const uint8_t mark = *trail_at(generator, at);
    const Direction ahead = mark == START ? search->facing : (Direction)(mark - FIRST_STEP);
    for (int32_t quarters = 0; quarters < (mark == START ? 1 : STRAIGHT_DIRECTIONS); quarters++) {
        const Direction way = turned(ahead, quarters);
        const Point next = point_step(at, way);
        if (*trail_at(generator, next) != UNSEEN)
            continue;
        if (is_free(&generator->level, next, TILE_ROCK))
            reach_cell(search, next, FIRST_STEP + (int32_t)way);
        else if (dig_trail(search, at, way, length))
            return true;
    }
    return false;
}

static bool search_from(Search *search, int32_t reach) {
    const Generator *generator = search->generator;
    const Wall *wall = search->wall;
    for (int32_t lane = wall->lane; lane < wall->lane + wall->length; lane++) {
        const Point door = heading_point(heading_of(generator, search->facing), wall->line, lane);
        if (takes_door(&generator->level, door, direction_opposite(search->facing)))
            reach_cell(search, door, START);
    }
    for (int32_t next = 0, length = 2; next < search->count && length <= reach; length++)
        for (const int32_t end = search->count; next < end; next++) {
            const Point at = grid_point(generator->level.size, generator->numbers.items[next]);
            if (spread_from(search, at, length))
                return true;
        }
    return false;
}

static void dig_from(Generator *generator, const Wall *wall, Direction facing, int32_t reach) {
    Search search = {generator, wall, facing, 0};
    const bool dug = search_from(&search, reach);
    /* Rock that led nowhere stays marked, so that no other run searches it in this round. */
    for (int32_t i = 0; i < search.count; i++) {
        uint8_t *mark = &generator->trail.items[generator->numbers.items[i]];
        if (dug || *mark == START)
            *mark = UNSEEN;
    }
}

/* A room that has been reached since the round began would search far and wide for nothing. */
static bool still_cut_off(const Generator *generator, int32_t room) {
    if (!generator->nodes.items[room].cut_off || level_loops(&generator->level) >= 0)
        return false;
    return generator->order == CONNECT_TREE ||
           link_wanted(generator, (int32_t[]){room, generator->mainland}, NONE);
}

void dig_winding(Generator *generator, Round round) {
    const int32_t area = size_area(generator->level.size);
    LIST_RESERVE(generator->trail, area);
    memset(generator->trail.items, UNSEEN, (size_t)area);
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        const Walls *walls = &generator->walls[facing];
        for (const Wall *wall = walls->items; wall < walls->items + walls->count; wall++)
            if (still_cut_off(generator, wall->room))
                dig_from(generator, wall, facing, round.reach);
    }
}
