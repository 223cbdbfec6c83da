/* The pipeline for a plan. Its rooms are fixed, so where a layout would be redrawn, the corridors
 * are dug in another order; and if that fails, the drawing is mended. */
#include "dungeon/graph.h"
#include "dungeon/stages.h"
#include "plan.h"

/* A plan gets one plain try for every so many that a layout would get. */
enum { ATTEMPTS_SHARE = 4 };
/* Rooms of one cell, beyond one for each other room or drawn corridor. */
enum { MOST_SPECKS = 1000, MOST_SPECKS_IF_LARGE = 50, LARGE_AREA = 500 * 500 };

static void lay_floor(RdGenerator *generator) {
    const Size size = generator->level.size;
    const uint8_t *drawing = generator->drawing;
    uint8_t *tiles = generator->level.tiles;
    for (int32_t cell = 0, area = size_area(size); cell < area; cell++)
        tiles[cell] = drawing[cell] == RD_TILE_FLOOR ? RD_TILE_FLOOR : RD_TILE_ROCK;
}

static bool rooms_meet_at_a_corner(const RdLevel *level) {
    const int32_t width = level->size.width, *rooms = level->room_at;
    for (int32_t cell = width; cell < size_area(level->size) - width - 1; cell++)
        for (int32_t side = -1; rooms[cell] != RD_NONE && side <= 1; side += 2)
            if (rooms[cell + width + side] != RD_NONE && rooms[cell + width + side] != rooms[cell])
                return true;
    return false;
}

/* Corners are left alone if none is between two rooms, as in a map that is fed back. */
static void find_rooms(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    rd_label_rooms(generator);
    if (!rooms_meet_at_a_corner(level))
        return;
    rd_join_corners(level->tiles, level->size, map_interior(level->size));
    level->room_count = 0;
    rd_label_rooms(generator);
}

/* A room of one cell has only two places for doors, so a field of them could be joined only by
 * redrawing it, and that would take long to find out. */
static RdError check_specks(const RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    int32_t specks = 0, first = 0;
    for (int32_t room = level->room_count - 1; room >= 0; room--)
        if (level->rooms[room].area == 1) {
            specks++;
            first = room;
        }
    const int32_t others = level->room_count - specks;
    const int32_t most = size_area(level->size) > LARGE_AREA ? MOST_SPECKS_IF_LARGE : MOST_SPECKS;
    if (specks - others - level->corridor_count <= most)
        return (RdError){.code = RD_OK};
    RdError error =
        plan_error(generator->options.plan, RD_ERROR_PLAN_SPECKS, level->rooms[first].centre);
    error.count = specks;
    return error;
}

static RdError join_rooms(RdGenerator *generator, RdAttempt why) {
    const RdPlan *plan = generator->options.plan;
    const RdLevel *level = &generator->level;
    rd_begin_attempt(generator, rd_plan_size(plan), why);
    lay_floor(generator);
    find_rooms(generator);
    if (level->room_count > RD_MAX_ROOMS)
        return (RdError){RD_ERROR_PLAN_ROOMS, .count = level->room_count};
    rd_build_walls(generator);
    RdError error = rd_keep_drawn_corridors(generator);
    if (error.code == RD_OK)
        error = check_specks(generator);
    if (error.code != RD_OK)
        return error;
    if (generator->options.one_ring)
        rd_begin_ring(generator, INT32_MAX);
    const int32_t unreachable = rd_connect_rooms(generator);
    if (unreachable != RD_NONE) {
        error = plan_error(plan, RD_ERROR_PLAN_UNREACHABLE, level->rooms[unreachable].centre);
        error.count = level->room_count - 2 - level->corridor_count;
    }
    return error;
}

static bool may_be_bad_luck(const RdLevel *level, RdError error) {
    return error.code == RD_ERROR_PLAN_LONE_DOOR ||
           (error.code == RD_ERROR_PLAN_UNREACHABLE && rd_nearly_joined(level));
}

/* Of two ways down, the generator's own is the farther, and is at the centre of its room. */
static int32_t claim_to_be_exit(const RdLevel *level, Point stairs) {
    const RdRoom *room = &level->rooms[rd_room_at(level, stairs)];
    return 2 * room->distance + point_equal(stairs, room->centre);
}

/* The centre of the room farthest from one end. In a lone room, one of the ends already chosen. */
static Point opposite_end(RdGenerator *generator, Point end) {
    const RdLevel *level = &generator->level;
    if (level->room_count > 1)
        return level->rooms[rd_measure_distances(generator, rd_room_at(level, end))].centre;
    return point_manhattan(end, level->start) > point_manhattan(end, level->exit) ? level->start
                                                                                  : level->exit;
}

static void keep_drawn_ends(RdGenerator *generator, const RdPlan *plan) {
    RdLevel *level = &generator->level;
    if (plan->start_count == 0 && plan->exit_count == 0)
        return;
    const Point start = plan->start_count ? plan->start : opposite_end(generator, plan->exits[0]);
    level->exit = plan->exit_count ? plan->exits[0] : opposite_end(generator, start);
    level->start = start;
    level->start_room = rd_room_at(level, start);
    rd_measure_distances(generator, level->start_room);
    if (plan->exit_count == 2 && !point_equal(start, plan->exits[1])) {
        const bool swap =
            claim_to_be_exit(level, plan->exits[1]) > claim_to_be_exit(level, plan->exits[0]);
        level->exit = plan->exits[swap];
        level->second_exit = plan->exits[!swap];
    }
    level->exit_room = rd_room_at(level, level->exit);
}

static int32_t count_changes(const RdLevel *level, const RdPlan *plan) {
    int32_t changed = 0;
    for (int32_t cell = 0, area = size_area(level->size); cell < area; cell++)
        changed += level->tiles[cell] == RD_TILE_FLOOR && plan->cells[cell] != RD_TILE_FLOOR;
    return changed;
}

RdError rd_build_from_plan(RdGenerator *generator) {
    const RdPlan *plan = generator->options.plan;
    RdLevel *level = &generator->level;
    const Size size = rd_plan_size(plan);
    RESERVE(generator, generator->drawing, size_area(size));
    memcpy(generator->drawing, plan->cells, (size_t)size_area(size));
    generator->doors_miss_turns = false;

    RdError error = join_rooms(generator, RD_ATTEMPT_FIRST);
    for (int32_t attempt = 1;
         may_be_bad_luck(level, error) && attempt < rd_attempts_for(size) / ATTEMPTS_SHARE;
         attempt++)
        error = join_rooms(generator, RD_ATTEMPT_ROOMS_APART);
    for (int32_t allowance = 1;
         error.code == RD_ERROR_PLAN_UNREACHABLE && rd_mend_drawing(generator, allowance);
         allowance = min32(2 * allowance, RD_MAX_SIDE))
        error = join_rooms(generator, RD_ATTEMPT_MENDED);
    if (error.code != RD_OK)
        return error;

    rd_list_drawn_loops(generator);
    rd_start_graph(generator);
    rd_add_loops(generator);
    rd_choose_ends(generator);
    keep_drawn_ends(generator, plan);
    rd_assign_roles(generator);
    level->cells_changed = count_changes(level, plan);
    return error;
}
