#include "game/rules/ground/knock.h"

#include "game/rules/fight/blast.h"
#include "game/rules/senses.h"

void knock(Game *game, Point at) {
    Spot spot = spot_at(game, at);
    const Kind thing = spot_knocked(spot);
    if (!thing)
        return;
    if (thing == spot.cover) {
        spot.cover = KIND_NONE;
    } else {
        spot.fixture = (KindId)kind_info(thing)->remains;
        spot.fixture_turns = (uint8_t)kind_info(spot.fixture)->lasts;
    }
    set_spot(game, at, spot);
    if (!kind_info(thing)->remains)
        witness(game,
                (Event){.type = EVENT_SAID,
                        .text = kind_has(thing, TAG_FRAGILE) ? "{what} bursts." : "{what} breaks.",
                        .tone = TONE_WARNING,
                        .what = thing,
                        .at = at});
    set_off(game, thing, at);
}

static void hang_roof(Game *game, Kind prop, Point at) {
    const Point centre = game->layout.rooms.items[room_near(game, at)].centre;
    const int32_t dx = centre.x - at.x, dy = centre.y - at.y;
    const Point side = abs32(dy) > abs32(dx) ? (Point){0, sign32(dy)} : (Point){dx < 0 ? -1 : 1, 0};
    Flight flight;
    grid_blast(&game->spots, prop, at, &flight);
    for (const Point *cell = flight.blast; cell < flight.blast + flight.blast_count; cell++) {
        const Spot spot = spot_at(game, *cell);
        if ((cell->x - at.x) * side.x + (cell->y - at.y) * side.y > 0 &&
            spot.ground == GROUND_FLOOR && !spot.fixture)
            set_fixture(game, *cell, kind_info(prop)->leaves);
    }
}

void hang_roofs(Game *game) {
    for (int32_t i = 0; i < size_area(game->size); i++)
        if (grid_get(&game->spots, i).fixture && spot_has_prop(grid_get(&game->spots, i)))
            hang_roof(game, grid_get(&game->spots, i).fixture, grid_point(game->size, i));
}
