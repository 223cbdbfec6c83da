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

typedef enum {
    COURSE_TO_CELL,   /* the target; or next to it, if it cannot be stood on */
    COURSE_INTO_ROOM, /* the target or any floor next to it */
    COURSE_EXPLORE,   /* fetching what is worth taking */
    COURSE_SEARCH,    /* this room alone, for as much new ground a step as can be had */
} CourseType;

typedef struct {
    const Awareness *awareness;
    CourseType type;
    Point target; /* NOWHERE when exploring or searching */
    Daring daring;
    Route route;
    int32_t taken; /* steps of the route */
    Point expected;
    Route other; /* for looking elsewhere, without giving up the route */
} Course;

void course_free(Course *course);

void course_set(Course *course, CourseType type, Point target);

/* The nearest cell that passes the test, if a way with nothing on it leads there within so many
 * steps; or else NOWHERE. */
Point course_probe(Course *course, const View *view, GoalTest *test, const void *context,
                   int32_t steps);

/* The monster that the course turns aside for, if that is a long way round or a guess through the
 * unknown; or else KIND_NONE. Ask after course_next has given a step. */
Kind course_detour(Course *course, const View *view);

/* Gives the next step, or else a reason: STOP_ALREADY_THERE at the goal, STOP_NO_ROUTE, or what is
 * in the way. When exploring, STOP_ONLY_SEEP is one more. */
Reason course_next(Course *course, const View *view, Direction *direction);

/* After STOP_NO_ROUTE: what exploring has left alone, or else STOP_EXPLORED. The route's goal is
 * then beside the nearest such thing. */
Reason course_leftovers(Course *course, const View *view);

/* Whether treading there would wake the room. */
bool is_loud(const View *view, Point at);

/* What keeps an action off a cell. Walls, furniture and the unknown give STOP_BLOCKED. */
Reason obstacle_at(const Awareness *awareness, const View *view, Point at);

/* The same for a step, with any slide that follows it. */
Reason obstacle_to_step(const Awareness *awareness, const View *view, Point from,
                        Direction direction);

#endif
