/* Chooses where the player starts and where the stairs are. */
#include "graph.h"
#include "prefab.h"
#include "stages.h"

/* A lone room is crossed from its top left to its bottom right. */
static void choose_far_corners(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    for (int32_t i = 0; i < generator->block_count; i++) {
        const Rect box = generator->blocks[i].box;
        const Point first = {box.x, box.y}, last = {box.x + box.width - 1, box.y + box.height - 1};
        if (first.x + first.y < level->start.x + level->start.y)
            level->start = first;
        if (last.x + last.y > level->exit.x + level->exit.y)
            level->exit = last;
    }
}

/* The way to the goal and the way back from it are both long. It takes two plain rooms. */
static bool choose_ends_by_goal(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    const RdRoom *rooms = level->rooms;
    const int32_t goal = room_with_flag(level, RD_PREFAB_GOAL);
    if (goal == RD_NONE)
        return false;
    int32_t start = RD_NONE;
    level->exit_room = rd_measure_distances(generator, goal);
    for (int32_t room = 0; room < level->room_count; room++)
        if (room != level->exit_room && !rooms[room].prefab &&
            (start == RD_NONE || rooms[room].distance > rooms[start].distance))
            start = room;
    if (start == RD_NONE)
        return false;
    level->start_room = start;
    rd_measure_distances(generator, start);
    return true;
}

/* In a tree, the farthest room from anywhere is one end of a longest path. */
static void choose_far_ends(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    level->start_room =
        rd_measure_distances(generator, rng_below(&generator->rng, level->room_count));
    level->exit_room = rd_measure_distances(generator, level->start_room);
    /* The search may have begun in the only room that is no prefab. */
    if (level->rooms[level->start_room].prefab) {
        level->start_room = level->exit_room;
        level->exit_room = rd_measure_distances(generator, level->start_room);
    }
}

/* The far end comes nearer, to the plain room that is farthest on the map of those at the limit.
 * The rooms' distances must be from the other end. */
static int32_t spare_side_rooms(const RdGenerator *generator, int32_t from, int32_t far_end) {
    const RdLevel *level = &generator->level;
    const RdRoom *rooms = level->rooms;
    const int32_t limit =
        max32(RD_SHORTEST_ROUTE, level->room_count - 1 - generator->options.side_rooms);
    if (generator->options.side_rooms == 0 || rooms[far_end].distance <= limit)
        return far_end;
    int32_t best = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        const int32_t merit = rooms[room].distance * 2 * RD_MAX_SIDE +
                              point_manhattan(rooms[room].centre, rooms[from].centre);
        if (rooms[room].distance >= RD_SHORTEST_ROUTE && rooms[room].distance <= limit &&
            !rooms[room].prefab && merit > best) {
            best = merit;
            far_end = room;
        }
    }
    return far_end;
}

/* Where prefabs have settled the exit's room, it is the start that keeps its distance. */
static void choose_start_by_exit(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    level->exit_room = generator->exit_room;
    const int32_t farthest = rd_measure_distances(generator, level->exit_room);
    level->start_room = spare_side_rooms(generator, level->exit_room, farthest);
    rd_measure_distances(generator, level->start_room);
}

/* In a lone room the start is at a corner, and moves to the other if that is farther off. */
static void move_exit_to_its_place(RdLevel *level) {
    const RdRoom *room = &level->rooms[level->exit_room];
    const Point place = rd_prefab_cell(room, room->prefab->exit);
    if (level->room_count == 1 &&
        point_manhattan(level->exit, place) > point_manhattan(level->start, place))
        level->start = level->exit;
    level->exit = place;
}

void rd_choose_ends(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    if (generator->exit_room != RD_NONE) {
        choose_start_by_exit(generator);
    } else if (!choose_ends_by_goal(generator)) {
        choose_far_ends(generator);
        level->exit_room = spare_side_rooms(generator, level->start_room, level->exit_room);
    }
    level->start = level->rooms[level->start_room].centre;
    level->exit = level->rooms[level->exit_room].centre;
    if (level->room_count == 1)
        choose_far_corners(generator);
    if (has_flag(level->rooms[level->exit_room].prefab, RD_PREFAB_EXIT))
        move_exit_to_its_place(level);
}
