/* Starts an automatic action, and stops it for whatever would stop any of them. */
#include "auto/action.h"

#include "game/preview.h"
#include "steps.h"

#include <stdlib.h>
#include <string.h>

/* Stepping into the Seep takes a second press, once for each goal; exploring never does it. */
static Reason check_wading(AutoAction *action, const View *view) {
    if (action->goal.type == AUTO_EXPLORE)
        return because(STOP_ONLY_SEEP);
    action->will_wade |= is_now(action->warned_of_seep, view);
    action->warned_of_seep = now(view);
    action->awareness.in_seep = action->will_wade; /* so that being in it is no news */
    return because(action->will_wade ? STOP_NONE : STOP_SEEP);
}

static bool may_hold_a_sleeper(const AutoAction *action, const View *view, int32_t room) {
    const MonsterMemory *known = &action->awareness.monsters;
    for (const RememberedMonster *one = known->items; one < known->items + known->count; one++)
        if (mood_is_unaware(one->mood) && view_room_near(view, one->at) == room)
            return true;
    return !view_has_seen_room(view, room);
}

/* Waking a room takes a second press too, once for each room. */
static Reason check_noise(AutoAction *action, const View *view, Point landing) {
    const int32_t room = view_room_near(view, landing);
    if (action->goal.type == AUTO_FIGHT || room >= MAX_ROOMS || action->warned_of_noise[room] ||
        !may_hold_a_sleeper(action, view, room))
        return because(STOP_NONE);
    action->warned_of_noise[room] = true;
    return (Reason){STOP_LOUD, view_spot(view, landing).cover};
}

/* These the player must walk into by hand. */
static Reason check_falls(const View *view, Point landing) {
    const Fall *fall = fall_at(&view->falls, landing);
    if (fall && fall->too_late)
        return because(STOP_FALLING);
    const bool starts_crawl =
        view_spot(view, view->at).cover != KIND_SCREE &&
        cover_grazes(view_spot(view, landing).cover, view->health, view->max_health);
    return because(starts_crawl ? STOP_SCREE : STOP_NONE);
}

static Reason check_step(AutoAction *action, const View *view, Direction direction) {
    const Point landing = view_landing(view, view->at, direction);
    if (view_has(view, TAG_ROOTED))
        return because(STOP_HELD);
    if (check_falls(view, landing).stop)
        return check_falls(view, landing);
    const Reason noise =
        is_loud(view, landing) ? check_noise(action, view, landing) : because(STOP_NONE);
    const bool wades_in = !in_seep(view, view->at) && in_seep(view, landing);
    return !noise.stop && wades_in ? check_wading(action, view) : noise;
}

/* Stepping onto it would have taken it, had the pack had room. Each is worth one stop. */
static bool should_stop_on_prize(AutoAction *action, const View *view) {
    for (int32_t i = 0; i < view->signs.count; i++) {
        const Destination *prize = &view->signs.destinations[i];
        if (prize->type == DESTINATION_PRIZE && point_equal(prize->at, view->at) &&
            !action->stopped_on_prize[i]) {
            action->stopped_on_prize[i] = true;
            return true;
        }
    }
    return false;
}

static Reason interruption(AutoAction *action, const View *view) {
    const Reason news = awareness_update(&action->awareness, view);
    if (action->goal.type == AUTO_FIGHT || view->level.depth != action->last.depth)
        return because(STOP_DONE);
    if (is_now(action->last, view))
        return because(STOP_BLOCKED);
    const bool has_arrived =
        view_is_on_stairs(view) && point_equal(view->at, action->course.target);
    if (news.stop)
        return news.stop == STOP_SEEP && has_arrived ? because(STOP_DONE) : news;
    return threat(view).stop || !should_stop_on_prize(action, view) ? threat(view)
                                                                    : because(STOP_DONE);
}

static Reason check_deadly(const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    return preview.dies ? (Reason){STOP_DEADLY, preview.cause} : because(STOP_NONE);
}

static Reason decide(AutoAction *action, const View *view, Command *command) {
    static Reason (*const steps[])(AutoAction *, const View *, Command *) = {
        [AUTO_EXPLORE] = step_explore, [AUTO_TRAVEL] = step_travel, [AUTO_STAIRS] = step_travel,
        [AUTO_FOLLOW] = step_follow,   [AUTO_RUN] = step_run,       [AUTO_FIGHT] = step_fight,
        [AUTO_DIG] = step_dig,
    };
    if (view->phase != PHASE_PLAYING)
        return done_or(action, because(STOP_BLOCKED));
    Reason reason = action->commands ? interruption(action, view) : because(STOP_NONE);
    if (!reason.stop)
        reason = steps[action->goal.type](action, view, command);
    const Reason deadly = reason.stop ? because(STOP_NONE) : check_deadly(view, *command);
    if (deadly.stop)
        return deadly;
    if (reason.stop || command->type != COMMAND_MOVE || view_foe_ahead(view, command->direction))
        return reason;
    return check_step(action, view, command->direction);
}

AutoAction *auto_new(void) {
    AutoAction *action = memory_new(1, sizeof *action);
    action->course.awareness = &action->awareness;
    return action;
}

void auto_free(AutoAction *action) {
    if (action)
        course_free(&action->course);
    free(action);
}

static int32_t chosen_stair(const View *view) {
    for (int32_t i = 0; i < view->signs.count; i++)
        if (view->signs.destinations[i].chosen)
            return i;
    return NO_DESTINATION;
}

bool auto_needs_stair_chosen(const View *view) {
    return point_equal(view->stairs, NOWHERE) && view->signs.count > 0 && !view->falls.begun &&
           chosen_stair(view) == NO_DESTINATION;
}

static bool is_same_goal(AutoGoal a, AutoGoal b) {
    return a.type == b.type && a.destination == b.destination && point_equal(a.target, b.target);
}

void auto_start(AutoAction *action, const View *view, AutoGoal goal) {
    /* The last stair's sign knows which corridors will stand for long enough. */
    if (goal.type == AUTO_STAIRS && view->falls.begun)
        goal = (AutoGoal){.type = AUTO_FOLLOW, .destination = view->signs.count - 1};
    else if (goal.type == AUTO_STAIRS && chosen_stair(view) != NO_DESTINATION)
        goal = (AutoGoal){.type = AUTO_FOLLOW, .destination = chosen_stair(view)};
    if (view->level.depth != action->last.depth) {
        memset(action->warned_of_last_chance, 0, sizeof action->warned_of_last_chance);
        memset(action->warned_of_noise, 0, sizeof action->warned_of_noise);
        memset(action->stopped_on_prize, 0, sizeof action->stopped_on_prize);
    }
    action->will_wade &= view->level.depth == action->last.depth &&
                         is_same_goal(goal, action->goal) && goal.type != AUTO_FIGHT &&
                         goal.type != AUTO_RUN;
    action->last.depth = view->level.depth;
    const bool goes_on = is_same_goal(goal, action->goal) && is_now(action->paused, view);
    if (!is_same_goal(goal, action->goal))
        action->warned_of_detour = KIND_NONE;
    action->goal = goal;
    action->commands = 0;
    awareness_update(&action->awareness, view);
    if (goes_on && goal.type == AUTO_FOLLOW)
        return;
    const Point target = goal.type == AUTO_TRAVEL   ? goal.target
                         : goal.type == AUTO_STAIRS ? view_nearest_stair(view)
                                                    : NOWHERE;
    action->seeks_chest = false;
    action->leg.destination = NO_DESTINATION;
    course_set(&action->course, goal.type == AUTO_EXPLORE ? COURSE_EXPLORE : COURSE_TO_CELL,
               target);
}

Stop auto_next(AutoAction *action, const View *view, Command *command) {
    *command = (Command){.type = COMMAND_MOVE};
    const Reason reason = decide(action, view, command);
    action->subject = reason.subject;
    action->paused =
        reason.stop > STOP_DONE && reason.stop <= STOP_DETOUR ? now(view) : (Instant){0};
    if (!reason.stop && command->type != COMMAND_FOLLOW) {
        action->commands++;
        action->last = now(view);
    }
    if (reason.stop != STOP_MARKED || !is_marked(&action->awareness, view, view->at))
        return reason.stop;
    return view_can_step_clear(view) ? STOP_ON_MARK : STOP_CORNERED;
}

Kind auto_subject(const AutoAction *action) {
    return action->subject;
}
