/* Moving and attacking. */
#include "game/commands/handlers.h"

#include "game/monsters/ally.h"
#include "game/rules/fight/attack.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

Refusal check_move(const Game *game, Command command) {
    return view_check_move(&game->view, command.direction);
}

static void force_chest(Game *game, Point at) {
    const Spot chest = spot_at(game, at);
    const int32_t left = kind_info(chest.fixture)->amount - ++spot_in_place(game, at)->times_forced;
    make_noise(game, at, kind_info(chest.fixture)->loudness);
    if (left > 0) {
        announce(game, (Event){.type = EVENT_FORCING, .amount = left, .at = at});
        return;
    }
    announce(game, (Event){.type = EVENT_CHEST_OPENED,
                           .what = chest.item.kind,
                           .trait = chest.item.trait,
                           .at = at});
    clear_fixture(game, at);
}

void do_move(Game *game, Command command) {
    const Point to = point_step(player_at(game), command.direction);
    const Sighting *foe = view_foe_ahead(&game->view, command.direction);
    if (foe) {
        player_attack(game, foe->at);
    } else if (spot_has_chest(spot_at(game, to))) {
        force_chest(game, to);
    } else {
        game->stepped = true;
        step_past_ally(game, command.direction);
    }
}

Refusal check_strike(const Game *game, Command command) {
    Flight flight;
    return view_aim(&game->view, game->hero.weapon.kind, command.target, &flight);
}

void do_strike(Game *game, Command command) {
    player_attack(game, command.target);
}
