/* The second fallback, for rooms that no ray serves: a breadth-first search through free rock, from
 * a run of a room that is cut off to the nearest wall that can take a door. The same search serves
 * a door that a plan draws with no corridor. */
#include "dungeon/dig.h"
#include "dungeon/graph.h"
#include "dungeon/plan/plan.h"
#include "dungeon/sets.h"
#include "dungeon/stages.h"
#include "steps.h"

typedef struct {
    RdGenerator *generator;
    const RdLevel *level;
    const RdRun *run;
    Goal goal;
} Search;

static bool is_free(const RdLevel *level, Point at) {
    return rect_contains(map_interior(level->size), at) && !rd_touches_corridor(level, at);
}

static bool takes_door(const RdLevel *level, Point at, Point inwards) {
    return is_free(level, at) && doorway_into(level, rd_room_at(level, moved(at, inwards, 1)), at,
                                              inwards) != DOORWAY_NONE;
}

static bool is_wanted(const Search *search, int32_t room) {
    const int32_t rooms[2] = {search->run->room, room};
    return search->goal == GOAL_APART ? rd_corridor_wanted(search->generator, rooms)
                                      : rd_graph_distance(search->generator, rooms, 2) == 2;
}

static bool is_wanted_door(const Search *search, Point at) {
    const RdLevel *level = search->level;
    return is_lone_door(level, at) &&
           is_wanted(search, rd_room_at(level, moved(at, way_in(level, at), 1)));
}

/* Only a door that it is looking for may be beside the way. */
static bool can_pass(const Search *search, Point at) {
    const RdLevel *level = search->level;
    if (rd_tile_at(level, at) != RD_TILE_ROCK)
        return false;
    if (search->goal != GOAL_LONE_DOOR || !rect_contains(map_interior(level->size), at))
        return is_free(level, at);
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const Point next = point_step(at, (Direction)way);
        if (is_dug((uint8_t)rd_tile_at(level, next)) && !is_wanted_door(search, next))
            return false;
    }
    return true;
}

/* Digs from the search's run to the step `last` and through a door beyond it, if that is wanted. */
static bool dig_to(const Search *search, int32_t last, Point inwards, int32_t length) {
    RdGenerator *generator = search->generator;
    const RdLevel *level = search->level;
    const Point door = moved(point_of(generator, last), inwards, 1);
    if (search->goal == GOAL_LONE_DOOR ? !is_lone_door(level, door)
                                       : !takes_door(level, door, inwards))
        return false;
    const int32_t room = rd_room_at(level, moved(door, inwards, 1));
    if (!is_wanted(search, room))
        return false;
    Point *path = rd_route_space(generator, length);
    trace_steps(generator, last, path, length - 1);
    path[length - 1] = door;
    uint8_t *tile = &level->tiles[grid_index(level->size, door)];
    const uint8_t before = *tile;
    *tile = RD_TILE_WALL; /* or a lone door would count as another corridor's */
    if (rd_try_digging(generator, &(RdRoute){{search->run->room, room}, path, length}))
        return true;
    *tile = before;
    return false;
}

/* Tries the ways on from a step: straight ahead first, for fewer bends, and from a door only that.
 * True if it dug a corridor, which is then `length` cells long. */
static bool spread_from(const Search *search, int32_t step, int32_t length) {
    RdGenerator *generator = search->generator;
    const Point at = point_of(generator, step);
    const int32_t previous = generator->steps[step].previous;
    const Point ahead =
        previous == RD_NONE ? search->run->facing : moved(at, point_of(generator, previous), -1);
    const Point ways[] = {ahead, across(ahead), reversed(across(ahead))};
    for (int32_t i = 0; i < (previous == RD_NONE ? 1 : 3); i++) {
        const Point next = moved(at, ways[i], 1);
        if (*scratch_at(generator, next))
            continue;
        if (can_pass(search, next))
            add_step(generator, next, step);
        else if (dig_to(search, step, ways[i], length))
            return true;
    }
    return false;
}

static bool search_from(RdGenerator *generator, const RdRun *run, int32_t reach, Goal goal) {
    const Search search = {generator, &generator->level, run, goal};
    generator->step_count = 0;
    for (int32_t i = 0; i < run->length; i++) {
        const Point door = moved(run->start, across(run->facing), i);
        if (takes_door(&generator->level, door, reversed(run->facing)))
            add_step(generator, door, RD_NONE);
    }
    for (int32_t next = 0, length = 2; next < generator->step_count && length <= reach; length++)
        for (const int32_t end = generator->step_count; next < end; next++)
            if (spread_from(&search, next, length))
                return true;
    return false;
}

/* A room that has been reached since the round began would search far and wide for nothing. */
static bool still_cut_off(const RdGenerator *generator, int32_t room) {
    if (!generator->room_states[room].cut_off || all_joined(&generator->level))
        return false;
    return generator->connector == RD_CONNECT_TREE ||
           set_of(generator->groups, room) != set_of(generator->groups, generator->mainland);
}

void rd_dig_winding(RdGenerator *generator, int32_t reach) {
    OBSERVE(generator, round, RD_PASS_WINDING, reach);
    generator->widest_search = 0;
    RESERVE_ZEROED(generator, generator->scratch, size_area(generator->level.size));
    for (int32_t run = 0; run < generator->run_count; run++) {
        if (!still_cut_off(generator, generator->runs[run].room))
            continue;
        const bool dug = search_from(generator, &generator->runs[run], reach, GOAL_APART);
        if (!dug)
            generator->widest_search = max32(generator->widest_search, generator->step_count);
        /* Rock that led nowhere stays flagged, so that no other run searches it in this round. */
        for (int32_t i = 0; i < generator->step_count; i++)
            if (dug || generator->steps[i].previous == RD_NONE)
                *scratch_at(generator, point_of(generator, i)) = false;
    }
}

bool rd_dig_from_door(RdGenerator *generator, Point door, int32_t reach, Goal goal) {
    const RdLevel *level = &generator->level;
    const Point inwards = way_in(level, door);
    const RdRun run = {rd_room_at(level, moved(door, inwards, 1)), door, reversed(inwards), 1,
                       RD_RUN_SHORT};
    uint8_t *tile = &level->tiles[grid_index(level->size, door)];
    *tile = RD_TILE_WALL;
    const bool dug = search_from(generator, &run, reach, goal);
    *tile = RD_TILE_DOOR;
    forget_steps(generator);
    if (dug)
        rd_extend_graph(generator);
    return dug;
}
