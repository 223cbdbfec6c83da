#include "game/monsters/search.h"

Point find_nearby(const Game *game, Point centre, int32_t range, SpotTest *test) {
    const int32_t room = room_near(game, centre);
    Point best = NOWHERE;
    int32_t least = range + 1;
    for (int32_t y = centre.y - range; y <= centre.y + range; y++)
        for (int32_t x = centre.x - range; x <= centre.x + range; x++) {
            const Point at = {x, y};
            const int32_t distance = point_distance(centre, at);
            if (distance < least && test(grid_spot(world_grid(game), at)) &&
                (distance == 0 || is_vacant(game, at)) && room_near(game, at) == room) {
                best = at;
                least = distance;
            }
        }
    return best;
}

Point find_in_room(const Game *game, int32_t room, Point near, SpotTest *test) {
    const Rect box = game->rooms.items[room].box;
    Point best = NOWHERE;
    for (Point at = {box.x, box.y}; at.y < box.y + box.height; at.y++)
        for (at.x = box.x; at.x < box.x + box.width; at.x++)
            if (test(*spot_at(game, at)) && room_at(game, at) == room && is_nearer(at, best, near))
                best = at;
    return best;
}
