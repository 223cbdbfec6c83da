#include "bot/expert/plan.h"

#include "base/rng.h"

#include <stdlib.h>

enum {
    FOE_RANGE = 9,
    GROUP_RANGE = 3,       /* the neighbours of its prey will join in */
    TRIFLE = 2 * POINT,    /* a fight that costs no more is not worth a search */
    THINK_AGAIN_EVERY = 3, /* commands of a plan */
    MOST_SIMULATED = 900,  /* turns in one search */
};

Expert *expert_new(void) {
    Expert *expert = memory_new(1, sizeof *expert);
    expert->run = dry_run_new();
    return expert;
}

void expert_free(Expert *expert) {
    if (!expert)
        return;
    free(expert->run);
    route_free(&expert->route);
    free(expert);
}

static uint64_t digest(uint64_t sum, Point at, int32_t health, int32_t more) {
    return rng_scramble(sum + (uint32_t)(at.x + 128 * (at.y + 32 * health))) + (uint32_t)more;
}

uint64_t view_digest(const View *view) {
    uint64_t sum = digest(0, view->at, view->health, view->turn);
    for (const Sighting *seen = view->sightings;
         seen < view->sightings + view->sighting_count && !seen->sensed; seen++)
        sum = digest(sum, seen->at, seen->health, (int32_t)seen->mood);
    return sum;
}

/* Returns whether there are any. A warden alone is either besieged or walked past. */
static bool choose_foes(Bot *bot, const View *view) {
    bool *is_foe = bot->expert->is_foe, any = false;
    const Sighting *prey = is_escaping(view) ? NULL : pick_prey(bot, view);
    for (int32_t id = 0; id < MAX_ACTORS; id++)
        is_foe[id] = false;
    for (const Sighting *seen = view->sightings; seen < view->sightings + view->sighting_count;
         seen++) {
        const bool hunts = seen->mood == MOOD_HUNTING && (!seen->sensed || seen->winding_up) &&
                           point_distance(seen->at, view->at) <= FOE_RANGE;
        const bool joins = prey && !seen->sensed && !sighting_has(seen, TAG_AVOIDABLE) &&
                           point_distance(seen->at, prey->at) <= GROUP_RANGE;
        is_foe[seen->id] = hunts || joins || seen == prey;
        any |= is_foe[seen->id] && (seen == prey || !sighting_has(seen, TAG_WARDEN));
    }
    return any;
}

static void consider(Bot *bot, const View *view, const Opening *opening) {
    Expert *expert = bot->expert;
    Plan plan;
    play_out(bot, view, opening, expert->plan.cost, &plan);
    if (plan.cost < expert->plan.cost && plan.commands.count > 0)
        expert->plan = plan;
}

/* What is left of the last plan is tried first, so that only a better one replaces it. */
static void search(Bot *bot, const View *view, bool on_course) {
    Expert *expert = bot->expert;
    Opening rest = {.walks_on = expert->plan.walks_on};
    for (int32_t i = expert->followed; on_course && i < expert->plan.commands.count; i++)
        rest.commands.items[rest.commands.count++] = expert->plan.commands.items[i];
    expert->plan.commands.count = expert->followed = expert->simulated = 0;
    expert->plan.cost = INT32_MAX;
    if (rest.commands.count > 0)
        consider(bot, view, &rest);
    consider(bot, view, &(Opening){0});
    if (expert->plan.cost <= TRIFLE)
        return;
    list_openings(bot, view);
    for (int32_t i = 0; i < expert->openings.count &&
                        (expert->simulated < MOST_SIMULATED || expert->plan.cost >= DEATH_COST / 2);
         i++)
        consider(bot, view, &expert->openings.items[i]);
}

bool is_on_course(const Expert *expert, const View *view) {
    return expert->followed < expert->plan.commands.count &&
           expert->plan.expected[expert->followed] == view_digest(view);
}

bool next_command(Expert *expert, Command *command) {
    return expert->followed < expert->plan.commands.count &&
           suggest(command, expert->plan.commands.items[expert->followed++]);
}

bool expert_fight(Bot *bot, const View *view, Command *command) {
    Expert *expert = bot->expert;
    const bool on_course = is_on_course(expert, view);
    if (!choose_foes(bot, view) && !on_course)
        return stay_alive(view, command) ||
               (take_offer(view, COMMAND_ROB, command) && has_free_slot(view));
    if (!on_course || (expert->followed >= THINK_AGAIN_EVERY && view_has_company(view)))
        search(bot, view, on_course);
    return next_command(expert, command);
}

Command expert_vet(Bot *bot, const View *view, Command command) {
    if (view->health == view->max_health || !preview_of(view, command).dies)
        return command;
    choose_foes(bot, view);
    search(bot, view, false);
    next_command(bot->expert, &command);
    return command;
}
