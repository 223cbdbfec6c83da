#include "lookout.h"

#include <stddef.h>

static const Sighting *with_id(const Sighting *monsters, int32_t count, int32_t id) {
    for (int32_t i = 0; i < count; i++)
        if (monsters[i].id == id && !monsters[i].sensed)
            return &monsters[i];
    return NULL;
}

static bool is_news(const Lookout *lookout, const Sighting *monster) {
    const Sighting *before = with_id(lookout->monsters, lookout->monster_count, monster->id);
    if (!before)
        return true;
    const bool woke = before->mood == MOOD_ASLEEP && monster->mood != MOOD_ASLEEP;
    return woke || (before->mood != MOOD_HUNTING && monster->mood == MOOD_HUNTING);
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

/* Without this memory, a route would turn back to a sleeper each time it went out of sight. */
static bool sleeps_unseen(const View *view, const Sighting *monster) {
    return monster->mood == MOOD_ASLEEP && !(view_spot(view, monster->at).flags & SPOT_VISIBLE) &&
           !with_id(view->sightings, view->sighting_count, monster->id);
}

static void remember_monsters(Lookout *lookout, const View *view) {
    int32_t count = 0;
    for (int32_t i = 0; i < lookout->monster_count; i++)
        if (count + view->sighting_count < MAX_MONSTERS &&
            sleeps_unseen(view, &lookout->monsters[i]))
            lookout->monsters[count++] = lookout->monsters[i];
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed)
            lookout->monsters[count++] = view->sightings[i];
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
