/* Moving and attacking. */
#include "acts.h"

#include "combat.h"
#include "motion.h"
#include "noise.h"
#include "senses.h"

enum { CHEST_TURNS = 3 };

/* The monster that a move would attack: the next one, or an aware one within a pole's reach. */
static const Sighting *foe_ahead(const View *view, Direction direction) {
    const Content *weapon = content(view->hero.weapon);
    const Point next = point_step(view->at, direction);
    const Sighting *foe = view_monster_at(view, next);
    if (foe || weapon->info.range < 2 || weapon->weapon.shoots ||
        !spot_is_open(view_spot(view, next)))
        return foe;
    foe = view_monster_at(view, point_step(next, direction));
    return foe && !foe->sensed && foe->mood >= MOOD_HUNTING ? foe : NULL;
}

Refusal check_move(const Game *game, Command command) {
    if ((uint32_t)command.direction >= DIRECTIONS)
        return REFUSED_BLOCKED;
    const View *view = &game->view;
    const Point to = point_step(view->at, command.direction);
    const Spot spot = view_spot(view, to);
    if (foe_ahead(view, command.direction) || spot.fixture == KIND_CHEST)
        return ACCEPTED;
    if (view_can_enter(view, to))
        return unless(!view->held, REFUSED_HELD);
    return spot_is_solid(spot)        ? REFUSED_BLOCKED
           : spot.flags & SPOT_BOLTED ? REFUSED_BOLTED
                                      : REFUSED_LOCKED;
}

static void force_chest(Game *game, Point at) {
    Spot *chest = spot_at(game, at);
    const int32_t left = CHEST_TURNS - ++timers_at(game, at)->fixture;
    make_noise(game, at, content(KIND_CHEST)->loudness);
    if (left > 0) {
        announce(game, (Event){.type = EVENT_FORCING, .amount = left, .at = at});
        return;
    }
    announce(game, (Event){.type = EVENT_CHEST_OPENED, .what = chest->item, .at = at});
    chest->fixture = chest->sign = timers_at(game, at)->fixture = 0;
    spot_changed(game, at);
}

void do_move(Game *game, Command command) {
    const Point to = point_step(player_at(game), command.direction);
    const Sighting *foe = foe_ahead(&game->view, command.direction);
    if (foe) {
        player_attack(game, foe->at);
    } else if (spot_at(game, to)->fixture == KIND_CHEST) {
        force_chest(game, to);
    } else {
        game->stepped = true;
        actor_step(game, &game->actors[PLAYER], command.direction);
    }
}

Refusal check_strike(const Game *game, Command command) {
    Flight flight;
    return view_aim(&game->view, game->view.hero.weapon, command.target, &flight);
}

void do_strike(Game *game, Command command) {
    player_attack(game, command.target);
}
