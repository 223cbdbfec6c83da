#include "review/planner/fugitive.h"

#include "game/preview.h"

enum {
    TURNS_A_PLAN = 1000,
    TRUSTED_COMMANDS = 6, /* of a plan that only survives */
    STARTS_OF_A_WALK = 3, /* it stops to ask before wading, waking a room or going round */
};

Fugitive fugitive_new(Planner *planner) {
    return (Fugitive){.planner = planner, .walk = auto_new()};
}

void fugitive_free(Fugitive *fugitive) {
    auto_free(fugitive->walk);
}

static bool is_on_course(const Fugitive *fugitive, const View *view) {
    const Plan *plan = &fugitive->plan;
    const int32_t next = fugitive->followed;
    return next < plan->count && (plan->escapes || next < TRUSTED_COMMANDS) &&
           plan->expected[next - 1] == plan_digest(view) &&
           !preview_of(view, plan->commands[next]).dies;
}

static AutoGoal stairs_goal(const View *view) {
    if (auto_needs_stair_chosen(view))
        return (AutoGoal){.type = AUTO_FOLLOW, .destination = view->signs.count - 1};
    return (AutoGoal){.type = AUTO_STAIRS};
}

static bool walk_to_stairs(Fugitive *fugitive, const View *view, Command *command) {
    *command = (Command){.type = COMMAND_DESCEND};
    if (view_is_on_stairs(view))
        return preview_of(view, *command).leaves;
    fugitive->walking = fugitive->walking && auto_next(fugitive->walk, view, command) == STOP_NONE;
    for (int32_t i = 0; i < STARTS_OF_A_WALK && !fugitive->walking; i++) {
        auto_start(fugitive->walk, view, stairs_goal(view));
        fugitive->walking = auto_next(fugitive->walk, view, command) == STOP_NONE;
    }
    return fugitive->walking;
}

static bool knows_of_a_hunter(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (view->sightings[i].mood == MOOD_HUNTING)
            return true;
    return view->sees_marks;
}

/* A dry run knows nothing of what is unexplored, so the signs lead there. */
static bool is_better_walking(const View *view, const Plan *plan) {
    return !plan->escapes && !knows_of_a_hunter(view);
}

bool fugitive_choose(Fugitive *fugitive, const View *view, Command *command) {
    if (view->phase == PHASE_CHOOSING) {
        *command = (Command){.type = COMMAND_CHOOSE};
        return true;
    }
    if (!is_on_course(fugitive, view)) {
        fugitive->plan.count = fugitive->followed = 0;
        const bool goes_on = fugitive->walking || planner_sees_peace(fugitive->planner, view);
        if (goes_on && !knows_of_a_hunter(view) && walk_to_stairs(fugitive, view, command))
            return true;
        fugitive->walking = false;
        fugitive->plan = planner_plan(fugitive->planner, view, TURNS_A_PLAN);
        if (is_better_walking(view, &fugitive->plan) && walk_to_stairs(fugitive, view, command)) {
            fugitive->plan.count = 0;
            return true;
        }
    }
    *command = fugitive->plan.commands[fugitive->followed++];
    return fugitive->plan.count > 0;
}
