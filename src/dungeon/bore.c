/* Finds one more corridor in a finished level, from a given cell of wall. It is the search of
 * rays.c with nothing skipped, and so the plainest place to see how an L is found. */
#include "dig.h"

static bool are_joined(const RdLevel *level, const int32_t rooms[2]) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const int32_t *ends = level->corridors[i].rooms;
        if ((ends[0] == rooms[0] && ends[1] == rooms[1]) ||
            (ends[0] == rooms[1] && ends[1] == rooms[0]))
            return true;
    }
    return false;
}

static bool touches_corridor(const RdLevel *level, const RdBore *bore) {
    for (int32_t i = 0; i < bore->length; i++)
        if (rd_touches_corridor(level, rd_bore_cell(bore, i)))
            return true;
    return false;
}

/* The corridor along two legs, or the rule that it breaks. */
static RdBore judge(const RdLevel *level, int32_t room, Legs legs) {
    if (legs.last->end != RD_RAY_HIT)
        return (RdBore){.result =
                            legs.last->end == RD_RAY_SPENT ? RD_BORE_NOTHING : RD_BORE_BLOCKED};
    RdBore bore = {RD_BORE_OK,         {room, room_hit(level, legs.last)},
                   legs.first->start,  legs.last->start,
                   ray_tip(legs.last), 0};
    bore.length = point_manhattan(bore.from, bore.to) + 1;
    if (bore.rooms[1] == room || doorway_at(level, bore.to, legs.last->facing) == DOORWAY_NONE)
        bore.result = RD_BORE_BLOCKED;
    else if (are_joined(level, bore.rooms))
        bore.result = RD_BORE_JOINED;
    else if (touches_corridor(level, &bore))
        bore.result = RD_BORE_TOUCHES;
    return bore;
}

RdBore rd_find_corridor(const RdLevel *level, RdPoint wall, RdPoint facing, int32_t reach) {
    if (abs32(facing.x) + abs32(facing.y) != 1 || !rect_contains(map_interior(level->size), wall) ||
        doorway_at(level, wall, reversed(facing)) == DOORWAY_NONE)
        return (RdBore){.result = RD_BORE_NO_DOORWAY};
    if (rd_touches_corridor(level, wall))
        return (RdBore){.result = RD_BORE_TOUCHES};
    const int32_t room = rd_room_at(level, moved(wall, facing, -1));

    /* The ray from the wall may hit another room: a straight corridor. */
    const Ray trunk = cast_ray(level, wall, facing, reach);
    RdBore best = judge(level, room, (Legs){&trunk, &trunk});
    if (best.result == RD_BORE_OK)
        return best;

    /* If not, a branch to the left or right from one of its cells may: an L. */
    const Point sides[] = {across(facing), reversed(across(facing))};
    for (int32_t steps = 1; steps < trunk.length - 1; steps++)
        for (int32_t side = 0; side < 2; side++) {
            const Ray branch =
                cast_ray(level, moved(wall, facing, steps), sides[side], reach - steps);
            const RdBore bore = judge(level, room, (Legs){&trunk, &branch});
            if (bore.result == RD_BORE_OK &&
                (best.result != RD_BORE_OK || bore.length < best.length))
                best = bore;
        }
    return best;
}

RdPoint rd_bore_cell(const RdBore *bore, int32_t index) {
    return cell_along(bore->from, bore->bend, bore->to, index);
}
