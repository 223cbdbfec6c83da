/* The third fallback. Corridors that pass close to a room on their way elsewhere can leave it no
 * place for a door. This fills them in again, so that the room can be served first. */
#include "dig.h"

#include <string.h>

static bool passes_through(const Bitmap *area, const Passage *route) {
    for (int32_t i = 0; i < route->length; i++)
        if (bitmap_has(area, route->path[i].x, route->path[i].y))
            return true;
    return false;
}

static void mark_surroundings(Generator *generator, int32_t margin) {
    const Level *level = &generator->level;
    bitmap_reset(&generator->claimed, level->size);
    for (int32_t room = 0; room < level->rooms.count; room++) {
        if (!generator->nodes.items[room].cut_off)
            continue;
        const Rect near = rect_grown(level->rooms.items[room].box, margin);
        const int32_t x = max32(near.x, 0);
        const int32_t y = max32(near.y, 0);
        bitmap_fill(&generator->claimed,
                    (Rect){x, y, min32(near.x + near.width, level->size.width) - x,
                           min32(near.y + near.height, level->size.height) - y});
    }
}

/* Sets cannot be parted, so the links start afresh, and the other corridors are added back. */
void clear_surroundings(Generator *generator, int32_t margin) {
    Level *level = &generator->level;
    const int32_t count = level->corridors.count;
    mark_surroundings(generator, margin);
    forget_links(generator);
    for (int32_t i = 0; i < count; i++) {
        const Corridor old = level->corridors.items[i];
        const Passage route = {
            {old.rooms[0], old.rooms[1]}, corridor_path(level, &old), old.length};
        if (passes_through(&generator->claimed, &route)) {
            paint_route(level, &route, TILE_WALL, TILE_ROCK);
            if (generator->order == CONNECT_TREE)
                generator->splits.items[split_between(generator, old.rooms)].crossed = false;
            OBSERVE(generator, verdict, &route, VERDICT_FILLED_IN);
        } else {
            memmove(route_space(generator, old.length), route.path,
                    (size_t)old.length * sizeof *route.path);
            add_link(generator, &route);
        }
    }
}
