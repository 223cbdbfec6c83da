/* The doors and corridors that a plan draws. They are held to the same promises as dug ones. */
#include "dungeon/dig.h"
#include "dungeon/graph.h"
#include "dungeon/stages.h"
#include "plan.h"

/* A lone door looks for a better goal than the nearest wall up to this many room spacings away,
 * until the searches have covered this many cells in all. */
enum { DOOR_REACH = 4, DOOR_EFFORT = 1 << 21 };
enum { TURN_PERCENT = 30 };

/* for (int32_t cell = 0; next_tile(level, tile, &cell); cell++) */
static bool next_tile(const RdLevel *level, RdTile tile, int32_t *cell) {
    *cell = find_in_row(level->tiles, *cell, size_area(level->size), (uint8_t)tile);
    return *cell < size_area(level->size);
}

static RdError error_in_cell(const RdGenerator *generator, RdErrorCode code, int32_t cell) {
    return plan_error(generator->options.plan, code, grid_point(generator->level.size, cell));
}

/* A fault in the plan is an error. But a door that mend.c added, and a later change has spoilt, is
 * just taken out again. Returns whether it was. */
static bool withdraw(RdGenerator *generator, int32_t cell) {
    if (is_dug(generator->options.plan->cells[cell]))
        return false;
    generator->drawing[cell] = RD_TILE_ROCK;
    if (generator->level.tiles[cell] == RD_TILE_DOOR)
        generator->level.tiles[cell] = RD_TILE_WALL;
    return true;
}

/* ---- Each cell by itself ---- */

static RdError paint_passages(RdGenerator *generator) {
    uint8_t *tiles = generator->level.tiles;
    const int32_t area = size_area(generator->level.size);
    for (int32_t cell = 0; cell < area; cell++) {
        const uint8_t drawn = generator->drawing[cell];
        if (!is_dug(drawn))
            continue;
        if (tiles[cell] == (drawn == RD_TILE_DOOR ? RD_TILE_WALL : RD_TILE_ROCK))
            tiles[cell] = drawn;
        else if (!withdraw(generator, cell))
            return error_in_cell(generator,
                                 drawn == RD_TILE_DOOR ? RD_ERROR_PLAN_DOOR : RD_ERROR_PLAN_NO_DOOR,
                                 cell);
    }
    return (RdError){.code = RD_OK};
}

/* Two cells that meet at a corner must be the two sides of a bend. */
static bool touches_below(const uint8_t *tile, ptrdiff_t width) {
    for (ptrdiff_t side = -1; side <= 1; side += 2)
        if (is_dug(tile[width + side]) && !is_dug(tile[width]) && !is_dug(tile[side]))
            return true;
    return false;
}

static RdErrorCode fault_of(const uint8_t *tile, ptrdiff_t width) {
    if (*tile == RD_TILE_DOOR &&
        !(is_flanked(tile, width) && is_beside(tile, width, RD_TILE_FLOOR)))
        return RD_ERROR_PLAN_DOOR;
    if (ways_from(tile, width) > 2)
        return RD_ERROR_PLAN_FORK;
    if (*tile == RD_TILE_CORRIDOR && ways_from(tile, width) < 2)
        return RD_ERROR_PLAN_DEAD_END;
    return touches_below(tile, width) ? RD_ERROR_PLAN_TOUCH : RD_OK;
}

static RdError check_cells(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    for (RdTile tile = RD_TILE_DOOR; tile <= RD_TILE_CORRIDOR; tile++)
        for (int32_t cell = 0; next_tile(level, tile, &cell); cell++) {
            const RdErrorCode code = fault_of(&level->tiles[cell], level->size.width);
            if (code != RD_OK && !withdraw(generator, cell))
                return error_in_cell(generator, code, cell);
        }
    return (RdError){.code = RD_OK};
}

/* ---- From door to door ---- */

/* Follows a corridor from one of its doors, and flags its cells. */
static RdRoute follow(RdGenerator *generator, Point door) {
    const RdLevel *level = &generator->level;
    Point previous = moved(door, way_in(level, door), 1), at = door;
    RdRoute route = {.rooms = {rd_room_at(level, previous)}};
    while (rd_tile_at(level, at) != RD_TILE_FLOOR) {
        *scratch_at(generator, at) = true;
        Point *path = rd_route_space(generator, route.length + 1);
        path[route.length++] = at;
        route.path = path;
        Direction way = NORTH;
        while (!is_open(rd_tile_at(level, point_step(at, way))) ||
               point_equal(point_step(at, way), previous))
            way++;
        previous = at;
        at = point_step(at, way);
    }
    route.rooms[1] = rd_room_at(level, at);
    return route;
}

/* Finds the next corridor that is not flagged, from a door at this cell or after it. */
static bool next_corridor(RdGenerator *generator, int32_t *cell, RdRoute *route) {
    const RdLevel *level = &generator->level;
    for (; next_tile(level, RD_TILE_DOOR, cell); ++*cell)
        if (!generator->scratch[*cell] && !is_lone_door(level, grid_point(level->size, *cell))) {
            *route = follow(generator, grid_point(level->size, *cell));
            return true;
        }
    return false;
}

/* Leaves flagged only the corridors that are listed. */
static void flag_listed_corridors(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    RESERVE_ZEROED(generator, generator->scratch, size_area(level->size));
    for (int32_t i = 0; i < level->path_count; i++)
        *scratch_at(generator, level->paths[i]) = true;
}

/* Leaves them all in the graph. */
static RdError check_corridors(RdGenerator *generator) {
    rd_forget_corridors(generator);
    rd_start_graph(generator);
    flag_listed_corridors(generator);
    RdRoute route;
    for (int32_t cell = 0; next_corridor(generator, &cell, &route);) {
        const int32_t apart = rd_graph_distance(generator, route.rooms, 2);
        if (apart == 2) {
            rd_record_corridor(generator, &route);
            rd_extend_graph(generator);
            OBSERVE(generator, verdict, &route, RD_VERDICT_KEPT);
        } else if (!withdraw(generator, cell)) {
            return error_in_cell(generator, apart ? RD_ERROR_PLAN_TWICE : RD_ERROR_PLAN_SAME_ROOM,
                                 cell);
        }
    }
    for (int32_t cell = 0; next_tile(&generator->level, RD_TILE_CORRIDOR, &cell); cell++)
        if (!generator->scratch[cell]) /* a ring, with no door at all */
            return error_in_cell(generator, RD_ERROR_PLAN_DEAD_END, cell);
    return (RdError){.code = RD_OK};
}

/* ---- Doors with no corridor ---- */

/* Searches from every lone door, a little farther each time, so that the nearest are served first.
 * If that leaves a door with no partner, then in later attempts doors miss turns by chance. */
static void dig_from_doors(RdGenerator *generator, Goal goal) {
    const RdLevel *level = &generator->level;
    const int32_t farthest = DOOR_REACH * rd_room_spacing(level);
    int32_t effort = DOOR_EFFORT;
    for (int32_t reach = 3; reach <= farthest && effort > 0; reach += 1 + reach / 4)
        for (int32_t cell = 0; effort > 0 && next_tile(level, RD_TILE_DOOR, &cell); cell++)
            if (is_lone_door(level, grid_point(level->size, cell)) &&
                (!generator->doors_miss_turns || rng_percent(&generator->rng, TURN_PERCENT))) {
                rd_dig_from_door(generator, grid_point(level->size, cell), reach, goal);
                effort -= generator->step_count;
            }
}

static RdError serve_lone_doors(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    RESERVE_ZEROED(generator, generator->scratch, size_area(level->size));
    dig_from_doors(generator, GOAL_LONE_DOOR);
    dig_from_doors(generator, GOAL_APART);
    for (int32_t cell = 0; next_tile(level, RD_TILE_DOOR, &cell); cell++) {
        const Point at = grid_point(level->size, cell);
        if (is_lone_door(level, at) &&
            !rd_dig_from_door(generator, at, RD_PLAN_DOOR_REACH, GOAL_NEIGHBOUR)) {
            generator->doors_miss_turns = true;
            return error_in_cell(generator, RD_ERROR_PLAN_LONE_DOOR, cell);
        }
    }
    return (RdError){.code = RD_OK};
}

static bool has_lone_door(const RdLevel *level) {
    for (int32_t cell = 0; next_tile(level, RD_TILE_DOOR, &cell); cell++)
        if (is_lone_door(level, grid_point(level->size, cell)))
            return true;
    return false;
}

RdError rd_keep_drawn_corridors(RdGenerator *generator) {
    RdError error = paint_passages(generator);
    if (next_tile(&generator->level, RD_TILE_DOOR, &(int32_t){0}))
        OBSERVE(generator, round, RD_PASS_DRAWN, 0);
    if (error.code == RD_OK)
        error = check_cells(generator);
    if (error.code == RD_OK)
        error = check_corridors(generator);
    if (error.code == RD_OK && has_lone_door(&generator->level))
        error = serve_lone_doors(generator);
    if (error.code != RD_OK)
        return error;

    rd_forget_corridors(generator);
    flag_listed_corridors(generator);
    RdRoute route;
    for (int32_t cell = 0; next_corridor(generator, &cell, &route);)
        if (rd_corridor_wanted(generator, route.rooms))
            rd_record_corridor(generator, &route);
    generator->drawn_count = generator->level.corridor_count;
    return error;
}

void rd_list_drawn_loops(RdGenerator *generator) {
    flag_listed_corridors(generator);
    RdRoute route;
    for (int32_t cell = 0; next_corridor(generator, &cell, &route);)
        rd_record_corridor(generator, &route);
}
