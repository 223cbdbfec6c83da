#include "interruptions.h"

#include "game/dry_run.h"
#include "game/preview.h"

enum { CLOSE_BY = 6 };

/* On the way out, pursuers come in and out of sight all the time. */
static bool is_being_left_behind(const Awareness *awareness, const View *view,
                                 const Sighting *monster) {
    return view->falls.begun &&
           point_manhattan(view->at, monster->at) > point_manhattan(awareness->at, monster->at);
}

static bool had_company(const Awareness *awareness) {
    for (int32_t i = 0; i < awareness->monsters.count; i++)
        if (awareness->monsters.items[i].in_sight)
            return true;
    return false;
}

/* A walk would otherwise stop for each sleeper in a far crowd, and for a wanderer each time that it
 * passes a door. */
static bool is_more_of_the_same(const Awareness *awareness, const View *view,
                                const Sighting *monster, const RememberedMonster *before) {
    if (point_distance(view->at, monster->at) <= CLOSE_BY || monster->mood == MOOD_HUNTING)
        return false;
    return before && before->seen ? before->mood == monster->mood
                                  : monster->mood == MOOD_ASLEEP && had_company(awareness);
}

/* One that is awake is news each time it comes into sight; a sleeper only the first time. */
static bool is_news(const Awareness *awareness, const View *view, const Sighting *monster) {
    const RememberedMonster *before = monsters_recall(&awareness->monsters, view, monster->id);
    if (is_being_left_behind(awareness, view, monster) ||
        is_more_of_the_same(awareness, view, monster, before))
        return false;
    if (!before || !before->seen)
        return true;
    if (before->mood == MOOD_ASLEEP || !before->in_sight)
        return monster->mood != MOOD_ASLEEP;
    return before->mood != MOOD_HUNTING && monster->mood == MOOD_HUNTING;
}

static bool has_mark(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_MARKED;
}

static bool is_near_mark(const View *view) {
    EACH_DIRECTION(direction)
        if (has_mark(view, point_step(view->at, direction)))
            return true;
    return has_mark(view, view->at);
}

static bool would_suffer_on_mark(const View *view, Command command, Point end) {
    if (point_equal(end, NOWHERE) || !has_mark(view, end))
        return false;
    const Preview preview = preview_of(view, command);
    return !preview_is_harmless(&preview, end);
}

static bool are_marks_harmless(const View *view) {
    if (!view_has_dry_runs(view) || !is_near_mark(view) ||
        would_suffer_on_mark(view, (Command){.type = COMMAND_WAIT}, view->at))
        return false;
    EACH_DIRECTION(way)
        if (would_suffer_on_mark(view, (Command){.type = COMMAND_MOVE, .direction = way},
                                 view_step_end(view, way)))
            return false;
    return true;
}

/* 0 above half health, 1 down to a quarter, 2 down to an eighth, and so on. */
static int32_t halvings(int32_t health, int32_t max_health) {
    int32_t count = 0;
    while (health <= max_health >> (count + 1) && max_health >> count > 0)
        count++;
    return count;
}

static bool has_health_halved(const Awareness *awareness, const View *view) {
    return halvings(view->health, view->max_health) !=
           halvings(awareness->health, view->max_health);
}

/* One who has chosen to wade, or to cross scree, knows that it hurts, and is stopped only as their
 * health halves. */
static bool is_expected_harm(const Awareness *awareness, const View *view) {
    const int32_t harm = awareness->health - view->health;
    const bool wades = awareness->in_seep && in_seep(view, view->at) && !view_is_in_fight(view) &&
                       harm <= seep_harm(view->level.depth);
    const bool crawls =
        view_spot(view, view->at).cover == KIND_SCREE && harm <= kind_info(KIND_SCREE)->harm;
    return (wades || crawls) && !has_health_halved(awareness, view);
}

static Reason news(const Awareness *awareness, const View *view) {
    if (is_near_mark(view) && !awareness->marks_harmless)
        return (Reason){.stop = STOP_MARKED};
    /* The corridors have begun to fall, and the rules have just said so. */
    if (view->falls.begun > awareness->escaping)
        return (Reason){.stop = STOP_DONE};
    if (in_seep(view, view->at) > awareness->in_seep)
        return (Reason){.stop = STOP_SEEP};
    if (view->health < awareness->health && !is_expected_harm(awareness, view))
        return (Reason){.stop = STOP_HURT};
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed && is_news(awareness, view, &view->sightings[i]))
            return (Reason){STOP_MONSTER, view->sightings[i].kind};
    return (Reason){.stop = view->wagers_seen > awareness->wagers_seen ? STOP_WAGER : STOP_NONE};
}

Reason awareness_update(Awareness *awareness, const View *view) {
    awareness->marks_harmless = are_marks_harmless(view);
    const Reason reason = news(awareness, view);
    monsters_remember(&awareness->monsters, view);
    awareness->health = view->health;
    awareness->at = view->at;
    awareness->escaping = view->falls.begun;
    awareness->wagers_seen = view->wagers_seen;
    awareness->in_seep = in_seep(view, view->at);
    return reason;
}
