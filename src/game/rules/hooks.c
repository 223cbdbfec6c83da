#include "game/rules/hooks.h"

void run_hooks(Game *game, HookPoint point, Actor *bearer, Actor *other, Point at) {
    const Sources sources = actor_sources(game, bearer);
    for (int32_t i = 0; i < sources.count; i++) {
        Hook *hook = kind_info(sources.kinds[i])->on[point];
        if (hook && bearer->kind && !phase_is_over(game->view.phase))
            hook(game,
                 (HookCall){sources.kinds[i], bearer, other && other->kind ? other : NULL, at});
    }
}
