#include "game/monsters/search.h"

Point find_nearby(const Game *game, Point centre, int32_t range, SpotTest *test) {
    const int32_t room = room_near(game, centre);
    Point best = NOWHERE;
    int32_t least = range + 1;
    const Rect area = rect_around(centre, range);
    EACH_CELL(at, area) {
        const int32_t distance = point_distance(centre, at);
        if (distance < least && test(grid_spot(&game->spots, at)) &&
            (distance == 0 || is_vacant(game, at)) && room_near(game, at) == room) {
            best = at;
            least = distance;
        }
    }
    return best;
}

Point find_in_room(const Game *game, int32_t room, Point near, SpotTest *test) {
    const Rect box = game->layout.rooms.items[room].box;
    Point best = NOWHERE;
    EACH_CELL(at, box)
        if (test(spot_at(game, at)) && room_at(game, at) == room && is_nearer(at, best, near))
            best = at;
    return best;
}
