#include "interruptions.h"

#include "game/preview.h"

/* On the way out, pursuers come in and out of sight all the time. */
static bool is_being_left_behind(const Awareness *awareness, const View *view,
                                 const Sighting *monster) {
    return view->falls.begun &&
           point_manhattan(view->at, monster->at) > point_manhattan(awareness->at, monster->at);
}

/* One that is awake is news each time it comes into sight; a sleeper only the first time. */
static bool is_news(const Awareness *awareness, const View *view, const Sighting *monster) {
    if (is_being_left_behind(awareness, view, monster))
        return false;
    const RememberedMonster *before = monsters_recall(&awareness->monsters, view, monster->id);
    if (!before || !before->seen)
        return true;
    if (before->mood == MOOD_ASLEEP || !before->in_sight)
        return monster->mood != MOOD_ASLEEP;
    return before->mood != MOOD_HUNTING && monster->mood == MOOD_HUNTING;
}

static bool is_near_mark(const View *view) {
    EACH_DIRECTION(direction)
        if (is_marked(view, point_step(view->at, direction)))
            return true;
    return is_marked(view, view->at);
}

/* 0 above half health, 1 down to a quarter, 2 down to an eighth, and so on. */
static int32_t halvings(int32_t health, int32_t max_health) {
    int32_t count = 0;
    while (health <= max_health >> (count + 1) && max_health >> count > 0)
        count++;
    return count;
}

/* One who has chosen to wade knows that it stings, and is stopped only as their health halves. */
static bool is_only_wading(const Awareness *awareness, const View *view) {
    return awareness->in_seep && in_seep(view, view->at) && !view_is_in_fight(view) &&
           awareness->health - view->health <= seep_harm(view->level.depth) &&
           halvings(view->health, view->max_health) ==
               halvings(awareness->health, view->max_health);
}

/* Scree is never deadly, so it need not stop a walk either. */
static bool is_only_crawling(const Awareness *awareness, const View *view) {
    return view_spot(view, view->at).cover == KIND_SCREE &&
           awareness->health - view->health <= kind_info(KIND_SCREE)->harm;
}

static Reason news(const Awareness *awareness, const View *view) {
    if (is_near_mark(view))
        return (Reason){.stop = STOP_MARKED};
    /* The corridors have begun to fall, and the rules have just said so. */
    if (view->falls.begun > awareness->escaping)
        return (Reason){.stop = STOP_DONE};
    if (in_seep(view, view->at) > awareness->in_seep)
        return (Reason){.stop = STOP_SEEP};
    if (view->health < awareness->health && !is_only_wading(awareness, view) &&
        !is_only_crawling(awareness, view))
        return (Reason){.stop = STOP_HURT};
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed && is_news(awareness, view, &view->sightings[i]))
            return (Reason){STOP_MONSTER, view->sightings[i].kind};
    return (Reason){.stop = view->wagers_seen > awareness->wagers_seen ? STOP_WAGER : STOP_NONE};
}

Reason awareness_update(Awareness *awareness, const View *view) {
    const Reason reason = news(awareness, view);
    monsters_remember(&awareness->monsters, view);
    awareness->health = view->health;
    awareness->at = view->at;
    awareness->escaping = view->falls.begun;
    awareness->wagers_seen = view->wagers_seen;
    awareness->in_seep = in_seep(view, view->at);
    return reason;
}
