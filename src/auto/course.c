#include "course.h"

#include "game/preview.h"

#include <stddef.h>

/* The steps that a walk will add to miss one loud square. */
enum { RUSTLE_COST = 6 };

enum {
    LOOK_AHEAD =
        3, /* steps that are checked before each move, and kept from a monster in the way */
    MONSTER_MARGIN = 3, /* cells round a monster that cost more, the more the nearer */
    ITEM_BUDGET = 30,   /* an item within this is fetched before anything is explored */
    LONG_DETOUR = 16,   /* more steps than the way that a monster bars */
    SEEP_COST = 8,
    FIRE_COST = 6,
    SCREE_COST = 5,
    TOO_LATE_COST = 60,
    UNSEEN_COST = 2,
    /* A target can be seen across a dark room, so unseen cells may be floor if they are this near
     * it, or nearer than the player. */
    DARK_REACH = 24,
};

/* For DARE_ANYTHING: the sooner an obstacle may be gone, the cheaper. */
static const int32_t OBSTACLE_COSTS[STOP_COUNT] = {
    [STOP_MARKED] = 4,  [STOP_IN_THE_WAY] = 12,        [STOP_BOLTED] = 24,
    [STOP_HAZARD] = 60, [STOP_LOCKED] = ROUTE_DEAREST, [STOP_BLOCKED] = ROUTE_BARRED,
};

static Reason barrier_at(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    if (category_of(spot.fixture) == CATEGORY_LOCK)
        return (Reason){STOP_LOCKED, spot.fixture};
    return (Reason){.stop = spot.flags & SPOT_BOLTED ? STOP_BOLTED : STOP_BLOCKED};
}

static Reason obstacle_with(const Awareness *awareness, const View *view, Point at, Kind monster) {
    if (!view_can_enter(view, at))
        return barrier_at(view, at);
    const Kind hazard = view_hazard_at(view, at);
    if (monster)
        return (Reason){STOP_IN_THE_WAY, monster};
    if (hazard)
        return (Reason){STOP_HAZARD, hazard};
    return (Reason){.stop = is_marked(awareness, view, at) ? STOP_MARKED : STOP_NONE};
}

Reason obstacle_at(const Awareness *awareness, const View *view, Point at) {
    return obstacle_with(awareness, view, at, monsters_seen_at(&awareness->monsters, at));
}

/* A monster that is only remembered does not bar a slide into the dark: there is no other way to
 * learn whether it is still there. */
Reason obstacle_to_step(const Awareness *awareness, const View *view, Point from,
                        Direction direction) {
    const Reason first = obstacle_at(awareness, view, point_step(from, direction));
    const Kind struck = view_slide_hits(view, from, direction);
    if (!first.stop && struck)
        return (Reason){STOP_HAZARD, struck};
    if (first.stop)
        return first;
    const Point landing = view_landing(view, from, direction);
    return view_spot(view, landing).flags & SPOT_VISIBLE
               ? obstacle_at(awareness, view, landing)
               : obstacle_with(awareness, view, landing, KIND_NONE);
}

static bool has_target(const Course *course) {
    return course->type == COURSE_TO_CELL || course->type == COURSE_INTO_ROOM;
}

bool is_loud(const View *view, Point at) {
    return kind_has(view_spot(view, at).cover, TAG_RUSTLES) && !view_has(view, TAG_LIGHT_FOOTED);
}

static int32_t cost_of(const View *view, Point at, const void *context) {
    const Course *course = context;
    const bool bold = course->daring == DARE_ANYTHING;
    if (view_spot(view, at).ground == GROUND_UNKNOWN) {
        const int32_t reach = max32(DARK_REACH, point_distance(view->at, course->target));
        const bool near = has_target(course) && point_distance(at, course->target) <= reach;
        return bold && near ? UNSEEN_COST : ROUTE_BARRED;
    }
    if (course->type == COURSE_SEARCH && ground_is_door(view_spot(view, at).ground))
        return ROUTE_BARRED;
    const Reason obstacle = obstacle_at(course->awareness, view, at);
    if (obstacle.stop && !bold)
        return ROUTE_BARRED;
    if (obstacle.stop)
        return obstacle.subject == KIND_FIRE ? FIRE_COST : OBSTACLE_COSTS[obstacle.stop];
    const Fall *fall = fall_at(&view->falls, at);
    if (fall && fall->too_late)
        return TOO_LATE_COST;
    if (view_spot(view, at).cover == KIND_SCREE)
        return SCREE_COST;
    if (!in_seep(view, at))
        return 1 + (is_loud(view, at) ? RUSTLE_COST : 0) +
               max32(0, MONSTER_MARGIN + 1 - monsters_distance(&course->awareness->monsters, at));
    return course->daring != DARE_NOTHING || course->awareness->in_seep ? SEEP_COST : ROUTE_BARRED;
}

static bool is_trap(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    return (spot_has_trap(spot) || kind_has(spot.cover, TAG_FRAGILE)) &&
           !view_has(view, TAG_LIGHT_FOOTED);
}

static bool has_loot(const View *view, Point at) {
    return view_spot(view, at).item.kind && view_would_take(view, at) && !is_trap(view, at);
}

static bool has_dry_loot(const View *view, Point at, const void *context) {
    (void)context;
    return has_loot(view, at) && !in_seep(view, at);
}

static bool is_worth_a_visit(const Course *course, const View *view, Point at) {
    return (course->type == COURSE_EXPLORE && has_loot(view, at)) ||
           (!point_equal(at, view->at) && borders_unknown(view, at) && !is_trap(view, at));
}

static bool is_goal(const View *view, Point at, const void *context) {
    const Course *course = context;
    if (!has_target(course))
        return (course->daring != DARE_NOTHING || !in_seep(view, at)) &&
               is_worth_a_visit(course, view, at);
    const int32_t distance = point_distance(at, course->target);
    if (distance != 1)
        return distance == 0;
    if (course->type == COURSE_INTO_ROOM)
        return ground_is_in_room(view_spot(view, at).ground);
    return obstacle_at(course->awareness, view, course->target).stop != STOP_NONE;
}

static bool find_loot(const Course *course, const View *view, Route *route) {
    const Course timid = {
        .awareness = course->awareness, .type = COURSE_EXPLORE, .daring = DARE_NOTHING};
    const Search loot = {
        .is_goal = has_dry_loot, .cost = cost_of, .context = &timid, .budget = ITEM_BUDGET};
    return course->type == COURSE_EXPLORE && !view->sandbox && route_find(route, view, loot);
}

static bool plan(Course *course, const View *view) {
    const Search search = {.is_goal = is_goal,
                           .cost = cost_of,
                           .context = course,
                           .worth = course->type == COURSE_SEARCH ? unknown_near : NULL};
    course->taken = 0;
    course->daring = DARE_NOTHING;

    if (find_loot(course, view, &course->route))
        return true;
    for (course->daring = DARE_NOTHING; course->daring < DARE_COUNT; course->daring++) {
        if (course->daring == DARE_SEEP && !view->seep_risen)
            continue;
        if (route_find(&course->route, view, search))
            return true;
        if (!course->route.hindered)
            break;
    }
    return false;
}

static Point step_ahead(const Course *course, int32_t ahead) {
    return course->route.steps.items[course->taken + ahead];
}

static int32_t steps_in_view(const Course *course) {
    return min32(LOOK_AHEAD, course->route.steps.count - course->taken);
}

/* A way round marked squares is kept to once they have gone. Otherwise a monster that marks them
 * every other turn would send the player to and fro for ever. */
static bool still_holds(Course *course, const View *view) {
    if (!point_equal(view->at, course->expected) || steps_in_view(course) == 0 ||
        !is_goal(view, course->route.goal, course))
        return false;
    /* Any step may bring an item into sight. */
    if (!has_loot(view, course->route.goal) && find_loot(course, view, &course->other))
        return false;
    for (int32_t i = 0; i < steps_in_view(course); i++) {
        const Point at = step_ahead(course, i);
        if (obstacle_at(course->awareness, view, at).stop ||
            (in_seep(view, at) && course->daring == DARE_NOTHING))
            return false;
    }
    const Direction direction = direction_towards(view->at, step_ahead(course, 0));
    return point_equal(view_landing(view, view->at, direction), step_ahead(course, 0)) &&
           !obstacle_to_step(course->awareness, view, view->at, direction).stop;
}

/* A lock will not have gone by the time it is reached, and a sleeper is best not walked up to. */
static Reason reason_to_stay_back(const Course *course, const View *view) {
    for (int32_t i = 0; course->daring == DARE_ANYTHING && i < course->route.steps.count; i++) {
        const Point at = step_ahead(course, i);
        const Reason reason = obstacle_at(course->awareness, view, at);
        const bool close = i < LOOK_AHEAD && view_spot(view, at).flags & SPOT_VISIBLE;
        if (reason.stop == STOP_LOCKED || (reason.stop == STOP_IN_THE_WAY && close))
            return reason;
    }
    return (Reason){0};
}

static Reason plan_again(Course *course, const View *view) {
    if (!plan(course, view))
        return (Reason){.stop = STOP_NO_ROUTE};
    if (course->route.steps.count == 0)
        return (Reason){.stop = STOP_ALREADY_THERE};
    if (course->type == COURSE_EXPLORE && course->daring == DARE_SEEP &&
        !course->awareness->in_seep)
        return (Reason){.stop = STOP_ONLY_SEEP};
    return reason_to_stay_back(course, view);
}

void course_free(Course *course) {
    route_free(&course->route);
    route_free(&course->other);
}

void course_set(Course *course, CourseType type, Point target) {
    course->type = type;
    course->target = target;
    course->expected = NOWHERE;
}

Reason course_next(Course *course, const View *view, Direction *direction) {
    const Reason reason = still_holds(course, view) ? (Reason){0} : plan_again(course, view);
    course->expected = NOWHERE;
    if (reason.stop)
        return reason;
    course->expected = step_ahead(course, 0);
    course->taken++;
    *direction = direction_towards(view->at, course->expected);
    return obstacle_to_step(course->awareness, view, view->at, *direction);
}

typedef struct {
    Course course; /* first, so that cost_of can read it */
    GoalTest *test;
    const void *context;
} Probe;

static bool passes_probe(const View *view, Point at, const void *context) {
    const Probe *probe = context;
    return probe->test(view, at, probe->context);
}

Point course_probe(Course *course, const View *view, GoalTest *test, const void *context,
                   int32_t steps) {
    const Probe probe = {{.awareness = course->awareness, .daring = DARE_SEEP}, test, context};
    const Search search = {.is_goal = passes_probe, .cost = cost_of, .context = &probe};
    const bool found = route_find(&course->other, view, search);
    return found && course->other.steps.count <= steps ? course->other.goal : NOWHERE;
}

static Kind first_monster_on(const Course *course, const Route *route) {
    Kind monster = KIND_NONE;
    for (int32_t i = 0; !monster && i < route->steps.count; i++)
        monster = monsters_seen_at(&course->awareness->monsters, route->steps.items[i]);
    return monster;
}

Kind course_detour(Course *course, const View *view) {
    if (!has_target(course) || course->taken > 1 || course->awareness->monsters.count == 0 ||
        first_monster_on(course, &course->route))
        return KIND_NONE;
    const Awareness alone = {.in_seep = course->awareness->in_seep};
    const Course direct = {.awareness = &alone, .type = course->type, .target = course->target};
    if (!route_find(&course->other, view,
                    (Search){.is_goal = is_goal, .cost = cost_of, .context = &direct}))
        return KIND_NONE;
    const int32_t further = course->route.steps.count - course->other.steps.count;
    return further > LONG_DETOUR || course->daring == DARE_ANYTHING
               ? first_monster_on(course, &course->other)
               : KIND_NONE;
}

static Kind bait_beside(const View *view, Point at) {
    EACH_DIRECTION(way)
        if (is_trap(view, point_step(at, way)) && view_would_take(view, point_step(at, way)))
            return view_spot(view, point_step(at, way)).item.kind;
    return KIND_NONE;
}

static bool is_by_chest(const View *view, Point at, const void *context) {
    (void)context;
    Direction way;
    return find_chest(view, at, &way);
}

static bool is_by_bait(const View *view, Point at, const void *context) {
    (void)context;
    return bait_beside(view, at) != KIND_NONE;
}

static bool can_reach(Course *course, const View *view, GoalTest *is_there) {
    course->daring = DARE_SEEP;
    return route_find(&course->route, view,
                      (Search){.is_goal = is_there, .cost = cost_of, .context = course});
}

Reason course_leftovers(Course *course, const View *view) {
    if (view->sandbox)
        return (Reason){.stop = STOP_EXPLORED};
    if (can_reach(course, view, is_by_chest))
        return (Reason){.stop = STOP_ONLY_CHESTS};
    if (can_reach(course, view, is_by_bait))
        return (Reason){STOP_ONLY_BAIT, bait_beside(view, course->route.goal)};
    return (Reason){.stop = STOP_EXPLORED};
}
