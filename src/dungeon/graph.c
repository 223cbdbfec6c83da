/* The room graph: rooms are its nodes, and corridors its edges. */
#include "stages.h"

/* A drawn plan can have a hall with thousands of doors. A search between two rooms that has looked
 * through this many takes them to be far apart. */
enum { MOST_DOORS_TRIED = 256 };

typedef struct {
    int32_t room, steps;
} Reached;

/* Searches breadth first until it finds the goal, or would pass either limit. Returns the last
 * room that it reached, which is the goal or else one of the farthest. */
static Reached search(Generator *generator, int32_t from, int32_t goal, int32_t most_steps,
                      int32_t most_doors) {
    Node *nodes = generator->nodes.items;
    const Door *doors = generator->doors.items;
    LIST_RESERVE(generator->numbers, generator->level.rooms.count);
    int32_t *queue = generator->numbers.items;
    int32_t count = 1;
    queue[0] = from;
    nodes[from].steps = 0;
    for (int32_t next = 0;
         next < count && nodes[queue[next]].steps < most_steps && queue[count - 1] != goal;
         next++) {
        const Node node = nodes[queue[next]];
        for (int32_t door = node.last_door;
             door != NONE && queue[count - 1] != goal && most_doors-- > 0;
             door = doors[door].previous) {
            const int32_t room = doors[door].leads_to;
            if (nodes[room].steps == NONE) {
                nodes[room].steps = node.steps + 1;
                queue[count++] = room;
            }
        }
    }
    const Reached last = {queue[count - 1], nodes[queue[count - 1]].steps};
    for (int32_t i = 0; i < count; i++)
        nodes[queue[i]].steps = NONE;
    return last;
}

int32_t graph_distance(Generator *generator, const int32_t rooms[2], int32_t limit) {
    const Node *nodes = generator->nodes.items;
    const bool swap = nodes[rooms[1]].door_count < nodes[rooms[0]].door_count;
    const int32_t from = rooms[swap];
    const int32_t goal = rooms[!swap];
    const Reached last =
        search(generator, from, goal, limit - 1, nodes[from].door_count + MOST_DOORS_TRIED);
    return last.room == goal ? last.steps : limit;
}

static int32_t farthest_from(Generator *generator, int32_t room) {
    return search(generator, room, NONE, INT32_MAX, INT32_MAX).room;
}

/* A lone room is crossed from its top left to its bottom right. */
static void choose_far_corners(Level *level) {
    for (int32_t i = 0; i < level->spans.count; i++) {
        const Point first = level->spans.items[i].start;
        const Point last = {first.x + level->spans.items[i].length - 1, first.y};
        if (first.x + first.y < level->start.x + level->start.y)
            level->start = first;
        if (last.x + last.y > level->exit.x + level->exit.y)
            level->exit = last;
    }
}

/* In a tree, the farthest room from anywhere is one end of a longest path. */
void choose_ends(Generator *generator) {
    Level *level = &generator->level;
    level->start_room = farthest_from(generator, rng_below(&generator->rng, level->rooms.count));
    level->exit_room = farthest_from(generator, level->start_room);
    level->start = level->rooms.items[level->start_room].centre;
    level->exit = level->rooms.items[level->exit_room].centre;
    if (level->rooms.count == 1)
        choose_far_corners(level);
}
