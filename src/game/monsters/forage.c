#include "game/monsters/forage.h"

#include "game/rules/senses.h"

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

void clear_cover(Game *game, Point at) {
    spot_at(game, at)->cover = KIND_NONE;
    spot_changed(game, at);
}

void report_deed(Game *game, const Actor *monster, Tone tone, const char *text) {
    witness(game, (Event){.type = EVENT_SAID,
                          .text = text,
                          .tone = tone,
                          .who = monster->kind,
                          .at = monster->at});
}
