/* The second fallback, for rooms that no ray serves: a breadth-first search through free rock, from
 * a run of a room that is cut off to the nearest wall that can take a door. */
#include "dungeon/dig.h"
#include "dungeon/ray.h"
#include "dungeon/sets.h"
#include "dungeon/stages.h"

static Point point_of(const RdGenerator *generator, int32_t step) {
    return grid_point(generator->level.size, generator->steps[step].cell);
}

static bool is_free(const RdLevel *level, Point at) {
    return rect_contains(map_interior(level->size), at) && !rd_touches_corridor(level, at);
}

static bool takes_door(const RdLevel *level, Point at, Point inwards) {
    return is_free(level, at) && doorway_at(level, at, inwards) != DOORWAY_NONE;
}

static void add_step(RdGenerator *generator, Point at, int32_t previous) {
    const int32_t cell = grid_index(generator->level.size, at);
    generator->marks[cell] = true;
    APPEND(generator, generator->steps, generator->step_count, (Step){cell, previous});
}

/* Digs from the search's run to the step `last` and through a door beyond it, if that is wanted. */
static bool dig_to(RdGenerator *generator, const RdRun *run, int32_t last, Point inwards,
                   int32_t length) {
    const Point door = moved(point_of(generator, last), inwards, 1);
    if (!takes_door(&generator->level, door, inwards))
        return false;
    const int32_t rooms[2] = {run->room, rd_room_at(&generator->level, moved(door, inwards, 1))};
    if (!rd_corridor_wanted(generator, rooms))
        return false;
    Point *path = rd_route_space(generator, length);
    path[length - 1] = door;
    for (int32_t i = length - 2, step = last; i >= 0; i--, step = generator->steps[step].previous)
        path[i] = point_of(generator, step);
    return rd_try_digging(generator, &(RdRoute){{rooms[0], rooms[1]}, path, length});
}

/* Tries the ways on from a step: straight ahead first, for fewer bends, and from a door only that.
 * True if it dug a corridor, which is then `length` cells long. */
static bool spread_from(RdGenerator *generator, const RdRun *run, int32_t step, int32_t length) {
    const RdLevel *level = &generator->level;
    const Point at = point_of(generator, step);
    const int32_t previous = generator->steps[step].previous;
    const Point ahead =
        previous == RD_NONE ? run->facing : moved(at, point_of(generator, previous), -1);
    const Point ways[] = {ahead, across(ahead), reversed(across(ahead))};
    for (int32_t i = 0; i < (previous == RD_NONE ? 1 : 3); i++) {
        const Point next = moved(at, ways[i], 1);
        if (generator->marks[grid_index(level->size, next)])
            continue;
        if (rd_tile_at(level, next) == RD_TILE_ROCK && is_free(level, next))
            add_step(generator, next, step);
        else if (dig_to(generator, run, step, ways[i], length))
            return true;
    }
    return false;
}

static bool search_from(RdGenerator *generator, const RdRun *run, int32_t reach) {
    generator->step_count = 0;
    for (int32_t i = 0; i < run->length; i++) {
        const Point door = moved(run->start, across(run->facing), i);
        if (takes_door(&generator->level, door, reversed(run->facing)))
            add_step(generator, door, RD_NONE);
    }
    for (int32_t next = 0, length = 2; next < generator->step_count && length <= reach; length++)
        for (const int32_t end = generator->step_count; next < end; next++)
            if (spread_from(generator, run, next, length))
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
    RESERVE_ZEROED(generator, generator->marks, size_area(generator->level.size));
    for (int32_t run = 0; run < generator->run_count; run++) {
        if (!still_cut_off(generator, generator->runs[run].room))
            continue;
        const bool dug = search_from(generator, &generator->runs[run], reach);
        /* Rock that led nowhere stays marked, so that no other run searches it in this round. */
        for (int32_t i = 0; i < generator->step_count; i++)
            if (dug || generator->steps[i].previous == RD_NONE)
                generator->marks[generator->steps[i].cell] = false;
    }
}
