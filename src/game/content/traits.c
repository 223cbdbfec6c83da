#include "game/content/traits.h"

#include "game/rules/fire.h"
#include "game/rules/motion.h"
#include "game/rules/status.h"

enum { SLAM_STUN = 1 };

void shove(Game *game, HookCall call) {
    Actor *victim = call.other;
    if (!victim || game->view.hero.reloading || actor_has(game, victim, TAG_MASSIVE))
        return;
    game->view.hero.reloading = true;
    const Point behind = point_step(victim->at, direction_towards(call.bearer->at, victim->at));
    if (is_vacant(game, behind))
        actor_throw(game, victim, behind);
    else
        afflict(game, call.source, victim, (Affliction){KIND_STUNNED, SLAM_STUN});
}

void leave_trail(Game *game, HookCall call) {
    cover_with(game, kind_info(call.source)->leaves, call.at);
}
