/* How a bot gets out of a fight: by an item or the stairs. */
#include "parts.h"

enum { PATROL_BERTH = 4, RETREAT_BUDGET = 70 };

/* When the fight looks lost: any way out of it. */
bool retreat(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const int32_t reserve = slot_for(view, is_healing) == NO_SLOT ? 0 : view->max_health / 3;
    const Sighting *monster = danger->nearest;
    if (danger->toll < view->health + reserve || view_has(view, TAG_ROOTED) || !may_leave(view))
        return false;
    return use_item(view, is_decoy, monster->at, command) ||
           (head_for_stairs(bot, view, RETREAT_BUDGET, command) &&
            is_safer(view, danger, *command)) ||
           (may_use(bot, TRICK_GROUND) && danger->count > 1 &&
            use_item(view, is_smoke, monster->at, command));
}

static bool is_clear_of_patrols(const View *view, Point at, const void *context) {
    (void)context;
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (sighting_has(&view->sightings[i], TAG_PATROLS) &&
            point_distance(at, view->sightings[i].at) <= PATROL_BERTH)
            return false;
    return true;
}

/* It soon goes back to its round. */
bool give_way(Bot *bot, const View *view, Command *command) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (sighting_has(&view->sightings[i], TAG_PATROLS) &&
            view->sightings[i].mood == MOOD_HUNTING)
            return head_for(bot, view, is_clear_of_patrols, RETREAT_BUDGET, command) &&
                   !view_monster_at(view, point_step(view->at, command->direction));
    return false;
}
