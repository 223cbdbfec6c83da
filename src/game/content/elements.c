#include "game/content/elements.h"

#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/hooks.h"
#include "game/rules/motion.h"
#include "game/rules/senses.h"

void effect_afflict(Game *game, Blow blow, Point at) {
    Actor *victim = actor_at(game, at);
    if (victim)
        hurt(game, blow, victim);
}

void effect_freeze(Game *game, Blow blow, Point at) {
    const bool froze = freeze(game, at);
    hurt_at(game, blow, at);
    Actor *wader = actor_at(game, at);
    if (froze && wader && !actor_has(game, wader, TAG_SURE_FOOTED))
        afflict(game, KIND_ICE, wader, (Affliction){KIND_HELD, kind_info(KIND_COLD)->lasts});
}

void effect_toll(Game *game, Blow blow, Point at) {
    const int32_t room = room_near(game, at);
    say(game, TONE_WARNING, "A bell rings. Monsters in distant rooms hear it.");
    for (Actor *hearer = game->actors; hearer < game->actors + MAX_ACTORS; hearer++) {
        if (!hearer->kind || room_near(game, hearer->at) != room ||
            actor_has(game, hearer, TAG_DEAF))
            continue;
        if (!is_player(hearer)) {
            afflict(game, blow.source, hearer, blow.inflicts);
            run_hooks(game, ON_TOLLED, hearer, NULL, at);
        } else if (!game->players_doing) {
            afflict(game, blow.source, hearer,
                    (Affliction){KIND_DAZED, kind_info(KIND_DAZED)->lasts});
        }
    }
}

void effect_roof_fall(Game *game, Blow blow, Point at) {
    (void)blow;
    if (!spot_is_under_roof(spot_at(game, at)))
        return;
    set_fixture(game, at, KIND_NONE);
    witness(game, (Event){.type = EVENT_BURST, .what = KIND_ROCKFALL, .at = at});
    hurt_at(game, blow_of(KIND_LOOSE_ROOF), at);
}

void effect_push(Game *game, Blow blow, Point at) {
    Actor *victim = actor_at(game, at);
    if (victim && !is_player(victim))
        push(game, victim, direction_towards(player_at(game), at), kind_info(blow.source)->shove);
}
