#include "game/preview.h"

#include "game/dry_run/state.h"

static void add_outcome(Preview *preview, const Sighting *monster, bool is_ally) {
    preview->outcomes[preview->outcome_count++] =
        (Outcome){.monster = monster, .is_ally = is_ally, .end = monster->at};
}

/* NULL for the player, and for a monster that has only just come to be. */
static Outcome *living_outcome(Preview *preview, int32_t id) {
    for (Outcome *outcome = preview->outcomes; outcome < preview->outcomes + preview->outcome_count;
         outcome++)
        if (outcome->monster->id == id && !outcome->killed)
            return outcome;
    return NULL;
}

static bool is_blow(const Event *event) {
    return event->type == EVENT_HIT || event->type == EVENT_AMBUSH;
}

static bool is_affliction(const Event *event) {
    return event->type == EVENT_AFFLICTED || event->type == EVENT_AFFLICTED_BRIEFLY;
}

static Deed deed_of(const Event *event) {
    switch (event->type) {
    case EVENT_HIT:
        return event->whom == KIND_PLAYER      ? DEED_HITS
               : event->actor != event->acting ? DEED_HITS_OTHER
                                               : DEED_NOTHING;
    case EVENT_WINDUP:
    case EVENT_CORNERED:
        return DEED_MARKS;
    case EVENT_MISSED:
        return DEED_MISSES;
    case EVENT_NOTICED:
        return event->actor == event->acting ? DEED_NOTICES : DEED_NOTHING;
    case EVENT_LOST_TRAIL:
        return DEED_GIVES_UP;
    case EVENT_AFFLICTED:
        return event->whom == KIND_PLAYER ? DEED_SPECIAL : DEED_NOTHING;
    case EVENT_SAID:
        return event->who ? DEED_SPECIAL : DEED_NOTHING;
    case EVENT_DRAGGED:
    case EVENT_SHRIEK:
    case EVENT_BOLTED:
    case EVENT_RAISED:
    case EVENT_COLLAPSE:
        return DEED_SPECIAL;
    default:
        return DEED_NOTHING;
    }
}

/* What it does in the turns that the player loses is no part of its next move. */
static void note_deed(Preview *preview, const Event *event) {
    Outcome *outcome = preview->loses_turns ? NULL : living_outcome(preview, event->acting);
    if (!outcome)
        return;
    const Deed deed = deed_of(event);
    if (deed > outcome->deed) {
        const Outcome *victim = living_outcome(preview, event->actor);
        outcome->deed = deed;
        outcome->event = *event;
        outcome->hits_ally = deed == DEED_HITS_OTHER && victim && victim->is_ally;
    }
    outcome->deals += deed == DEED_HITS ? event->amount : 0;
    if (deed == DEED_HITS && event->who != outcome->monster->kind) {
        outcome->sets_off_harm += event->amount;
        outcome->sets_off = event->who;
    }
    if (event->type == EVENT_STOLE && event->whom == KIND_PLAYER)
        outcome->steals = event->what;
}

static void note_victim(Preview *preview, const Event *event) {
    Outcome *outcome = living_outcome(preview, event->actor);
    if (!outcome)
        return;
    if (is_blow(event)) {
        outcome->harm += event->amount;
        outcome->harm_by_player += event->players_doing ? event->amount : 0;
    } else if (is_affliction(event)) {
        outcome->status = event->what;
    } else if (event->type == EVENT_KILLED) {
        outcome->killed = true;
        outcome->end = event->at;
    }
}

static void note_player(Preview *preview, const Event *event, int32_t *heaviest) {
    if (is_affliction(event))
        preview->status = event->what;
    if (event->players_doing && is_affliction(event))
        preview->own_status = event->what;
    if (event->players_doing && (is_blow(event) || is_affliction(event)))
        preview->own_cause = event->who ? event->who : event->what;
    if (event->players_doing && event->type == EVENT_TRAP_SPRUNG)
        preview->hazard = event->what;
    if (!is_blow(event))
        return;
    preview->harm += event->amount;
    if (preview->loses_turns || !living_outcome(preview, event->acting))
        preview->other_cause = event->who;
    preview->own_harm += event->players_doing ? event->amount : 0;
    if (event->amount > *heaviest) {
        *heaviest = event->amount;
        preview->cause = event->who;
    }
}

static void read_events(Preview *preview, const Events *events) {
    int32_t heaviest = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        preview->loses_turns |= event->type == EVENT_TURNS_LOST;
        if (event->type == EVENT_COLLAPSE && event->players_doing)
            preview->falls = event->from;
        note_deed(preview, event);
        note_victim(preview, event);
        if (event->whom == KIND_PLAYER)
            note_player(preview, event, &heaviest);
    }
}

static void read_result(Preview *preview, const View *before, const Game *after) {
    const View *view = &after->view;
    preview->end = view->at;
    preview->health = view->health;
    preview->max_health = view->max_health;
    preview->dies = view->phase == PHASE_DEAD && before->phase != PHASE_DEAD;
    preview->cause = preview->dies ? view->cause : preview->cause;
    for (Outcome *outcome = preview->outcomes; outcome < preview->outcomes + preview->outcome_count;
         outcome++) {
        if (outcome->killed)
            continue;
        const Actor *monster = &after->actors[outcome->monster->id];
        outcome->end = monster->at;
        outcome->harm = max32(outcome->harm, outcome->monster->health - monster->health);
        if (!outcome->deed && !outcome->harm_by_player &&
            !point_equal(outcome->end, outcome->monster->at))
            outcome->deed = DEED_STEPS;
    }
}

/* Only of a command that moves the player: fire that they would stay in is no news. */
static void find_hazard(Preview *preview, const View *view, Command command) {
    Point landing = command.type == COMMAND_USE ? preview->end : NOWHERE;
    if (command.type == COMMAND_MOVE && view_check_move(view, command.direction) == ACCEPTED)
        landing = view_step_end(view, command.direction);
    if (point_equal(landing, NOWHERE) || point_equal(landing, view->at))
        return;
    if (!preview->hazard)
        preview->hazard = view_hazard_at(view, landing);
    if (!preview->hazard && command.type == COMMAND_MOVE)
        preview->hazard = preview->own_cause;
}

static void run_dry(Preview *preview, const View *view, Command command) {
    DryRun run;
    dry_run_start(&run, view);
    preview->refusal = dry_run_apply(&run, command);
    preview->leaves = run.left;
    read_events(preview, &run.events);
    read_result(preview, view, &run.game);
}

/* With no dry run, all that can be told is where a step would end. */
static void foresee_step(Preview *preview, const View *view, Direction direction) {
    preview->refusal = view_check_move(view, direction);
    if (preview->refusal == ACCEPTED && !point_equal(view_step_end(view, direction), NOWHERE))
        preview->end = view_step_end(view, direction);
}

Preview preview_of(const View *view, Command command) {
    Preview preview = {
        .end = view->at, .health = view->health, .max_health = view->max_health, .falls = NOWHERE};
    for (int32_t i = 0; i < view->sighting_count; i++)
        add_outcome(&preview, &view->sightings[i], false);
    for (int32_t i = 0; i < view->ally_count; i++)
        add_outcome(&preview, &view->allies[i], true);
    if (view_has_dry_runs(view))
        run_dry(&preview, view, command);
    else if (command.type == COMMAND_MOVE)
        foresee_step(&preview, view, command.direction);
    find_hazard(&preview, view, command);
    return preview;
}

const Outcome *preview_outcome(const Preview *preview, const Sighting *monster) {
    const Outcome *outcome = preview->outcomes;
    while (outcome->monster != monster)
        outcome++;
    return outcome;
}

bool preview_hurts_ally(const Preview *preview) {
    for (const Outcome *outcome = preview->outcomes;
         outcome < preview->outcomes + preview->outcome_count; outcome++)
        if (outcome->is_ally && outcome->harm_by_player > 0)
            return true;
    return false;
}
