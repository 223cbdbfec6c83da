#include "game/rules/graph/gates.h"

#include "game/rules/graph/lintels.h"
#include "game/rules/memory.h"
#include "game/rules/senses.h"

static void lift(Game *game, Point at, const char *text) {
    const Kind gate = spot_at(game, at).fixture;
    set_fixture(game, at, KIND_NONE);
    set_ground(game, at, GROUND_DOOR_OPEN);
    relearn_cell(game, at);
    lintels_survey(game);
    announce(game,
             (Event){.type = EVENT_SAID, .what = gate, .at = at, .tone = TONE_GOOD, .text = text});
}

void gates_update(Game *game) {
    if (game->sandbox) /* which has no gates, and may have a great many corridors */
        return;
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        for (int32_t end = 0; end < 2; end++) {
            const int32_t *rooms = game->layout.corridors.items[corridor].rooms;
            const Point door = corridor_door(game, corridor, rooms[end]);
            if (spot_at(game, door).fixture != KIND_GATE)
                continue;
            if (room_at(game, player_at(game)) == rooms[!end] ||
                corridor_at(game, player_at(game)) == corridor)
                lift(game, door, "{what} opens. It is a short cut back.");
            else if (rd_is_bridge(&game->layout.graph, corridor))
                lift(game, door, "The fall shakes {what} open.");
        }
}
