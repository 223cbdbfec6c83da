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
static int32_t way_round(Size map, const RdRoom *room) {
    const Rect box = room->box;
    const Point middle = {2 * box.x + box.width, 2 * box.y + box.height}; /* in half cells */
    if (map.width >= map.height)
        return middle.y < map.height ? middle.x : 4 * map.width - middle.x;
    return middle.x < map.width ? middle.y : 4 * map.height - middle.y;
}

/* The next room round the map, which after the last is the first. A dead end is passed over. */
static int32_t next_round(const RdLevel *level, int32_t room) {
    const int32_t lap = 4 * max32(level->size.width, level->size.height) * level->room_count;
    const int32_t here = way_round(level->size, &level->rooms[room]) * level->room_count + room;
    int32_t next = room, nearest = lap;
    for (int32_t other = 0; other < level->room_count; other++) {
        const int32_t there =
            way_round(level->size, &level->rooms[other]) * level->room_count + other;
        const int32_t ahead = there > here ? there - here : there - here + lap;
        if (ahead < nearest && !takes_one_door(&level->rooms[other])) {
            nearest = ahead;
            next = other;
        }
    }
    return next;
}

static void cast_from_every_room(RdGenerator *generator, RdPass pass) {
    const int32_t reach = RING_REACH * rd_room_spacing(&generator->level);
    OBSERVE(generator, round, pass, reach);
    rd_find_candidates(generator, (Round){pass, reach, .every_room = true, .bends = true});
    rd_order_candidates(generator, RD_CONNECT_NEAREST);
}

void rd_begin_ring(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    if (level->room_count > MOST_IN_ORDER)
        return;
    int32_t next[MOST_IN_ORDER];
    for (int32_t room = 0; room < level->room_count; room++)
        next[room] = takes_one_door(&level->rooms[room]) ? room : next_round(level, room);
    cast_from_every_room(generator, RD_PASS_RAYS);
    for (int32_t i = 0; i < generator->candidate_count && !all_joined(level); i++) {
        const int32_t *rooms = queued(generator, i)->rooms;
        if ((next[rooms[0]] == rooms[1] || next[rooms[1]] == rooms[0]) &&
            rd_corridor_wanted(generator, rooms)) {
            const RdRoute route = rd_route_of(generator, queued(generator, i));
            rd_try_digging(generator, &route);
        }
    }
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
        for (int32_t i = 0; i < generator->candidate_count; i++) {
            if (generator->apart[i] != apart)
                continue;
            const RdRoute route = rd_route_of(generator, queued(generator, i));
            if (rd_try_digging(generator, &route)) {
                rd_extend_graph(generator);
                return;
            }
        }
}

int32_t rd_rooms_off_ring(const RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    if (level->room_count < 3 || level->room_count > MOST_IN_ORDER)
        return 0;
    int32_t off = rd_loop_count(level) > 0 ? 0 : level->room_count;
    for (int32_t i = 0; rd_loop_count(level) > 0 && i < level->corridor_count; i++) {
        const int32_t *rooms = level->corridors[i].rooms;
        off += rd_is_bridge(&generator->graph, i) && !takes_one_door(&level->rooms[rooms[0]]) &&
               !takes_one_door(&level->rooms[rooms[1]]);
    }
    return off;
}
