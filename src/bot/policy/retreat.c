/* How a bot gets out of a fight: by a door, an item, its verb or the stairs. */
#include "parts.h"

enum { PATROL_BERTH = 4, FLIGHT_BUDGET = 70 };

/* Wedges, or at least shuts, a door that stands between the player and a pursuer. */
static bool shut_out(const View *view, const Sighting *pursuer, Command *command) {
    Command shut;
    if (!take_offer(view, COMMAND_SHUT, &shut) ||
        view_spot(view, shut.target).lintel == LINTEL_WAY_ON ||
        view_spot(view, view->at).ground != GROUND_FLOOR ||
        view_spot(view, pursuer->at).ground != GROUND_CORRIDOR)
        return false;
    return use_item(view, is_wedge, shut.target, command) || suggest(command, shut);
}

static bool get_clear(const View *view, const Danger *danger, Command *command) {
    const Point monster = danger->nearest->at;
    if (point_distance(view->at, monster) > 1)
        return false;
    return (point_distance(view->last_doorway, monster) > PATROL_BERTH &&
            use_item(view, is_recall, view->at, command)) ||
           (!sighting_has(danger->nearest, TAG_MASSIVE) &&
            use_item(view, is_shove, monster, command));
}

/* When the fight looks lost: any way out of it. */
bool retreat(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const int32_t reserve = slot_for(view, is_healing) == NO_SLOT ? 0 : view->max_health / 3;
    const Sighting *monster = danger->nearest;
    if (danger->toll < view->health + reserve || view_has(view, TAG_ROOTED) || !may_leave(view))
        return false;
    return use_item(view, is_decoy, monster->at, command) || get_clear(view, danger, command) ||
           (may_use(bot, TRICK_GROUND) && shut_out(view, monster, command)) ||
           (head_for_stairs(bot, view, FLIGHT_BUDGET, command) &&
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
            return head_for(bot, view, is_clear_of_patrols, FLIGHT_BUDGET, command) &&
                   !view_monster_at(view, point_step(view->at, command->direction));
    return false;
}

static bool is_by_shut_door(const View *view, Point at, const void *context) {
    (void)context;
    EACH_STRAIGHT_DIRECTION(way) {
        const Spot spot = view_spot(view, point_step(at, way));
        if (spot.ground == GROUND_DOOR_SHUT && !spot.fixture)
            return true;
    }
    return false;
}

static bool slip_away(Bot *bot, const View *view, const Danger *danger, Command *command) {
    if (3 * danger->toll < view->health)
        return false;
    EACH_DIRECTION(way) {
        const Point door = point_step(view->at, way);
        if (view_spot(view, door).ground == GROUND_DOOR_SHUT &&
            point_manhattan(view_past_door(view, door), danger->nearest->at) >
                point_manhattan(view->at, danger->nearest->at) &&
            use_slot(view, VERB_SLOT, door, command))
            return true;
    }
    return bot->stalling++ < DOOR_BUDGET &&
           head_for(bot, view, is_by_shut_door, DOOR_BUDGET, command) &&
           is_safer(view, danger, *command);
}

bool give_the_slip(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const Sighting *hunter = danger->nearest;
    return danger->toll >= WORTH_A_VERB && !sighting_has(hunter, TAG_TRACKS) &&
           has_verb(bot, view, KIND_THIEF) && slip_away(bot, view, danger, command);
}
