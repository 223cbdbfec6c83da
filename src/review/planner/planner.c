/* Each strategy keeps its few best positions from one turn to the next. */
#include "review/planner/planner.h"

#include "base/memory.h"
#include "base/rng.h"
#include "review/planner/options.h"
#include "review/planner/peace.h"
#include "review/planner/prospects.h"

#include <stdlib.h>

enum { BEAM_WIDTH = 2, BEAM_SIZE = BEAM_WIDTH * STRATEGY_COUNT };

typedef struct {
    DryRun *run;
    Plan plan; /* that leads here */
    int32_t prospects;
} Node;

/* Each strategy has BEAM_WIDTH of the nodes. One with an empty plan is vacant. */
typedef struct {
    Node nodes[BEAM_SIZE];
} Beam;

struct Planner {
    Beam beams[2];
    DryRun *trial, *waiting;
    Situation situation;
    int32_t turns;
};

Planner *planner_new(void) {
    Planner *planner = memory_new(1, sizeof *planner);
    for (int32_t i = 0; i < 2 * BEAM_SIZE; i++)
        planner->beams[i % 2].nodes[i / 2].run = dry_run_new();
    planner->trial = dry_run_new();
    planner->waiting = dry_run_new();
    return planner;
}

void planner_free(Planner *planner) {
    for (int32_t i = 0; i < 2 * BEAM_SIZE; i++)
        free(planner->beams[i % 2].nodes[i / 2].run);
    free(planner->trial);
    free(planner->waiting);
    situation_free(&planner->situation);
    free(planner);
}

int32_t planner_turns(const Planner *planner) {
    return planner->turns;
}

static uint64_t digest(uint64_t sum, int32_t value) {
    return rng_scramble(sum + (uint32_t)value);
}

uint64_t plan_digest(const View *view) {
    uint64_t sum = digest(digest(0, grid_index(view->size, view->at)), view->health);
    sum = digest(sum, view->turn);
    for (int32_t slot = 0; slot <= VERB_SLOT; slot++)
        sum = digest(sum, hero_item(&view->hero, slot).count);
    for (const Sighting *seen = view->sightings;
         seen < view->sightings + view->sighting_count && !seen->sensed; seen++)
        sum = digest(digest(digest(sum, grid_index(view->size, seen->at)), seen->health),
                     (int32_t)seen->mood);
    return sum;
}

static bool is_at_peace(Planner *planner, const DryRun *run) {
    if (!is_calm(dry_run_view(run), dry_run_is_hunted(run)))
        return false;
    dry_run_copy(planner->waiting, run);
    const View *later = dry_run_view(planner->waiting);
    for (int32_t i = 0; i < PEACE_TURNS; i++, planner->turns++) {
        dry_run_apply(planner->waiting, (Command){.type = COMMAND_WAIT});
        if (!is_calm(later, dry_run_is_hunted(planner->waiting)) ||
            later->health < dry_run_view(run)->health)
            return false;
    }
    return true;
}

bool planner_sees_peace(Planner *planner, const View *view) {
    dry_run_start(planner->trial, view);
    return is_at_peace(planner, planner->trial);
}

static uint64_t digest_of(const Plan *plan) {
    return plan->expected[plan->count - 1];
}

/* The trial takes the place of the strategy's worst node, or of one that is the same position. */
static void offer_trial(Planner *planner, Beam *beam, Strategy strategy, const Plan *plan) {
    const int32_t prospects = prospects_of(&planner->situation, planner->trial, strategy);
    Node *const first = &beam->nodes[(ptrdiff_t)strategy * BEAM_WIDTH], *rival = first;
    for (Node *node = first; node < first + BEAM_WIDTH; node++) {
        if (node->plan.count == 0 || digest_of(&node->plan) == digest_of(plan)) {
            rival = node;
            break;
        }
        rival = node->prospects < rival->prospects ? node : rival;
    }
    if (rival->plan.count > 0 && rival->prospects >= prospects)
        return;
    dry_run_copy(rival->run, planner->trial);
    rival->plan = *plan;
    rival->prospects = prospects;
}

/* Tries each option from a node. Of those that escape, `best` keeps the one with most health. */
static void expand(Planner *planner, const Node *node, Beam *next, Node *best) {
    const TurnOptions options = list_options(dry_run_view(node->run));
    const View *view = dry_run_view(planner->trial);
    Plan plan = node->plan;
    plan.count++;
    for (int32_t i = 0; i < options.count; i++) {
        dry_run_copy(planner->trial, node->run);
        planner->turns++;
        if (dry_run_apply(planner->trial, options.items[i]) != ACCEPTED ||
            view->phase != PHASE_PLAYING)
            continue;
        plan.commands[plan.count - 1] = options.items[i];
        plan.expected[plan.count - 1] = plan_digest(view);
        const bool is_healthier = !best->plan.escapes || view->health > best->prospects;
        if (is_healthier &&
            (dry_run_has_left(planner->trial) || is_at_peace(planner, planner->trial))) {
            *best = (Node){.plan = plan, .prospects = view->health};
            best->plan.escapes = true;
        }
        for (Strategy strategy = 0; strategy < STRATEGY_COUNT && !best->plan.escapes; strategy++)
            offer_trial(planner, next, strategy, &plan);
    }
}

static bool is_worth_expanding(const Beam *beam, int32_t index) {
    const Plan *plan = &beam->nodes[index].plan;
    for (int32_t i = 0; i < index && plan->count > 0; i++)
        if (beam->nodes[i].plan.count > 0 && digest_of(&beam->nodes[i].plan) == digest_of(plan))
            return false;
    return plan->count > 0;
}

/* With an exit to make for, running is what may yet succeed; otherwise fighting is. */
static Plan best_survivor(const Planner *planner, const Beam *beam) {
    const Strategy strategy = planner->situation.has_exit ? STRATEGY_RUN : STRATEGY_FIGHT;
    const Node *const first = &beam->nodes[(ptrdiff_t)strategy * BEAM_WIDTH], *best = first;
    for (const Node *node = first; node < first + BEAM_WIDTH; node++)
        best = node->plan.count > 0 && node->prospects > best->prospects ? node : best;
    return best->plan;
}

static void vacate(Beam *beam) {
    for (int32_t i = 0; i < BEAM_SIZE; i++)
        beam->nodes[i].plan.count = 0;
}

Plan planner_plan(Planner *planner, const View *view, int32_t most_turns) {
    const int32_t last_turn = planner->turns + most_turns;
    Node root = {.run = planner->beams[0].nodes[0].run}, best = {0};
    situation_survey(&planner->situation, view);
    dry_run_start(root.run, view);
    Beam *beam = &planner->beams[1];
    vacate(beam);
    expand(planner, &root, beam, &best);
    for (int32_t depth = 2;
         depth <= LONGEST_PLAN && !best.plan.escapes && planner->turns < last_turn; depth++) {
        Beam *next = &planner->beams[depth % 2];
        vacate(next);
        for (int32_t i = 0; i < BEAM_SIZE; i++)
            if (is_worth_expanding(beam, i))
                expand(planner, &beam->nodes[i], next, &best);
        beam = next;
    }
    return best.plan.escapes ? best.plan : best_survivor(planner, beam);
}
