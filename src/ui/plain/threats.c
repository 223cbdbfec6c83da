#include "ui/plain/threats.h"

#include "game/dry_run.h"
#include "ui/actions.h"
#include "ui/plain/list_sentence.h"
#include "ui/plain/survey.h"
#include "ui/words/descriptions.h"
#include "ui/words/intent.h"
#include "ui/words/previews.h"

#include <string.h>

static bool is_marked(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_MARKED;
}

static void print_step(ListSentence *steps, const View *view, Direction way) {
    const Point next = point_step(view->at, way);
    const Kind hazard =
        view_hazard_at(view, view_hazard_at(view, next) ? next : view_step_end(view, way));
    fputs(direction_name(way), next_entry(steps));
    if (hazard != KIND_NONE)
        fprintf(steps->out, " (%s)", kind_info(hazard)->name);
}

int32_t print_open_steps(FILE *out, const View *view, const char *heading) {
    ListSentence steps = {out, heading, ", ", 0};
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (!point_equal(end, NOWHERE) && !is_marked(view, end))
            print_step(&steps, view, way);
    }
    end_sentence(&steps);
    return steps.count;
}

/* Returns how many there are. */
static int32_t print_steps(ListSentence steps, const View *view, const Outlook *outlook,
                           StepSafety safety) {
    EACH_DIRECTION(way)
        if (outlook->steps[way] == safety)
            print_step(&steps, view, way);
    end_sentence(&steps);
    return steps.count;
}

/* Returns whether staying costs anything. */
static bool print_cost_of_staying(FILE *out, const View *view, const Preview *staying) {
    const bool spared = view_has_dry_runs(view) && preview_is_harmless(staying, view->at);
    const bool marked = is_marked(view, view->at) && !spared;
    const bool afflicts = staying->status && !kind_info(staying->status)->bonus.when;
    ListSentence costs = {out, "If you stay, you will ", ", and ", 0};
    if (marked)
        fputs("Danger: your square is marked. It is hit next turn.\n", out);
    else if (is_marked(view, view->at))
        fputs("Your square is marked, but that attack will not hurt you.\n", out);
    if (staying->dies) {
        fprintf(out, "Danger: a turn spent here would kill you (%s).\n",
                kind_info(staying->cause)->name);
        return true;
    }
    if (staying->harm > 0)
        fprintf(next_entry(&costs), "lose %d HP", staying->harm);
    if (staying->other_cause)
        fprintf(out, " (%s)", kind_info(staying->other_cause)->name);
    if (afflicts)
        fprintf(next_entry(&costs), "%s %s", status_verb(staying->status, "be"),
                kind_info(staying->status)->name);
    if (!point_equal(staying->end, view->at))
        fprintf(next_entry(&costs), "be moved %s", offset_to(view, staying->end).text);
    end_sentence(&costs);
    return marked || staying->harm > 0 || afflicts;
}

void print_threats(FILE *out, const View *view, const Outlook *outlook) {
    if (!print_cost_of_staying(out, view, &outlook->staying)) {
        print_steps((ListSentence){out, "Staying is safe. Unsafe steps: ", ", ", 0}, view, outlook,
                    STEP_UNSAFE);
        return;
    }
    if (print_steps((ListSentence){out, "Safe steps: ", ", ", 0}, view, outlook, STEP_SAFE) > 0)
        return;
    fputs("No step is safe.\n", out);
    if (is_marked(view, view->at))
        print_open_steps(out, view, "Steps that leave the marked squares: ");
}

static void print_intent(FILE *out, const View *view, const Outcome *outcome) {
    char words[WORDS_SIZE];
    intent_words(view, outcome, words);
    fprintf(out, "%s%s\n", words[0] ? " " : "", words);
}

/* Of several of a kind, each is numbered by its distance, as a typed name counts them. */
static void print_monster(FILE *out, const View *view, const Outcome *outcome) {
    const Sighting *monster = outcome->monster;
    const ItemName name = monster_name(monster->kind, monster->elite);
    int32_t total = 0, number = 0;
    for (const Sighting *one = view->sightings; one < view->sightings + view->sighting_count;
         one++) {
        total += one->kind == monster->kind;
        number = one == monster ? total : number;
    }
    fprintf(out, total > 1 ? "Monster: %s %d" : "Monster: %s", name.text, number);
    char words[WORDS_SIZE];
    fprintf(out, ", %s%s.", offset_to(view, monster->at).text,
            sighting_words(monster, words) + strlen(name.text));
    print_intent(out, view, outcome);
}

typedef enum { THREAT_HURTS, THREAT_HUNTS, THREAT_NONE, THREAT_COUNT } Threat;

static Threat threat_of(const Outcome *outcome) {
    if (outcome->deed == DEED_HITS)
        return THREAT_HURTS;
    return outcome->monster->mood == MOOD_HUNTING ? THREAT_HUNTS : THREAT_NONE;
}

void print_monsters(FILE *out, const View *view, const Outlook *outlook) {
    const Preview *staying = &outlook->staying;
    for (Threat threat = THREAT_HURTS; threat < THREAT_COUNT; threat++)
        for (int32_t i = 0; i < view->sighting_count; i++)
            if (threat_of(&staying->outcomes[i]) == threat)
                print_monster(out, view, &staying->outcomes[i]);
    for (const Sighting *ally = view->allies; ally < view->allies + view->ally_count; ally++) {
        fprintf(out, "Ally: %s, %s, %d/%d HP.", kind_info(ally->kind)->name,
                offset_to(view, ally->at).text, ally->health, ally->max_health);
        print_intent(out, view, preview_outcome(staying, ally));
    }
}

void print_payoffs(FILE *out, const View *view, const Outlook *outlook) {
    for (int32_t i = 0; i < outlook->payoff_count; i++)
        fprintf(out, "If you type %s: %s.\n",
                plain_command_line(view, outlook->payoffs[i].command).text,
                payoff_words(&outlook->payoffs[i]).text);
}
