/* A route that is kept from step to step, and planned again only when something crosses it. */
#ifndef AUTO_COURSE_H
#define AUTO_COURSE_H

#include "auto/route.h"
#include "interruptions.h"

/* Each is tried only if the one before finds no way. */
typedef enum {
    DARE_NOTHING, /* but wading out of the Seep */
    DARE_SEEP,
    DARE_ANYTHING, /* to walk up to what is in the way, and name it */
    DARE_COUNT
} Daring;

typedef struct {
    const Awareness *awareness;
    Point target; /* NOWHERE to explore */
    bool in_room; /* exploring stops at the doors, and fetches nothing */
    Daring daring;
    Route route;
    int32_t taken; /* steps of the route */
    Point expected;
    Route to_loot; /* looked for at each step, without giving up the route */

} Course;

void course_free(Course *course);

void course_set(Course *course, const Awareness *awareness, Point target);

/* Gives the next step, or else a reason: STOP_ALREADY_THERE at the goal, STOP_NO_ROUTE, or what is
 * in the way. When exploring, STOP_ONLY_SEEP is one more. */
Reason course_next(Course *course, const View *view, Direction *direction);

/* After STOP_NO_ROUTE: what exploring has left alone, or else STOP_EXPLORED. The route's goal is
 * then beside the nearest such thing. */
Reason course_leftovers(Course *course, const View *view);

/* What keeps an action off a cell. Walls, furniture and the unknown give STOP_BLOCKED. */
Reason obstacle_at(const Awareness *awareness, const View *view, Point at);

/* The same for a step, with any slide that follows it. */
Reason obstacle_to_step(const Awareness *awareness, const View *view, Point from,
                        Direction direction);

#endif
