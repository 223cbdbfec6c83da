#include "game/content/relics.h"

#include "game/rules/boons.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/hooks.h"
#include "game/rules/memory.h"
#include "game/rules/noise.h"

void follow_loop(Game *game, HookCall call) {
    if (room_at(game, call.bearer->at) == NO_ROOM ||
        !corridor_can_fall(game, corridor_at(game, call.at)))
        return;
    if (status_turns(&call.bearer->statuses, KIND_POISED) == 0)
        boon_say(game, call.source,
                 "You came by a loop, so {what} makes your next hit a surprise.");
    boon_grant(game, KIND_POISED);
    EACH_MONSTER(monster, game) {
        if (monster->mood == MOOD_HUNTING && !sees_player(game, monster))
            lose_trail(game, monster);
    }
}

void shut_behind(Game *game, HookCall call) {
    const Spot door = spot_at(game, call.at);
    if (door.ground != GROUND_DOOR_OPEN || !is_vacant(game, call.at) || door.item.kind)
        return;
    set_ground(game, call.at, GROUND_DOOR_SHUT);
    if (view_has_company(&game->view))
        boon_say(game, call.source, "{what} shuts the door.");
    run_hooks(game, ON_DOOR_MOVED, call.bearer, NULL, call.at);
}

void grant_rush(Game *game, HookCall call) {
    const View *view = &game->view;
    const KindInfo *weapon = kind_info(view->hero.weapon.kind);
    const int32_t reach = weapon->tags[TAG_SHOOTS] ? 1 : weapon->range;
    for (const Sighting *foe = view->sightings; foe < view->sightings + view->sighting_count; foe++)
        if (!foe->sensed && point_distance(foe->at, call.at) > reach &&
            point_distance(foe->at, call.bearer->at) <= reach)
            boon_grant(game, KIND_RUSHING);
}

static bool is_marked(const Game *game, Point at) {
    return remembered(game, at).flags & SPOT_MARKED;
}

void dodge(Game *game, HookCall call) {
    if (!is_marked(game, call.at) || is_marked(game, call.bearer->at))
        return;
    boon_say(game, call.source, "You dodge, so {what} makes your next hit a surprise.");
    boon_grant(game, KIND_POISED);
}
