#include "auto/action.h"

#include "course.h"
#include "game/forecast.h"
#include "game/sounding.h"

#include <stdlib.h>
#include <string.h>

/* A place in a run. No two commands that were carried out start from the same one. */
typedef struct {
    int32_t depth, turn;
    Point at;
} Stamp;

struct AutoAction {
    AutoGoal goal;
    Awareness awareness;
    Course course;
    int32_t commands;                   /* given since the start */
    Stamp last;                         /* when the latest was given */
    Stamp warned;                       /* when it last stopped at the edge of the Seep */
    Stamp waited;                       /* when it last waited for a monster */
    int32_t waits;                      /* in a row */
    bool chance_told[MAX_DESTINATIONS]; /* on the level that `last` was on */
    bool seeks_chest;                   /* exploring has nothing else left */
    int32_t stair, stair_depth;         /* the destination that is the stair last followed */
    Kind subject;
};

static Stamp now(const View *view) {
    return (Stamp){view->level.depth, view->turn, view->at};
}

static bool is_same(Stamp a, Stamp b) {
    return a.depth == b.depth && a.turn == b.turn && point_equal(a.at, b.at);
}

static bool is_now(Stamp stamp, const View *view) {
    return is_same(stamp, now(view));
}

static Reason because(Stop stop) {
    return (Reason){.stop = stop};
}

/* Having nowhere further to go needs no words once the player has moved. */
static Reason done_or(const AutoAction *action, Reason reason) {
    return action->commands ? because(STOP_DONE) : reason;
}

/* For where no other way has been looked for. */
static Reason straight_ahead(Reason obstacle) {
    return obstacle.stop == STOP_HAZARD ? (Reason){STOP_HAZARD_AHEAD, obstacle.subject} : obstacle;
}

static Reason threat(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        if (monster->mood == MOOD_HUNTING && point_distance(monster->at, view->at) == 1)
            return (Reason){STOP_THREAT, monster->kind};
    }
    return because(STOP_NONE);
}

enum { LAST_CHANCE_TURNS = 8, LONGEST_LEG = 256 };

static Reason last_chance(AutoAction *action, const View *view) {
    for (int32_t i = 0; i < view->signs.count; i++) {
        const Destination *prize = &view->signs.destinations[i];
        if (!action->chance_told[i] && prize->turns_left != NO_SEEP &&
            destination_is_in_time(prize) && prize->rooms > 0 &&
            prize->turns_left - prize->needs <= LAST_CHANCE_TURNS) {
            action->chance_told[i] = true;
            return (Reason){STOP_LAST_CHANCE, prize->item.kind};
        }
    }
    return because(STOP_NONE);
}

static Reason travel(AutoAction *action, const View *view, Command *command) {
    const Point target = action->course.target;
    if (view_spot(view, target).ground == GROUND_UNKNOWN)
        return because(action->goal.type == AUTO_STAIRS ? STOP_NO_STAIRS : STOP_NO_ROUTE);
    const Reason reason = course_next(&action->course, view, &command->direction);
    if (reason.stop != STOP_ALREADY_THERE)
        return reason;
    if (point_equal(view->at, target))
        return done_or(action, reason);
    const Reason obstacle = obstacle_at(&action->awareness, view, target);
    return obstacle.stop == STOP_BLOCKED ? done_or(action, reason) : straight_ahead(obstacle);
}

/* A waypoint is kept until it is reached: the shortest way there may be back through a door whose
 * signs would turn the walk round. Only falling corridors, or `end`, are cause to give it up. */
static void head_for(AutoAction *action, const View *view, Point waypoint, Point end) {
    const Point target = action->course.target;
    const bool under_way =
        action->commands > 0 && !point_equal(target, NOWHERE) && !point_equal(target, view->at);
    const bool end_is_next = !point_equal(end, NOWHERE) && point_equal(waypoint, end);
    if (under_way && (point_equal(target, end) || !(view->falls.begun || end_is_next)))
        return;
    if (!point_equal(waypoint, target))
        course_set(&action->course, &action->awareness, waypoint);
}

/* Stairs that are very far off are approached from door to door, since a search for the whole way
 * could cover millions of cells. */
static Reason go_to_stairs(AutoAction *action, const View *view, Command *command) {
    const Point stairs = view->stairs, door = view->signs.to_stairs;
    if (view->sandbox && !point_equal(stairs, NOWHERE)) {
        const bool far =
            point_distance(view->at, stairs) > LONGEST_LEG && !point_equal(door, NOWHERE);
        head_for(action, view, far ? door : stairs, stairs);
    }
    return travel(action, view, command);
}

static Reason go_to_chest(AutoAction *action, const View *view, Command *command) {
    const Reason reason = travel(action, view, command);
    return reason.stop == STOP_DONE ? because(STOP_AT_CHEST) : reason;
}

/* Forcing a chest is loud, so even going to one waits to be asked for. */
static Reason leftovers(AutoAction *action, const View *view, Command *command) {
    const Reason reason = course_leftovers(&action->course, view);
    if (reason.stop != STOP_ONLY_CHESTS)
        return reason;
    if (action->course.route.steps.count == 0)
        return because(STOP_AT_CHEST);
    if (action->commands > 0)
        return reason;
    action->seeks_chest = true;
    course_set(&action->course, &action->awareness, action->course.route.goal);
    return go_to_chest(action, view, command);
}

static Reason explore(AutoAction *action, const View *view, Command *command) {
    if (threat(view).stop)
        return threat(view);
    if (view->falls.begun)
        return because(STOP_ESCAPING);
    if (action->seeks_chest)
        return go_to_chest(action, view, command);
    const Reason chance = last_chance(action, view);
    if (chance.stop)
        return chance;
    const Reason reason = course_next(&action->course, view, &command->direction);
    switch (reason.stop) {
    case STOP_ALREADY_THERE:
        *command = (Command){.type = COMMAND_TAKE, .target = view->at};
        return because(is_marked(view, view->at) ? STOP_MARKED : STOP_NONE);
    case STOP_NO_ROUTE:
        return leftovers(action, view, command);
    case STOP_LOCKED:
        return (Reason){STOP_ONLY_LOCKS, reason.subject};
    case STOP_HAZARD:
        return (Reason){STOP_ONLY_HAZARDS, reason.subject};
    default:
        return reason;
    }
}

/* Goes from door to door, and looks round a room in which the next one has yet to be seen. */
static Reason follow(AutoAction *action, const View *view, Command *command) {
    if (action->goal.destination < 0 || action->goal.destination >= view->signs.count)
        return because(STOP_NO_ROUTE);
    const Destination *goal = &view->signs.destinations[action->goal.destination];
    if (goal->fate != FATE_WAITING)
        return goal->fate == FATE_TAKEN ? done_or(action, (Reason){STOP_GONE, goal->item.kind})
                                        : (Reason){STOP_GONE, goal->item.kind};
    head_for(action, view, goal->waypoint, goal->at);
    action->course.in_room = point_equal(action->course.target, NOWHERE);
    if (!action->course.in_room)
        return travel(action, view, command);
    const Reason reason = course_next(&action->course, view, &command->direction);
    return reason.stop == STOP_ALREADY_THERE ? because(STOP_NO_ROUTE) : reason;
}

static Reason dig(AutoAction *action, const View *view, Command *command) {
    Hollow hollow;
    if (action->commands == 0) {
        if (!view_sound_wall(view, action->goal.target, &hollow))
            return because(STOP_NOT_HOLLOW);
        course_set(&action->course, &action->awareness, hollow.stand);
    }
    if (!point_equal(view->at, action->course.target))
        return travel(action, view, command);
    if (!view_sound_wall(view, action->goal.target, &hollow))
        return because(STOP_DONE);
    *command = (Command){.type = COMMAND_USE, .slot = action->goal.slot, .target = hollow.wall};
    return because(STOP_NONE);
}

static bool is_of_interest(Spot spot) {
    return ground_is_door(spot.ground) || spot.ground == GROUND_STAIRS || spot.item.kind ||
           spot_has_chest(spot);
}

/* Whether the run has come alongside something, which it would otherwise leave behind. */
static bool is_passing_something(const AutoAction *action, const View *view) {
    for (int32_t side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        const Point at = point_step(view->at, (Direction)side);
        if (side != (int32_t)action->goal.direction && !point_equal(at, action->last.at) &&
            is_of_interest(view_spot(view, at)))
            return true;
    }
    return false;
}

/* Turns the run the one way that a corridor goes on; false at a fork or an end. */
static bool follow_corridor(AutoAction *action, const View *view) {
    int32_t ways = 0;
    for (int32_t side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        const Point at = point_step(view->at, (Direction)side);
        const bool behind =
            point_manhattan(at, action->last.at) < point_manhattan(view->at, action->last.at);
        if (!behind && ground_is_walkable(view_spot(view, at).ground)) {
            action->goal.direction = (Direction)side;
            ways++;
        }
    }
    return ways == 1;
}

/* A run goes on through a door into a corridor, but waits in the doorway of a room. */
static bool run_goes_on(AutoAction *action, const View *view) {
    const Spot here = view_spot(view, view->at);
    if (here.item.kind || here.ground == GROUND_STAIRS || spot_has_keystone(here))
        return false;
    if (here.ground == GROUND_FLOOR)
        return !is_passing_something(action, view);
    if (!follow_corridor(action, view))
        return false;
    return view_spot(view, point_step(view->at, action->goal.direction)).ground != GROUND_FLOOR;
}

static Reason run(AutoAction *action, const View *view, Command *command) {
    if (action->commands && !run_goes_on(action, view))
        return because(STOP_DONE);
    command->direction = action->goal.direction;
    const Reason reason = obstacle_to_step(&action->awareness, view, view->at, command->direction);
    return reason.stop == STOP_BLOCKED ? done_or(action, reason) : straight_ahead(reason);
}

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
        here > EDGE_OF_FRONT || monster->to_kill.high <= BLOWS_WORTH_A_STEP)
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

/* Stepping into the Seep takes a second press; exploring never does it. */
static Reason check_step(AutoAction *action, const View *view, Direction direction) {
    if (view_has(view, TAG_ROOTED))
        return because(STOP_HELD);
    if (in_seep(view, view->at) || !in_seep(view, view_landing(view, view->at, direction)))
        return because(STOP_NONE);
    if (action->goal.type == AUTO_EXPLORE)
        return because(STOP_ONLY_SEEP);
    const bool warned = is_now(action->warned, view);
    action->warned = now(view);
    return because(warned ? STOP_NONE : STOP_SEEP);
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
            (!weakest || monster->to_kill.high < weakest->to_kill.high))
            weakest = monster;
    return weakest;
}

/* A player who cannot get off the marked squares may as well fight on. */
static Reason fight(AutoAction *action, const View *view, Command *command) {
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
    course_set(&action->course, &action->awareness, view->sightings[0].at);
    const Reason reason = course_next(&action->course, view, &command->direction);
    const bool no_worse = on_mark && reason.stop == STOP_MARKED &&
                          !view_hazard_at(view, view_step_end(view, command->direction));
    if (!reason.stop && should_wait(action, view, *command))
        return wait_for(action, view, command);
    return no_worse ? because(STOP_NONE) : reason;
}

/* Stepping onto it would have taken it, had the pack had room. */
static bool is_on_untaken_prize(const View *view) {
    for (int32_t i = 0; i < view->signs.count; i++) {
        const Destination *prize = &view->signs.destinations[i];
        if (prize->type == DESTINATION_PRIZE && point_equal(prize->at, view->at))
            return true;
    }
    return false;
}

static Reason interruption(AutoAction *action, const View *view) {
    const Reason news = awareness_update(&action->awareness, view);
    if (action->goal.type == AUTO_FIGHT || view->level.depth != action->last.depth)
        return because(STOP_DONE);
    if (is_now(action->last, view))
        return because(STOP_BLOCKED);
    if (news.stop)
        return news;
    return threat(view).stop || !is_on_untaken_prize(view) ? threat(view) : because(STOP_DONE);
}

static Reason deadly(const View *view, Command command) {
    Forecast forecast;
    view_forecast(view, command, &forecast);
    return (Reason){STOP_DEADLY, forecast.cause};
}

static Reason decide(AutoAction *action, const View *view, Command *command) {
    static Reason (*const steps[])(AutoAction *, const View *, Command *) = {
        [AUTO_EXPLORE] = explore, [AUTO_TRAVEL] = travel, [AUTO_STAIRS] = go_to_stairs,
        [AUTO_FOLLOW] = follow,   [AUTO_RUN] = run,       [AUTO_FIGHT] = fight,
        [AUTO_DIG] = dig,
    };
    if (view->phase != PHASE_PLAYING)
        return done_or(action, because(STOP_BLOCKED));
    Reason reason = action->commands ? interruption(action, view) : because(STOP_NONE);
    if (!reason.stop)
        reason = steps[action->goal.type](action, view, command);
    if (!reason.stop && view_could_kill(view, *command))
        return deadly(view, *command);
    if (reason.stop || command->type != COMMAND_MOVE || view_foe_ahead(view, command->direction))
        return reason;
    return check_step(action, view, command->direction);
}

AutoAction *auto_new(void) {
    return memory_new(1, sizeof(AutoAction));
}

void auto_free(AutoAction *action) {
    if (action)
        course_free(&action->course);
    free(action);
}

static bool has_chosen_stair(const AutoAction *action, const View *view) {
    return action->stair_depth == view->level.depth;
}

bool auto_needs_stair_chosen(const AutoAction *action, const View *view) {
    return point_equal(view->stairs, NOWHERE) && view->signs.count > 0 && !view->falls.begun &&
           !has_chosen_stair(action, view);
}

static void note_chosen_stair(AutoAction *action, const View *view, int32_t destination) {
    if (destination < 0 || destination >= view->signs.count ||
        view->signs.destinations[destination].type != DESTINATION_STAIR)
        return;
    action->stair = destination;
    action->stair_depth = view->level.depth;
}

void auto_start(AutoAction *action, const View *view, AutoGoal goal) {
    /* The last stair's sign knows which corridors will stand for long enough. */
    if (goal.type == AUTO_STAIRS && view->falls.begun)
        goal = (AutoGoal){.type = AUTO_FOLLOW, .destination = view->signs.count - 1};
    else if (goal.type == AUTO_STAIRS && has_chosen_stair(action, view))
        goal = (AutoGoal){.type = AUTO_FOLLOW, .destination = action->stair};
    if (goal.type == AUTO_FOLLOW)
        note_chosen_stair(action, view, goal.destination);
    const Point target = goal.type == AUTO_TRAVEL   ? goal.target
                         : goal.type == AUTO_STAIRS ? view_nearest_stair(view)
                                                    : NOWHERE;
    if (view->level.depth != action->last.depth)
        memset(action->chance_told, 0, sizeof action->chance_told);
    action->last.depth = view->level.depth;
    action->goal = goal;
    action->commands = 0;
    action->seeks_chest = false;
    awareness_update(&action->awareness, view);
    course_set(&action->course, &action->awareness, target);
}

Stop auto_next(AutoAction *action, const View *view, Command *command) {
    *command = (Command){.type = COMMAND_MOVE};
    const Reason reason = decide(action, view, command);
    action->subject = reason.subject;
    if (!reason.stop) {
        action->commands++;
        action->last = now(view);
    }
    if (reason.stop != STOP_MARKED || !is_marked(view, view->at))
        return reason.stop;
    return view_can_step_clear(view) ? STOP_ON_MARK : STOP_CORNERED;
}

Kind auto_subject(const AutoAction *action) {
    return action->subject;
}
