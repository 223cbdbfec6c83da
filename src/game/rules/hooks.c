#include "game/rules/hooks.h"

void call_hooks(Game *game, HookPoint point, HookCall call) {
    const Sources sources = actor_sources(game, call.bearer);
    for (int32_t i = 0; i < sources.count; i++) {
        Hook *hook = kind_hook(sources.kinds[i], point);
        if (!hook || !call.bearer->kind || phase_is_over(game->phase))
            continue;
        call.source = sources.kinds[i];
        call.other = call.other && call.other->kind ? call.other : NULL;
        hook(game, call);
    }
}

void run_hooks(Game *game, HookPoint point, Actor *bearer, Actor *other, Point at) {
    call_hooks(game, point, (HookCall){.bearer = bearer, .other = other, .at = at});
}
