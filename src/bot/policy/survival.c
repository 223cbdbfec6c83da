/* How much danger a bot is in, and what comes before all else: dodging and healing. */
#include "parts.h"

enum { THREAT_RANGE = 7 };

static bool is_threat(const View *view, const Sighting *monster) {
    const bool cannot_reach = sighting_has(monster, TAG_SHORT_REACH) &&
                              view_spot(view, view->at).ground != GROUND_FLOOR &&
                              point_distance(view->at, monster->at) > 1;
    return !monster->sensed && monster->mood == MOOD_HUNTING && !cannot_reach &&
           !is_best_outrun(view, monster) && point_distance(view->at, monster->at) <= THREAT_RANGE;
}

Danger assess_danger(const View *view) {
    const bool calm = view->sighting_count == 0 && !view->sees_marks &&
                      !spot_is_burning(view_spot(view, view->at)) && !is_frostbitten(view);
    Danger danger = {.harm_of_staying = calm ? 0 : preview_of_waiting(view).harm};
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        if (!is_threat(view, monster))
            continue;
        danger.nearest = danger.nearest ? danger.nearest : monster;
        danger.count++;
        danger.toll += (2 * blows_to_kill(view, monster) - 1) * monster->taken / 2;
        danger.favour_rooms |= monster->heavy > 0 && !sighting_has(monster, TAG_BURSTS);
    }
    return danger;
}

bool is_safer(const View *view, const Danger *danger, Command move) {
    return move.type != COMMAND_MOVE ||
           (!view_monster_at(view, point_step(view->at, move.direction)) &&
            harm_of_step(view, move.direction) < max32(1, danger->harm_of_staying));
}

bool heal_if_failing(const View *view, const Danger *danger, Command *command) {
    /* The stairs heal for nothing, so the last few are kept for when they are needed. */
    int32_t stock = 0;
    for (const Item *item = view->hero.pack; item < view->hero.pack + PACK_SLOTS; item++)
        stock += is_healing(kind_info(item->kind)) ? item->count : 0;
    const bool failing = view->health <= danger->harm_of_staying + 2 ||
                         (stock >= SLOT_STACK ? 2 : 4) * view->health <= view->max_health;
    return failing && 3 * view->health <= 2 * view->max_health &&
           use_item(view, is_healing, view->at, command);
}

static Point way_on(const View *view) {
    return view->signs.count ? view->signs.destinations[view->signs.count - 1].waypoint : NOWHERE;
}

bool dodge_marks(const View *view, const Danger *danger, Command *command) {
    const bool must_move = is_unsafe(view, view->at) || is_frostbitten(view);
    if (view_has(view, TAG_ROOTED) || !must_move)
        return false;
    /* Twice the harm, so that nearness to the enemy, or else to the way on, only breaks ties. */
    int32_t least = 2 * danger->harm_of_staying - 2;
    const Point aim = danger->nearest ? danger->nearest->at : way_on(view);
    bool found = false;
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (point_equal(end, NOWHERE))
            continue;
        const bool nears = point_distance(end, aim) < max32(2, point_distance(view->at, aim));
        const int32_t score = 2 * harm_of_step(view, way) - nears;
        if (score < least) {
            least = score;
            found = step(command, way);
        }
    }
    return found;
}

bool stay_alive(const View *view, Command *command) {
    const Danger danger = assess_danger(view);
    return dodge_marks(view, &danger, command) || heal_if_failing(view, &danger, command);
}
