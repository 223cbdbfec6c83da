#include "bot/chore.h"

#include "bot/danger.h"
#include "course.h"

#include <stdlib.h>

/* A place in a run. No two commands that were carried out start from the same one. */
typedef struct {
    int32_t depth, turn;
    Point at;
} Stamp;

struct Chore {
    Errand errand;
    Lookout lookout;
    Course course;
    int32_t commands; /* given since the start */
    Stamp last;       /* when the latest was given */
    Stamp warned;     /* when it last stopped at the edge of the Seep */
    Kind subject;
};

static Stamp now(const View *view) {
    return (Stamp){view->depth, view->turn, view->at};
}

static bool is_now(Stamp stamp, const View *view) {
    return stamp.depth == view->depth && stamp.turn == view->turn &&
           point_equal(stamp.at, view->at);
}

static Reason because(Stop stop) {
    return (Reason){.stop = stop};
}

/* Having nowhere further to go needs no words once the player has moved. */
static Reason done_or(const Chore *chore, Reason reason) {
    return chore->commands ? because(STOP_DONE) : reason;
}

static Reason threat(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        if (monster->mood == MOOD_HUNTING && point_distance(monster->at, view->at) == 1)
            return (Reason){STOP_THREAT, monster->kind};
    }
    return because(STOP_NONE);
}

static Reason explore(Chore *chore, const View *view, Command *command) {
    if (threat(view).stop)
        return threat(view);
    const Reason reason = course_next(&chore->course, view, &command->direction);
    switch (reason.stop) {
    case STOP_ALREADY_THERE:
        *command = (Command){.type = COMMAND_TAKE, .target = view->at};
        return because(is_marked(view, view->at) ? STOP_MARKED : STOP_NONE);
    case STOP_NO_ROUTE:
        return because(course_reaches_chest(&chore->course, view) ? STOP_ONLY_CHESTS
                                                                  : STOP_EXPLORED);
    case STOP_LOCKED:
        return (Reason){STOP_ONLY_LOCKS, reason.subject};
    case STOP_HAZARD:
        return (Reason){STOP_ONLY_HAZARDS, reason.subject};
    default:
        return reason;
    }
}

static Reason travel(Chore *chore, const View *view, Command *command) {
    const Point target = chore->course.target;
    if (view_spot(view, target).ground == GROUND_UNKNOWN)
        return because(chore->errand.type == ERRAND_STAIRS ? STOP_NO_STAIRS : STOP_NO_ROUTE);
    const Reason reason = course_next(&chore->course, view, &command->direction);
    if (reason.stop != STOP_ALREADY_THERE)
        return reason;
    if (point_equal(view->at, target))
        return done_or(chore, reason);
    const Reason obstacle = obstacle_at(&chore->lookout, view, target);
    return obstacle.stop == STOP_BLOCKED ? done_or(chore, reason) : obstacle;
}

static bool is_of_interest(Spot spot) {
    return ground_is_door(spot.ground) || spot.ground == GROUND_STAIRS || spot.item ||
           spot.fixture == KIND_CHEST;
}

/* Whether the run has come alongside something, which it would otherwise leave behind. */
static bool is_passing_something(const Chore *chore, const View *view) {
    for (int32_t side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        const Point at = point_step(view->at, (Direction)side);
        if (side != (int32_t)chore->errand.direction && !point_equal(at, chore->last.at) &&
            is_of_interest(view_spot(view, at)))
            return true;
    }
    return false;
}

/* Turns the run the one way that a corridor goes on; false at a fork or an end. */
static bool follow_corridor(Chore *chore, const View *view) {
    int32_t ways = 0;
    for (int32_t side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        const Point at = point_step(view->at, (Direction)side);
        const bool behind =
            point_manhattan(at, chore->last.at) < point_manhattan(view->at, chore->last.at);
        if (!behind && ground_is_walkable(view_spot(view, at).ground)) {
            chore->errand.direction = (Direction)side;
            ways++;
        }
    }
    return ways == 1;
}

/* A run goes on through a door into a corridor, but waits in the doorway of a room. */
static bool run_goes_on(Chore *chore, const View *view) {
    const Spot here = view_spot(view, view->at);
    if (here.item || here.ground == GROUND_STAIRS || here.fixture == KIND_KEYSTONE)
        return false;
    if (here.ground == GROUND_FLOOR)
        return !is_passing_something(chore, view);
    if (!follow_corridor(chore, view))
        return false;
    return view_spot(view, point_step(view->at, chore->errand.direction)).ground != GROUND_FLOOR;
}

static Reason run(Chore *chore, const View *view, Command *command) {
    if (chore->commands && !run_goes_on(chore, view))
        return because(STOP_DONE);
    command->direction = chore->errand.direction;
    const Reason reason = obstacle_to_step(&chore->lookout, view, view->at, command->direction);
    return reason.stop == STOP_BLOCKED ? done_or(chore, reason) : reason;
}

/* Whether the monster can be attacked from here, at once or after a turn to reload. */
static bool attack(const View *view, const Sighting *monster, Command *command) {
    if (point_distance(view->at, monster->at) == 1) {
        command->direction = direction_towards(view->at, monster->at);
        return true;
    }
    Flight flight;
    const Refusal refusal = view_aim(view, view->hero.weapon, monster->at, &flight);
    if ((refusal != ACCEPTED && refusal != REFUSED_RELOADING) || flight.length == 0 ||
        !point_equal(flight.path[flight.length - 1], monster->at))
        return false;
    *command = (Command){.type = refusal ? COMMAND_WAIT : COMMAND_STRIKE, .target = monster->at};
    return true;
}

/* Stepping into the Seep takes a second press; exploring never does it. */
static Reason check_step(Chore *chore, const View *view, Direction direction) {
    if (view->held)
        return because(STOP_HELD);
    if (in_seep(view, view->at) || !in_seep(view, view_landing(view, view->at, direction)))
        return because(STOP_NONE);
    if (chore->errand.type == ERRAND_EXPLORE)
        return because(STOP_ONLY_SEEP);
    const bool warned = is_now(chore->warned, view);
    chore->warned = now(view);
    return because(warned ? STOP_NONE : STOP_SEEP);
}

static bool is_frail(const View *view) {
    return view->health <= worst_at(view, view->at) && view->health < view->max_health;
}

/* A player who cannot get off the marked squares may as well fight on, if not frail. */
static Reason fight(Chore *chore, const View *view, Command *command) {
    if (!view_has_company(view))
        return because(STOP_NO_MONSTER);
    const bool on_mark = is_marked(view, view->at);
    if (on_mark && can_step_clear(view))
        return because(STOP_MARKED);
    if (is_frail(view))
        return because(STOP_FRAIL);
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++)
        if (attack(view, &view->sightings[i], command))
            return because(STOP_NONE);
    course_set(&chore->course, &chore->lookout, view->sightings[0].at);
    const Reason reason = course_next(&chore->course, view, &command->direction);
    const bool no_worse = on_mark && reason.stop == STOP_MARKED &&
                          !hazard_at(view, step_end(view, command->direction));
    return no_worse ? because(STOP_NONE) : reason;
}

static Reason interruption(Chore *chore, const View *view) {
    const Reason news = lookout_update(&chore->lookout, view);
    if (chore->errand.type == ERRAND_FIGHT || view->depth != chore->last.depth)
        return because(STOP_DONE);
    if (is_now(chore->last, view))
        return because(STOP_BLOCKED);
    return news.stop ? news : threat(view);
}

static Reason decide(Chore *chore, const View *view, Command *command) {
    static Reason (*const errands[])(Chore *, const View *, Command *) = {
        [ERRAND_EXPLORE] = explore, [ERRAND_TRAVEL] = travel, [ERRAND_STAIRS] = travel,
        [ERRAND_RUN] = run,         [ERRAND_FIGHT] = fight,
    };
    if (view->phase != PHASE_PLAYING)
        return done_or(chore, because(STOP_BLOCKED));
    Reason reason = chore->commands ? interruption(chore, view) : because(STOP_NONE);
    if (!reason.stop)
        reason = errands[chore->errand.type](chore, view, command);
    if (reason.stop || command->type != COMMAND_MOVE ||
        view_monster_at(view, point_step(view->at, command->direction)))
        return reason;
    return check_step(chore, view, command->direction);
}

Chore *chore_new(void) {
    return memory_new(1, sizeof(Chore));
}

void chore_free(Chore *chore) {
    if (chore)
        route_free(&chore->course.route);
    free(chore);
}

void chore_start(Chore *chore, const View *view, Errand errand) {
    const Point target = errand.type == ERRAND_TRAVEL   ? errand.target
                         : errand.type == ERRAND_STAIRS ? view->stairs
                                                        : NOWHERE;
    chore->errand = errand;
    chore->commands = 0;
    lookout_update(&chore->lookout, view);
    course_set(&chore->course, &chore->lookout, target);
}

Stop chore_next(Chore *chore, const View *view, Command *command) {
    *command = (Command){.type = COMMAND_MOVE};
    const Reason reason = decide(chore, view, command);
    chore->subject = reason.subject;
    if (!reason.stop) {
        chore->commands++;
        chore->last = now(view);
    }
    return reason.stop == STOP_MARKED && is_marked(view, view->at) ? STOP_ON_MARK : reason.stop;
}

Kind chore_subject(const Chore *chore) {
    return chore->subject;
}
