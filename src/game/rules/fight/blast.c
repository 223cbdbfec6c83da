#include "game/rules/fight/blast.h"

#include "game/common/verb_shapes.h"
#include "game/rules/ground/knock.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"
#include "game/view/damage.h"

/* Shows darts crossing as much of their lane as is in sight. */
static void show_lane(Game *game, Kind kind, Point at, const Flight *lane) {
    Point west = at, east = at;
    while (blast_covers(lane, point_step(west, WEST)) && player_sees(game, point_step(west, WEST)))
        west.x--;
    while (blast_covers(lane, point_step(east, EAST)) && player_sees(game, point_step(east, EAST)))
        east.x++;
    if (player_sees(game, at))
        announce(game, (Event){.type = EVENT_FLIGHT, .what = kind, .from = west, .at = east});
}

static void blast(Game *game, Blow blow, Kind look, Point at) {
    const KindInfo *row = kind_info(blow.source);
    Flight flight;
    aimed_blast(&game->spots, &game->hero, blow.source, player_at(game), at, &flight);
    if (row->tags[TAG_LANE])
        show_lane(game, look, at, &flight);
    else if (row->radius > 0 && row->category != CATEGORY_TRADE)
        witness(game, (Event){.type = EVENT_BURST, .what = look, .amount = row->radius, .at = at});
    /* Harm knocks things before its effect can quench, freeze or cover them. */
    for (int32_t i = 0; row->effect && i < flight.blast_count; i++) {
        if (blow.harm > 0)
            knock(game, flight.blast[i]);
        row->effect(game, blow, flight.blast[i]);
    }
    if (row->aim != AIM_NONE)
        knock(game, at);
    make_noise(game, at, row->loudness);
}

void set_off(Game *game, Kind kind, Point at) {
    blast(game, blow_of(kind), kind, at);
}

void burst(Game *game, Kind monster, Point at) {
    blast(game, heavy_blow_of(monster), kind_info(monster)->element, at);
}
