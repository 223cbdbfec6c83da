#include "lookout.h"

static bool is_in_sight(const View *view, int32_t id) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (view->sightings[i].id == id && !view->sightings[i].sensed)
            return true;
    return false;
}

/* One that is awake is news each time it comes into sight; a sleeper only the first time. */
static bool is_news(const Lookout *lookout, const Sighting *monster) {
    for (int32_t i = 0; i < lookout->monster_count; i++) {
        const Noted *before = &lookout->monsters[i];
        if (before->id != monster->id)
            continue;
        if (before->mood == MOOD_ASLEEP || !before->in_sight)
            return monster->mood != MOOD_ASLEEP;
        return before->mood != MOOD_HUNTING && monster->mood == MOOD_HUNTING;
    }
    return true;
}

static bool is_near_mark(const View *view) {
    for (int32_t direction = 0; direction < DIRECTIONS; direction++)
        if (is_marked(view, point_step(view->at, (Direction)direction)))
            return true;
    return is_marked(view, view->at);
}

static Reason news(const Lookout *lookout, const View *view) {
    if (is_near_mark(view))
        return (Reason){.stop = STOP_MARKED};
    if (view->seep_risen > lookout->seep_risen || in_seep(view, view->at) > lookout->in_seep)
        return (Reason){.stop = STOP_SEEP};
    if (view->health < lookout->health)
        return (Reason){.stop = STOP_HURT};
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed && is_news(lookout, &view->sightings[i]))
            return (Reason){STOP_MONSTER, view->sightings[i].kind};
    return (Reason){0};
}

/* Without this memory, a route would turn back to a blocked door each time it was out of sight. */
static bool may_be_there_still(const View *view, const Noted *monster) {
    return !(view_spot(view, monster->at).flags & SPOT_VISIBLE) && !is_in_sight(view, monster->id);
}

static void remember_monsters(Lookout *lookout, const View *view) {
    int32_t count = 0;
    for (int32_t i = 0; i < lookout->monster_count; i++) {
        Noted monster = lookout->monsters[i];
        monster.in_sight = false;
        if (count + view->sighting_count < MAX_MONSTERS && may_be_there_still(view, &monster))
            lookout->monsters[count++] = monster;
    }
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *seen = &view->sightings[i];
        if (!seen->sensed)
            lookout->monsters[count++] = (Noted){seen->id, seen->kind, seen->at, seen->mood, true};
    }
    lookout->monster_count = count;
}

Reason lookout_update(Lookout *lookout, const View *view) {
    if (lookout->depth != view->depth)
        lookout->monster_count = 0;
    const Reason reason = news(lookout, view);
    remember_monsters(lookout, view);
    lookout->depth = view->depth;
    lookout->health = view->health;
    lookout->seep_risen = view->seep_risen;
    lookout->in_seep = in_seep(view, view->at);
    return reason;
}

Kind lookout_monster_at(const Lookout *lookout, Point at) {
    for (int32_t i = 0; i < lookout->monster_count; i++)
        if (point_equal(lookout->monsters[i].at, at))
            return lookout->monsters[i].kind;
    return KIND_NONE;
}

int32_t lookout_monster_distance(const Lookout *lookout, Point at) {
    int32_t nearest = INT16_MAX;
    for (int32_t i = 0; i < lookout->monster_count; i++)
        nearest = min32(nearest, point_distance(lookout->monsters[i].at, at));
    return nearest;
}
