/* The last fallback, for a plan with rooms that have no place for a door. It finds the thinnest
 * stretch of solid between such a room and another, and opens all of it but one cell, the door:
 *
 *     ...#...         ...#...
 *     ..###..         ..###..
 *     .##.##.   ->    ..+.##.
 *     ..###..         ..###..
 *
 * Only the drawing changes. The level is then made from it again. */
#include "dungeon/dig.h"
#include "dungeon/plan/plan.h"
#include "dungeon/sets.h"
#include "steps.h"

/* Up to this thickness each is tried in turn, from every run, so that the thinnest is found. */
enum { THIN = 4 };

/* Whether it is solid, and no part of a drawn corridor's sides. */
static bool can_open(const RdGenerator *generator, Point at) {
    const RdLevel *level = &generator->level;
    const RdLevel drawing = {.size = level->size, .tiles = generator->drawing};
    return rect_contains(map_interior(level->size), at) &&
           rd_tile_at(&drawing, at) == RD_TILE_ROCK && !*scratch_at(generator, at) &&
           !rd_touches_corridor(&drawing, at);
}

static bool is_floor(const RdGenerator *generator, Point at) {
    return generator->drawing[grid_index(generator->level.size, at)] == RD_TILE_FLOOR;
}

/* `way` points to a cell in a list of them, which has one before it and one after. */
static bool suits_door(const RdGenerator *generator, const Point *way) {
    const Point ahead = moved(way[0], way[-1], -1), side = across(ahead);
    return point_equal(way[1], moved(way[0], ahead, 1)) &&
           !is_floor(generator, moved(way[0], side, 1)) &&
           !is_floor(generator, moved(way[0], side, -1));
}

/* The way leads from floor at way[0], through so many solid cells, to floor. If they are more than
 * the allowance, it is only begun: a room that has grown a little often has a place for a door. */
static void open_way(RdGenerator *generator, const Point *way, int32_t solid, int32_t allowance) {
    const bool whole = solid - 1 <= allowance;
    int32_t door = whole ? solid : 0;
    while (door > 0 && !suits_door(generator, &way[door]))
        door--;
    for (int32_t i = 1; i <= (whole ? solid : allowance); i++)
        generator->drawing[grid_index(generator->level.size, way[i])] =
            i == door ? RD_TILE_DOOR : RD_TILE_FLOOR;
}

/* Opens the way that ends with a step, if the floor beyond it is cut off from the run's. */
static bool break_through(RdGenerator *generator, const RdRun *run, int32_t last, Point beyond,
                          int32_t solid, int32_t allowance) {
    const int32_t room = rd_room_at(&generator->level, beyond);
    if (room == RD_NONE || !rd_corridor_wanted(generator, (int32_t[]){run->room, room}))
        return false;
    Point *way = rd_route_space(generator, solid + 2);
    trace_steps(generator, last, &way[1], solid);
    way[0] = moved(way[1], run->facing, -1);
    way[solid + 1] = beyond;
    open_way(generator, way, solid, allowance);
    join_sets(generator->groups, run->room, room);
    return true;
}

static bool search_from(RdGenerator *generator, const RdRun *run, int32_t reach,
                        int32_t allowance) {
    generator->step_count = 0;
    for (int32_t i = 0; i < run->length; i++)
        if (can_open(generator, moved(run->start, across(run->facing), i)))
            add_step(generator, moved(run->start, across(run->facing), i), RD_NONE);
    for (int32_t next = 0, solid = 1; next < generator->step_count; solid++)
        for (const int32_t end = generator->step_count; next < end; next++)
            EACH_STRAIGHT_DIRECTION(way) {
                const Point beyond = point_step(point_of(generator, next), way);
                if (break_through(generator, run, next, beyond, solid, allowance))
                    return true;
                if (solid < reach && can_open(generator, beyond))
                    add_step(generator, beyond, next);
            }
    return false;
}

/* The doors that were added here can themselves hem a room in. This opens to floor those that are
 * beside a room that is cut off, and says whether there were any. */
static bool open_added_doors(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    bool opened = false;
    for (int32_t i = 0; i < generator->block_count; i++) {
        const Block block = generator->blocks[i];
        if (!rd_corridor_wanted(generator, (int32_t[]){block.room, generator->mainland}))
            continue;
        const Rect near = rect_grown(block.box, 2);
        EACH_CELL(at, near) {
            const int32_t cell = grid_index(level->size, at);
            if (size_contains(level->size, at) && generator->drawing[cell] == RD_TILE_DOOR &&
                generator->options.plan->cells[cell] != RD_TILE_DOOR) {
                generator->drawing[cell] = RD_TILE_FLOOR;
                opened = true;
            }
        }
    }
    return opened;
}

bool rd_mend_drawing(RdGenerator *generator, int32_t allowance) {
    const RdLevel *level = &generator->level;
    const int32_t missing = level->room_count - 1 - level->corridor_count;
    const int32_t farthest = 2 * (level->size.width + level->size.height);
    /* The corners that were joined must stay as they are, for a way may end on one. */
    for (int32_t i = 0; i < generator->block_count; i++)
        fill_rect(generator->drawing, level->size, generator->blocks[i].box, RD_TILE_FLOOR);
    int32_t mended = 0;
    for (int32_t reach = 1; mended < missing && reach < farthest;
         reach += reach < THIN ? 1 : reach) {
        RESERVE_ZEROED(generator, generator->scratch, size_area(level->size));
        for (int32_t i = 0; i < generator->run_count; i++) {
            const RdRun *run = &generator->runs[i];
            if (!rd_corridor_wanted(generator, (int32_t[]){run->room, generator->mainland}))
                continue;
            const bool found = search_from(generator, run, reach, allowance);
            mended += found;
            /* A wide search that led nowhere stays flagged, so that no other run repeats it. */
            if (found || reach <= THIN)
                forget_steps(generator);
        }
    }
    return mended > 0 || open_added_doors(generator);
}
