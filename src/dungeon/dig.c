#include "dig.h"

#include "dungeon/layout/layout.h"
#include "sets.h"

bool rd_touches_corridor(const RdLevel *level, Point at) {
    for (int32_t y = at.y - 1; y <= at.y + 1; y++) {
        const uint8_t *tile = &level->tiles[y * level->size.width + at.x];
        if (is_dug(tile[-1]) || is_dug(tile[0]) || is_dug(tile[1]))
            return true;
    }
    return false;
}

void rd_paint_route(RdLevel *level, const RdRoute *route, RdTile ends, RdTile between) {
    for (int32_t i = 0; i < route->length; i++) {
        const RdTile tile = i == 0 || i == route->length - 1 ? ends : between;
        level->tiles[grid_index(level->size, route->path[i])] = (uint8_t)tile;
    }
}

Point *rd_route_space(RdGenerator *generator, int32_t length) {
    RdLevel *level = &generator->level;
    RESERVE(generator, level->paths, level->path_count + length);
    return &level->paths[level->path_count];
}

RdRoute rd_route_of(RdGenerator *generator, const Candidate *candidate) {
    const int32_t length = candidate_length(candidate);
    Point *path = rd_route_space(generator, length);
    for (int32_t i = 0; i < length; i++)
        path[i] = cell_along(candidate->from, candidate->bend, candidate->to, i);
    return (RdRoute){{candidate->rooms[0], candidate->rooms[1]}, path, length};
}

bool rd_try_digging(RdGenerator *generator, const RdRoute *route) {
    for (int32_t i = 0; i < route->length; i++)
        if (rd_touches_corridor(&generator->level, route->path[i])) {
            OBSERVE(generator, verdict, route, RD_VERDICT_TOUCHES);
            return false;
        }
    rd_paint_route(&generator->level, route, RD_TILE_DOOR, RD_TILE_CORRIDOR);
    rd_record_corridor(generator, route);
    OBSERVE(generator, verdict, route, RD_VERDICT_DUG);
    return true;
}

bool rd_try_candidate(RdGenerator *generator, const Candidate *candidate) {
    const RdRoute route = rd_route_of(generator, candidate);
    return rd_try_digging(generator, &route);
}

void rd_record_corridor(RdGenerator *generator, const RdRoute *route) {
    RdLevel *level = &generator->level;
    const int32_t *rooms = route->rooms;
    APPEND(generator, level->corridors, level->corridor_count,
           (RdCorridor){{rooms[0], rooms[1]}, level->path_count, route->length});
    level->path_count += route->length;
    join_sets(generator->groups, rooms[0], rooms[1]);
    generator->room_states[rooms[0]].has_door = generator->room_states[rooms[1]].has_door = true;
    if (generator->connector == RD_CONNECT_TREE)
        generator->splits[rd_split_between(generator, rooms)].crossed = true;
}

void rd_forget_corridors(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    level->corridor_count = level->path_count = 0;
    RESERVE(generator, generator->groups, level->room_count);
    for (int32_t room = 0; room < level->room_count; room++) {
        generator->groups[room] = room;
        generator->room_states[room].has_door = false;
    }
    for (int32_t i = 0; i < generator->split_count; i++)
        generator->splits[i].crossed = false;
}

/* Two dead ends that were joined to each other could never be joined to the rest. */
bool rd_spoils_dead_end(const RdGenerator *generator, const int32_t rooms[2]) {
    const int32_t exit = generator->exit_room, before = generator->antechamber;
    if (before != RD_NONE && (rooms[0] == exit || rooms[1] == exit) && rooms[0] != before &&
        rooms[1] != before)
        return true;
    const RoomState a = generator->room_states[rooms[0]], b = generator->room_states[rooms[1]];
    return (a.takes_one_door && a.has_door) || (b.takes_one_door && b.has_door) ||
           (a.takes_one_door && b.takes_one_door && generator->level.room_count > 2);
}

bool rd_corridor_wanted(const RdGenerator *generator, const int32_t rooms[2]) {
    if (set_of(generator->groups, rooms[0]) == set_of(generator->groups, rooms[1]) ||
        rd_spoils_dead_end(generator, rooms))
        return false;
    return generator->connector != RD_CONNECT_TREE ||
           !generator->splits[rd_split_between(generator, rooms)].crossed;
}
