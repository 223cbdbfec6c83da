#include "game/content/traits.h"

#include "game/rules/fire.h"
#include "game/rules/motion.h"
#include "game/rules/status.h"

void shove(Game *game, HookCall call) {
    Actor *victim = call.other;
    if (!victim || game->view.hero.reloading || actor_has(game, victim, TAG_MASSIVE))
        return;
    game->view.hero.reloading = true;
    push(game, victim, direction_towards(call.bearer->at, victim->at),
         kind_info(call.source)->shove);
}

void leave_trail(Game *game, HookCall call) {
    cover_with(game, kind_info(call.source)->leaves, call.at);
}
