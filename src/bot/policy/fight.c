/* How the bots fight: the first of its habits that applies decides the turn. */
#include "parts.h"

enum { LONGEST_STALL = 8, DOORWAY_BUDGET = 14 };

static bool is_narrow(const View *view, Point at, const void *context) {
    (void)context;
    const Ground ground = view_spot(view, at).ground;
    return (ground == GROUND_CORRIDOR || ground == GROUND_DOOR_OPEN || ground == GROUND_DOORWAY) &&
           !view_monster_at(view, at);
}

static bool is_roomy(const View *view, Point at, const void *context) {
    (void)context;
    return view_spot(view, at).ground == GROUND_FLOOR && !view_monster_at(view, at);
}

/* A doorway against a crowd; a room against anything that marks a line. */
static bool take_ground(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const bool wants_room = danger->favour_rooms || sighting_has(danger->nearest, TAG_SHIELDED) ||
                            danger->nearest->kind == KIND_PLUMBWRIGHT || view_has(view, TAG_SWEEPS);
    const bool has_easy_kill = blows_to_kill(view, danger->nearest) == 1 &&
                               point_distance(view->at, danger->nearest->at) == 1;
    if (view_has(view, TAG_ROOTED) || sighting_has(danger->nearest, TAG_KEEPS_AWAY) ||
        has_easy_kill || bot->stalling >= LONGEST_STALL || (!wants_room && danger->count < 2) ||
        !head_for(bot, view, wants_room ? is_roomy : is_narrow, DOORWAY_BUDGET, command) ||
        !is_safer(view, danger, *command))
        return false;
    bot->stalling++;
    return true;
}

static bool is_best_left(const View *view, const Sighting *monster) {
    const bool has_reach =
        kind_info(view->hero.weapon.kind)->range > kind_info(monster->kind)->radius;
    return sighting_has(monster, TAG_AVOIDABLE) ||
           (sighting_has(monster, TAG_BURSTS) && !has_reach);
}

/* Hits whichever monster in reach stops doing the most harm soonest. */
static bool strike_best(const View *view, bool sure_kill, Command *command) {
    int32_t best = 0;
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const bool left_alone = is_best_outrun(view, monster) ||
                                (monster->mood != MOOD_HUNTING && is_best_left(view, monster));
        const int32_t urgency = 1 + (kind_info(monster->kind)->revives ? 24 : 12) * monster->taken /
                                        blows_to_kill(view, monster);
        const bool fits = !sure_kill || (blows_to_kill(view, monster) == 1 && monster->winding_up);
        if (!monster->sensed && !left_alone && fits && urgency > best &&
            attack(view, monster, command))
            best = urgency;
    }
    return best > 0;
}

/* Whoever steps up to the other is hit first. */
static bool stand_ready(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const Sighting *monster = danger->nearest;
    if (sighting_has(monster, TAG_KEEPS_AWAY) || sighting_has(monster, TAG_HELPLESS) ||
        view->sees_marks || monster->winding_up || bot->stalling >= LONGEST_STALL ||
        (view_spot(view, view->at).flags & SPOT_SEEP))
        return false;
    bot->stalling++;
    return stand(command);
}

static bool advance(Bot *bot, const View *view, const Sighting *monster, Command *command) {
    if (!close_in(bot, view, monster, command))
        return false;
    const Point end = view_landing(view, view->at, command->direction);
    const bool unsafe =
        (view_spot(view, end).flags & ~view_spot(view, view->at).flags & SPOT_MARKED) ||
        spot_is_burning(view_spot(view, end));
    return !unsafe || stand(command);
}

/* One that is about to notice the player is better ambushed; the rest are crept past. */
const Sighting *pick_prey(const Bot *bot, const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const int32_t distance = point_distance(view->at, monster->at);
        const bool cheap = 3 * (blows_to_kill(view, monster) - 1) * monster->taken < view->health &&
                           monster->mood != MOOD_FLEEING;
        const bool in_the_way = distance <= view->tread + 1 || monster->carries.kind ||
                                point_equal(monster->at, bot->quarry);
        if (monster->kind == KIND_PLUMBWRIGHT ||
            (!monster->sensed && cheap && in_the_way && !is_best_left(view, monster)))
            return monster;
    }
    return NULL;
}

bool fight_carefully(Bot *bot, const View *view, Command *command) {
    const Danger danger = assess_danger(view);
    const bool marked = view_spot(view, view->at).flags & SPOT_MARKED;
    const bool ground = may_use(bot, TRICK_GROUND), buries = ground && !view->falls.begun;
    if ((marked && danger.count == 1 && strike_best(view, true, command)) ||
        dodge_marks(view, &danger, command) || (buries && bury(view, command)) ||
        heal_if_failing(view, &danger, command))
        return true;
    if (!danger.nearest) {
        const bool robs = take_offer(view, COMMAND_ROB, command) && has_free_slot(view);
        return robs || strike_best(view, false, command) ||
               (!is_escaping(view) && advance(bot, view, pick_prey(bot, view), command));
    }
    if (use_verb(bot, view, &danger, command))
        return true;
    if (is_escaping(view))
        return use_elements(bot, view, &danger, command) ||
               (ground && bombard(view, &danger, command)) || strike_best(view, false, command);
    return give_way(bot, view, command) || retreat(bot, view, &danger, command) ||
           use_elements(bot, view, &danger, command) ||
           (ground && bombard(view, &danger, command)) ||
           take_ground(bot, view, &danger, command) || strike_best(view, false, command) ||
           pelt(view, &danger, command) || stand_ready(bot, view, &danger, command) ||
           advance(bot, view, danger.nearest, command);
}

bool fight_recklessly(Bot *bot, const View *view, Command *command) {
    const Sighting *nearest = view_has_company(view) ? &view->sightings[0] : NULL;
    return (nearest && attack(view, nearest, command)) || close_in(bot, view, nearest, command);
}

/* As the fight key does, it lets a hunter take the last step. */
bool fight_lazily(Bot *bot, const View *view, Command *command) {
    const Danger danger = assess_danger(view);
    if (stay_alive(view, command))
        return true;
    const Sighting *nearest = view_has_company(view) ? &view->sightings[0] : NULL;
    if (nearest && sighting_has(nearest, TAG_WARDEN) && is_best_outrun(view, nearest))
        return false;
    const bool is_coming =
        nearest && nearest == danger.nearest && point_distance(view->at, nearest->at) == 2;
    return (nearest && attack(view, nearest, command)) ||
           (is_coming && stand_ready(bot, view, &danger, command)) ||
           advance(bot, view, nearest, command);
}
