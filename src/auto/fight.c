/* One turn against the nearest monster. */
#include "game/forecast.h"
#include "steps.h"

/* Whether the monster can be attacked from here, at once or after a turn to reload. */
static bool attack(const View *view, const Sighting *monster, Command *command) {
    if (point_distance(view->at, monster->at) == 1) {
        command->direction = direction_towards(view->at, monster->at);
        return true;
    }
    Flight flight;
    const Refusal refusal = view_aim(view, view->hero.weapon.kind, monster->at, &flight);
    if ((refusal != ACCEPTED && refusal != REFUSED_RELOADING) || flight.length == 0 ||
        !point_equal(flight.path[flight.length - 1], monster->at))
        return false;
    *command = (Command){.type = refusal ? COMMAND_WAIT : COMMAND_STRIKE, .target = monster->at};
    return true;
}

enum { BLOWS_WORTH_A_STEP = 2 };

/* A step round a shield, towards its side, if there is one and it would save turns. */
static bool flank(const AutoAction *action, const View *view, const Sighting *monster,
                  Command *command) {
    const int32_t here = way_round(monster, view->at);
    if (!sighting_has(monster, TAG_SHIELDED) || mood_is_unaware(monster->mood) ||
        view_has(view, TAG_ROOTED) || point_distance(view->at, monster->at) != 1 ||
        here > EDGE_OF_FRONT || monster->to_kill <= BLOWS_WORTH_A_STEP)
        return false;
    int32_t best = here;
    for (int32_t side = 0; side < DIRECTIONS; side++) {
        const Direction way = (Direction)side;
        const Point end = view_step_end(view, way);
        if (point_distance(end, monster->at) == 1 && way_round(monster, end) > best &&
            !point_equal(end, NOWHERE) && in_seep(view, end) <= in_seep(view, view->at) &&
            !obstacle_to_step(&action->awareness, view, view->at, way).stop) {
            best = way_round(monster, end);
            command->direction = way;
        }
    }
    return best > here;
}

static bool is_coming(const View *view, const Sighting *monster) {
    const bool kept_home =
        sighting_has(monster, TAG_HOMEBOUND) && view_spot(view, view->at).ground == GROUND_CORRIDOR;
    return monster->mood == MOOD_HUNTING && !kept_home && !sighting_has(monster, TAG_KEEPS_AWAY) &&
           !sighting_has(monster, TAG_HELPLESS);
}

/* Whoever steps up to the other is hit first, so a hunter is let come, unless it does not. */
static bool should_wait(const AutoAction *action, const View *view, Command step) {
    const Sighting *hunter = &view->sightings[0];
    const Stamp last_turn = {view->level.depth, view->turn - 1, view->at};
    const int32_t waits = is_same(action->waited, last_turn) ? action->waits : 0;
    if (!is_coming(view, hunter) || waits > sighting_has(hunter, TAG_SLOW))
        return false;
    Forecast forecast;
    view_forecast(view, step, &forecast);
    return !forecast.could_kill && point_distance(forecast.end, hunter->at) == 1 &&
           view_danger_at(view, view->at) < forecast.worst;
}

static Reason wait_for(AutoAction *action, const View *view, Command *command) {
    action->waits = action->waited.turn == view->turn - 1 ? action->waits + 1 : 1;
    action->waited = now(view);
    *command = (Command){.type = COMMAND_WAIT};
    return (Reason){STOP_NONE, view->sightings[0].kind};
}

/* Of the hunters next to the player, the one that will die soonest; or NULL. */
static const Sighting *weakest_at_hand(const View *view) {
    const Sighting *weakest = NULL;
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count; monster++)
        if (!monster->sensed && monster->mood == MOOD_HUNTING &&
            point_distance(monster->at, view->at) == 1 &&
            (!weakest || monster->to_kill < weakest->to_kill))
            weakest = monster;
    return weakest;
}

/* A player who cannot get off the marked squares may as well fight on. */
Reason step_fight(AutoAction *action, const View *view, Command *command) {
    if (!view_has_company(view))
        return because(STOP_NO_MONSTER);
    const bool on_mark = is_marked(view, view->at);
    if (on_mark && view_can_step_clear(view))
        return because(STOP_MARKED);

    const Sighting *weakest = weakest_at_hand(view);
    if (weakest && (flank(action, view, weakest, command) || attack(view, weakest, command)))
        return because(STOP_NONE);
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++)
        if (flank(action, view, &view->sightings[i], command) ||
            attack(view, &view->sightings[i], command))
            return because(STOP_NONE);
    course_set(&action->course, COURSE_TO_CELL, view->sightings[0].at);
    const Reason reason = course_next(&action->course, view, &command->direction);
    const bool no_worse = on_mark && reason.stop == STOP_MARKED &&
                          !view_hazard_at(view, view_step_end(view, command->direction));
    if (!reason.stop && should_wait(action, view, *command))
        return wait_for(action, view, command);
    return no_worse ? because(STOP_NONE) : reason;
}
