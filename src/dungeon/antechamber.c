/* A prefab that lies just before the exit is its antechamber. The corridor between the two is dug
 * first, and rd_spoils_dead_end lets no other reach the exit's room. */
#include "dig.h"
#include "stages.h"

enum { REACH = 2 }; /* in room spacings */

static void cut_off_only(RdGenerator *generator, int32_t only) {
    for (int32_t room = 0; room < generator->level.room_count; room++)
        generator->room_states[room].cut_off = room == only;
}

/* Digs the shortest corridor that rays find to the exit's prefab; or, if there is no such prefab,
 * to any plain room, which then holds the exit. */
static bool dig_by_rays(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    cut_off_only(generator, generator->antechamber);
    rd_find_candidates(generator, (Round){RD_PASS_RAYS, REACH * rd_room_spacing(level),
                                          .cut_off_only = true, .short_runs = true});
    rd_order_candidates(generator, RD_CONNECT_NEAREST);
    for (int32_t i = 0; i < generator->candidate_count; i++) {
        const int32_t *rooms = queued(generator, i)->rooms;
        const int32_t other = rooms[rooms[0] == generator->antechamber];
        const bool suits = generator->exit_room == RD_NONE ? !level->rooms[other].prefab
                                                           : other == generator->exit_room;
        if (suits && rd_try_candidate(generator, queued(generator, i))) {
            generator->exit_room = other;
            return true;
        }
    }
    return false;
}

static int32_t nearest_plain_room(const RdLevel *level, Point to) {
    int32_t best = RD_NONE, nearest = INT32_MAX;
    for (int32_t room = 0; room < level->room_count; room++) {
        const int32_t distance = point_manhattan(level->rooms[room].centre, to);
        if (!level->rooms[room].prefab && distance < nearest) {
            best = room;
            nearest = distance;
        }
    }
    return best;
}

static bool dig_by_winding(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    if (generator->exit_room == RD_NONE)
        generator->exit_room =
            nearest_plain_room(level, level->rooms[generator->antechamber].centre);
    cut_off_only(generator, generator->exit_room);
    generator->mainland = generator->antechamber;
    rd_dig_winding(generator, size_area(level->size));
    return level->corridor_count > 0;
}

bool rd_join_antechamber(RdGenerator *generator, bool may_wind) {
    const RdLevel *level = &generator->level;
    generator->exit_room = room_with_flag(level, RD_PREFAB_EXIT);
    generator->antechamber = room_with_flag(level, RD_PREFAB_BEFORE_EXIT);
    if (generator->antechamber == RD_NONE)
        return true;
    /* A corridor that ends at the exit cannot be the only one across its split. */
    if (generator->connector == RD_CONNECT_TREE)
        generator->connector = RD_CONNECT_NEAREST;
    if (level->room_count < ROOMS_WITH_ANTECHAMBER ||
        !(dig_by_rays(generator) || (may_wind && dig_by_winding(generator))))
        return false;
    generator->room_states[generator->exit_room].takes_one_door = true;
    return true;
}
