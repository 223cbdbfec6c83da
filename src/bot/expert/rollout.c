/* Playing an opening forward to the end of its fight, and adding up the cost. */
#include "bot/expert/plan.h"

enum {
    TURN_COST = 1,
    ESCAPE_TURN_COST = POINT, /* with the corridors falling */
    PATIENCE = 8,
    LOST_AFTER = 4,        /* quiet turns with no foe in sight */
    LEFT_BEHIND_SHARE = 3, /* of its cost, for a foe that has been lost so */
};

typedef struct {
    Bot *bot;
    const View *start, *now;
    const Actor *actors;
    bool is_foe[MAX_ACTORS]; /* and has not been killed */
    int32_t spent;           /* on all but health */
    int32_t quiet;           /* turns for which no foe has come nearer or been hurt */
} Rollout;

/* It falls if a foe is hurt, is killed or comes nearer, or if the player is hurt. */
static int32_t fight_measure(const Rollout *rollout) {
    int32_t sum = rollout->now->health;
    for (int32_t id = 1; id < MAX_ACTORS; id++)
        if (rollout->is_foe[id])
            sum += rollout->actors[id].health +
                   point_distance(rollout->actors[id].at, rollout->now->at);
    return sum;
}

static bool is_over(const Rollout *rollout) {
    if (rollout->quiet >= LOST_AFTER && !view_has_company(rollout->now))
        return true;
    for (const Sighting *seen = rollout->start->sightings;
         seen < rollout->start->sightings + rollout->start->sighting_count; seen++) {
        const Actor *foe = &rollout->actors[seen->id];
        if (rollout->is_foe[seen->id] &&
            (foe->mood == MOOD_HUNTING || view_monster_at(rollout->now, foe->at)))
            return false;
    }
    return !view_is_in_fight(rollout->now);
}

static bool take_turn(Rollout *rollout, Command command, bool is_free, Plan *plan) {
    Expert *expert = rollout->bot->expert;
    const int32_t cost = cost_of_command(rollout->now, command), before = fight_measure(rollout);
    plan->expected[plan->commands.count] = view_digest(rollout->now);
    expert->simulated++;
    if (dry_run_apply(expert->run, command) != ACCEPTED)
        return false;
    plan->commands.items[plan->commands.count++] = command;
    rollout->spent += cost + (is_free                       ? 0
                              : rollout->start->falls.begun ? ESCAPE_TURN_COST
                                                            : TURN_COST);
    const Events *events = dry_run_events(expert->run);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->type == EVENT_KILLED)
            rollout->is_foe[event->actor] = false;
    rollout->quiet = fight_measure(rollout) < before ? 0 : rollout->quiet + 1;
    return true;
}

/* Whatever has been woken, or has come of a split, counts as if it had been seen from the start. */
static int32_t cost_of_survivors(const Rollout *rollout, bool walks_on) {
    const View *start = rollout->start, *now = rollout->now;
    int32_t cost = 0;
    for (int32_t i = 0; i < start->sighting_count; i++) {
        const Actor *foe = &rollout->actors[start->sightings[i].id];
        const bool lost = walks_on && !mood_is_unaware(start->sightings[i].mood) &&
                          (rollout->quiet >= LOST_AFTER || foe->mood != MOOD_HUNTING) &&
                          !view_monster_at(now, foe->at);
        if (rollout->is_foe[start->sightings[i].id])
            cost +=
                cost_of_survivor(start, &start->sightings[i], foe) / (lost ? LEFT_BEHIND_SHARE : 1);
    }
    for (const Sighting *seen = now->sightings; seen < now->sightings + now->sighting_count; seen++)
        if (!rollout->is_foe[seen->id] && seen->mood == MOOD_HUNTING && !seen->sensed)
            cost += cost_of_survivor(start, seen, &rollout->actors[seen->id]);
    /* The longer that a fight has been put off, the less it helps to put it off again. */
    return cost + cost * rollout->bot->deadlock / PATIENCE;
}

static int32_t cost_so_far(const Rollout *rollout) {
    return rollout->spent + cost_of_health(rollout->start, rollout->now);
}

static int32_t final_cost(const Rollout *rollout, const Plan *plan) {
    if (dry_run_has_left(rollout->bot->expert->run))
        return cost_so_far(rollout) + cost_of_leaving(rollout->bot, rollout->start);
    const int32_t survivors = cost_of_survivors(rollout, plan->walks_on);
    if (rollout->now->phase == PHASE_DEAD)
        return DEATH_COST - 5 * POINT * plan->commands.count + survivors / 4;
    /* What is left to fight is the worse if it could be fatal. */
    return cost_so_far(rollout) + survivors + max32(0, survivors - POINT * rollout->now->health);
}

void play_out(Bot *bot, const View *view, const Opening *opening, int32_t limit, Plan *plan) {
    Expert *expert = bot->expert;
    dry_run_start(expert->run, view);
    Rollout rollout = {.bot = bot,
                       .start = view,
                       .now = dry_run_view(expert->run),
                       .actors = dry_run_actors(expert->run)};
    for (int32_t id = 0; id < MAX_ACTORS; id++)
        rollout.is_foe[id] = expert->is_foe[id];
    plan->commands.count = 0;
    plan->walks_on = opening->walks_on;
    plan->cost = INT32_MAX;
    for (int32_t i = 0;
         i < LONGEST_PLAN && rollout.now->phase == PHASE_PLAYING && !dry_run_has_left(expert->run);
         i++) {
        const bool opens = i < opening->commands.count;
        if (!opens && i > 0 && (is_over(&rollout) || (opening->walks_on && view->falls.begun)))
            break;
        const Command command = opens ? opening->commands.items[i]
                                      : brawl(bot, rollout.now, opening->holds, rollout.quiet);
        if (!take_turn(&rollout, command, opens && opening->walks_on, plan)) {
            if (i == 0)
                return;
            break;
        }
        if (cost_so_far(&rollout) >= limit)
            return;
    }
    plan->cost = final_cost(&rollout, plan);
}
