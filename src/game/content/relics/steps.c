#include "game/content/relics.h"

#include "game/rules/boons.h"
#include "game/rules/hooks.h"
#include "game/rules/memory.h"

/* To leave a room by one corridor and come back by another is to have walked round a loop. */
void count_loop(Game *game, HookCall call) {
    const Point to = call.bearer->at;
    const int32_t left = room_at(game, call.at), entered = room_at(game, to);
    if (left != NO_ROOM && entered == NO_ROOM)
        game->layout.room_states.items[left].left_by = corridor_at(game, to);
    if (left != NO_ROOM || entered == NO_ROOM)
        return;
    const int32_t way_out = game->layout.room_states.items[entered].left_by;
    game->layout.room_states.items[entered].left_by = NO_CORRIDOR;
    if (way_out == NO_CORRIDOR || way_out == corridor_at(game, call.at))
        return;
    /* One walk earns one reward, though it comes back to every room of the loop in turn. */
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        game->layout.room_states.items[room].left_by = NO_CORRIDOR;
    boon_say(game, call.source, "You complete a loop, so {what} makes your next hit a surprise.");
    boon_grant(game, KIND_POISED);
    boon_vanish(game);
}

void shut_behind(Game *game, HookCall call) {
    const Spot door = spot_at(game, call.at);
    if (door.ground != GROUND_DOOR_OPEN || !is_vacant(game, call.at) || door.item.kind)
        return;
    set_ground(game, call.at, GROUND_DOOR_SHUT);
    if (view_has_company(&game->view))
        boon_say(game, call.source, "{what} shuts the door.");
    run_hooks(game, ON_DOOR_SHUT, call.bearer, NULL, call.at);
}

void gather_pace(Game *game, HookCall call) {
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
