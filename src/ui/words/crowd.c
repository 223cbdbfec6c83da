#include "ui/words/crowd.h"

#include "ui/words/cards.h"

#include <string.h>

enum { FEWEST = 3 };

bool is_about_its_doer(const Event *event) {
    return event->type == EVENT_NOTICED || event->type == EVENT_LOST_TRAIL;
}

static bool is_hit(const Event *event) {
    return event->type == EVENT_HIT;
}

static bool is_affliction(const Event *event) {
    return event->type == EVENT_AFFLICTED || event->type == EVENT_AFFLICTED_BRIEFLY;
}

/* A monster of note is always named. */
static bool befalls_one_of_many(const Event *event) {
    const Kind kind = is_about_its_doer(event) ? event->who : event->whom;
    return kind != KIND_PLAYER && category_of(kind) == CATEGORY_MONSTER &&
           !is_met_with_a_moment(kind);
}

static bool read_alike(const Event *a, const Event *b) {
    if (a->type != b->type || !befalls_one_of_many(b))
        return false;
    return !(is_hit(a) || is_affliction(a)) || (a->who == b->who && a->who_elite == b->who_elite &&
                                                a->what == b->what && a->amount == b->amount);
}

/* A second sentence would speak of "it". */
static bool can_be_plural(const Event *event, const char *pattern) {
    if (is_affliction(event))
        return pattern && !strstr(pattern, ". ");
    return is_hit(event) || is_about_its_doer(event) || event->type == EVENT_KILLED;
}

/* A monster that is hit three times is no crowd. */
static bool is_repeat(const Events *events, const Event *event) {
    for (const Event *other = events->items; other < event; other++)
        if (read_alike(event, other) && other->actor == event->actor &&
            point_equal(other->at, event->at))
            return true;
    return false;
}

/* Deaths come after all their causes, and the rest as soon as they begin. */
Crowd crowd_of(const Events *events, const Event *event, const char *pattern) {
    Crowd crowd = {0};
    if (!can_be_plural(event, pattern) || !befalls_one_of_many(event))
        return crowd;
    for (const Event *other = events->items; other < events->items + events->count; other++) {
        if (!read_alike(event, other))
            continue;
        if (is_repeat(events, other))
            return (Crowd){0};
        if (crowd.count++ == 0 || event->type == EVENT_KILLED)
            crowd.speaker = other;
    }
    return crowd.count >= FEWEST ? crowd : (Crowd){0};
}
