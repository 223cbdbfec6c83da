/* The third fallback. Corridors that pass close to a room on their way elsewhere can leave it no
 * place for a door. This fills them in again, so that the room can be served first. Those that
 * a plan draws stay. */
#include "dungeon/dig.h"
#include "dungeon/stages.h"

/* A search that covers so many cells and finds no place for a door was not what is hemmed in. */
enum { WIDE_SEARCH = 50000 };

static bool may_be_hemmed_in(const RdGenerator *generator, int32_t room) {
    return generator->room_states[room].cut_off ||
           (generator->connector != RD_CONNECT_TREE && generator->widest_search > WIDE_SEARCH);
}

static void flag_surroundings(RdGenerator *generator, int32_t margin) {
    const RdLevel *level = &generator->level;
    RESERVE_ZEROED(generator, generator->scratch, size_area(level->size));
    for (int32_t room = 0; room < level->room_count; room++) {
        if (!may_be_hemmed_in(generator, room))
            continue;
        const Rect near = rect_grown(level->rooms[room].box, margin);
        const int32_t x = max32(near.x, 0), right = min32(near.x + near.width, level->size.width);
        const int32_t y = max32(near.y, 0),
                      bottom = min32(near.y + near.height, level->size.height);
        fill_rect(generator->scratch, level->size, (Rect){x, y, right - x, bottom - y}, true);
    }
}

static bool is_in_the_way(const RdGenerator *generator, const RdRoute *route) {
    for (int32_t i = 0; i < route->length; i++)
        if (*scratch_at(generator, route->path[i]))
            return true;
    return false;
}

/* Sets of joined rooms cannot be split, so all the corridors are forgotten, and those that stay
 * are listed again. */
void rd_clear_surroundings(RdGenerator *generator, int32_t margin) {
    RdLevel *level = &generator->level;
    const int32_t count = level->corridor_count;
    OBSERVE(generator, round, RD_PASS_CLEARING, margin);
    flag_surroundings(generator, margin);
    rd_forget_corridors(generator);
    for (int32_t i = 0; i < count; i++) {
        const RdCorridor old = level->corridors[i];
        const RdRoute route = {
            {old.rooms[0], old.rooms[1]}, rd_corridor_path(level, &old), old.length};
        if (i >= generator->drawn_count && is_in_the_way(generator, &route)) {
            rd_paint_route(level, &route, RD_TILE_WALL, RD_TILE_ROCK);
            OBSERVE(generator, verdict, &route, RD_VERDICT_FILLED_IN);
        } else {
            memmove(rd_route_space(generator, old.length), route.path,
                    (size_t)old.length * sizeof *route.path);
            rd_record_corridor(generator, &route);
        }
    }
}
