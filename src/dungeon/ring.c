/* One great ring. The rooms are put in order round the map, and corridors between neighbours in
 * that order are dug before any others. The one loop then joins the rooms that are farthest apart.
 */
#include "dig.h"
#include "graph.h"
#include "stages.h"

enum {
    MOST_IN_ORDER = 48, /* on a map with more rooms, most are nowhere near its edge */
    RING_REACH = 3      /* in room spacings */
};

/* How far round a room is: out along one half of the map, and back along the other. */
static int32_t way_round(Size map, Rect box) {
    const Point middle = {2 * box.x + box.width, 2 * box.y + box.height}; /* in half cells */
    if (map.width >= map.height)
        return middle.y < map.height ? middle.x : 4 * map.width - middle.x;
    return middle.x < map.width ? middle.y : 4 * map.height - middle.y;
}

static bool is_dead_end(const RdGenerator *generator, int32_t room) {
    return generator->room_states[room].takes_one_door;
}

/* Finds each room's next round the map, which after the last is the first. A dead end has none. */
static void put_in_order(const RdGenerator *generator, int32_t *next) {
    const RdLevel *level = &generator->level;
    int32_t order[MOST_IN_ORDER], count = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        next[room] = RD_NONE;
        if (is_dead_end(generator, room))
            continue;
        const int32_t way = way_round(level->size, level->rooms[room].box);
        int32_t place = count++;
        for (; place > 0 && way_round(level->size, level->rooms[order[place - 1]].box) > way;
             place--)
            order[place] = order[place - 1];
        order[place] = room;
    }
    for (int32_t place = 0; place < count; place++)
        next[order[place]] = order[(place + 1) % count];
}

/* How many rooms have no candidate that leads to their next. */
static int32_t count_gaps(const RdGenerator *generator, const int32_t *next) {
    bool linked[MOST_IN_ORDER] = {false};
    for (int32_t i = 0; i < generator->candidate_count; i++) {
        const int32_t *rooms = generator->candidates[i].rooms;
        linked[rooms[0]] |= next[rooms[0]] == rooms[1];
        linked[rooms[1]] |= next[rooms[1]] == rooms[0];
    }
    int32_t gaps = 0;
    for (int32_t room = 0; room < generator->level.room_count; room++)
        gaps += next[room] != RD_NONE && !linked[room];
    return gaps;
}

static void cast_from_every_room(RdGenerator *generator, RdPass pass) {
    const int32_t reach = RING_REACH * rd_room_spacing(&generator->level);
    rd_find_candidates(generator, (Round){pass, reach, .sparse = true});
    rd_order_candidates(generator, RD_CONNECT_NEAREST);
}

bool rd_begin_ring(RdGenerator *generator, int32_t most_gaps) {
    const RdLevel *level = &generator->level;
    if (level->room_count > MOST_IN_ORDER || all_joined(level))
        return true;
    int32_t next[MOST_IN_ORDER] = {0};
    put_in_order(generator, next);
    cast_from_every_room(generator, RD_PASS_RAYS);
    if (count_gaps(generator, next) > most_gaps)
        return false;
    for (int32_t i = 0; i < generator->candidate_count && !all_joined(level); i++) {
        const int32_t *rooms = queued(generator, i)->rooms;
        if ((next[rooms[0]] == rooms[1] || next[rooms[1]] == rooms[0]) &&
            rd_corridor_wanted(generator, rooms))
            rd_try_candidate(generator, queued(generator, i));
    }
    return true;
}

void rd_close_ring(RdGenerator *generator) {
    const int32_t limit = min32(generator->level.room_count, MOST_IN_ORDER);
    cast_from_every_room(generator, RD_PASS_LOOPS);
    RESERVE(generator, generator->apart, generator->candidate_count);
    for (int32_t i = 0; i < generator->candidate_count; i++) {
        const int32_t *rooms = queued(generator, i)->rooms;
        generator->apart[i] =
            rd_spoils_dead_end(generator, rooms) ? 0 : rd_graph_distance(generator, rooms, limit);
    }
    for (int32_t apart = limit; apart >= 2; apart--)
        for (int32_t i = 0; i < generator->candidate_count; i++)
            if (generator->apart[i] == apart && rd_try_candidate(generator, queued(generator, i))) {
                rd_extend_graph(generator);
                return;
            }
}

int32_t rd_rooms_off_ring(const RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    if (level->room_count < 3 || level->room_count > MOST_IN_ORDER)
        return 0;
    if (rd_loop_count(level) == 0)
        return level->room_count;
    int32_t off = 0;
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const int32_t *rooms = level->corridors[i].rooms;
        off += rd_is_bridge(&generator->graph, i) && !is_dead_end(generator, rooms[0]) &&
               !is_dead_end(generator, rooms[1]);
    }
    return off;
}
