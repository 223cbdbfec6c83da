#include "ui/words/previews.h"

#include "auto/duel.h"
#include "base/text.h"
#include "ui/actions.h"
#include "ui/words/sentences.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_CLAUSES = 5,
    VICTIM_ROOM = 90, /* for one more victim's sentence, and the count of the rest */
};

/* The parts of "take 8, be held, and hit you for 4". */
typedef struct {
    int32_t count;
    char items[MAX_CLAUSES][JOURNAL_TEXT_SIZE];
} Clauses;

__attribute__((format(printf, 2, 3))) static void add_clause(Clauses *clauses, const char *format,
                                                             ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clauses->items[clauses->count++], JOURNAL_TEXT_SIZE, format, arguments);
    va_end(arguments);
}

static const char *join(const Clauses *clauses, char text[WORDS_SIZE]) {
    text[0] = '\0';
    for (int32_t i = 0; i < clauses->count; i++) {
        const char *joint = i == clauses->count - 1 ? ", and " : ", ";
        text_append(text, WORDS_SIZE, "%s%s", i > 0 ? joint : "", clauses->items[i]);
    }
    return text;
}

/* It is told in the first sentence that the game would print. */
static void add_special(Clauses *clauses, const View *view, const Event *event) {
    char said[JOURNAL_TEXT_SIZE];
    const int length = (int)strcspn(event_words(view, event, said), ".!");
    said[0] = (char)tolower((unsigned char)said[0]);
    if (length > 0)
        add_clause(clauses, "act (%.*s)", length, said);
    else
        add_clause(clauses, "act");
}

static void add_deed(Clauses *clauses, const View *view, const Outcome *outcome) {
    static const char *const words[] = {
        [DEED_NOTHING] = "wait",       [DEED_GIVES_UP] = "lose your trail",
        [DEED_NOTICES] = "notice you", [DEED_MISSES] = "strike the marked squares",
        [DEED_MARKS] = "mark squares",
    };
    const Point from = outcome->monster->at;
    const Event *event = &outcome->event;
    if (outcome->deed == DEED_HITS && event->who != outcome->monster->kind)
        add_clause(clauses, "cost you %d HP (%s)", outcome->deals, kind_info(event->who)->name);
    else if (outcome->deed == DEED_HITS)
        add_clause(clauses, "hit you for %d", outcome->deals);
    else if (outcome->deed == DEED_HITS_OTHER)
        add_clause(clauses, "hit %s %s for %d", outcome->hits_ally ? "your" : "the",
                   monster_name(event->whom, event->whom_elite).text, event->amount);
    else if (outcome->deed == DEED_SPECIAL)
        add_special(clauses, view, event);
    else if (outcome->deed == DEED_STEPS)
        add_clause(clauses, "%s %s", point_distance(from, outcome->end) > 1 ? "move" : "step",
                   direction_name(direction_towards(from, outcome->end)));
    else
        add_clause(clauses, "%s", words[outcome->deed]);
    if (outcome->steals)
        add_clause(clauses, "steal your %s", kind_info(outcome->steals)->name);
}

/* A sleeper that sleeps on is not; and nor is a monster that is only sensed, until it attacks,
 * since it may be on ground that the player does not know. */
static bool is_worth_foretelling(const Outcome *outcome) {
    if (outcome->monster->sensed)
        return outcome->deed >= DEED_MISSES;
    return outcome->deed || outcome->monster->mood != MOOD_ASLEEP;
}

static void add_suffering(Clauses *clauses, const Outcome *outcome) {
    if (outcome->harm > 0)
        add_clause(clauses, "take %d", outcome->harm);
    if (outcome->status && !outcome->killed)
        add_clause(clauses, "%s %s", status_verb(outcome->status, "be"),
                   kind_info(outcome->status)->name);
}

const char *outcome_words(const View *view, const Outcome *outcome, char text[WORDS_SIZE]) {
    Clauses clauses = {0};
    add_suffering(&clauses, outcome);
    if (outcome->deed && is_worth_foretelling(outcome))
        add_deed(&clauses, view, outcome);
    if (outcome->killed)
        add_clause(&clauses, "die");
    return join(&clauses, text);
}

const char *intent_words(const View *view, const Outcome *outcome, char text[WORDS_SIZE]) {
    Clauses clauses = {0};
    char words[WORDS_SIZE];
    if (is_worth_foretelling(outcome) && (outcome->deed || !outcome->killed))
        add_deed(&clauses, view, outcome);
    if (outcome->killed)
        add_clause(&clauses, "die");
    text[0] = '\0';
    if (clauses.count > 0)
        add_sentence(text, "it will %s", join(&clauses, words));
    return text;
}

/* Returns how many there was no room for. */
static int32_t add_victims(char text[WORDS_SIZE], const Preview *preview, bool allies) {
    char words[WORDS_SIZE];
    int32_t left_out = 0;
    for (const Outcome *outcome = preview->outcomes;
         outcome < preview->outcomes + preview->outcome_count; outcome++) {
        Clauses clauses = {0};
        add_suffering(&clauses, outcome);
        if (outcome->killed)
            add_clause(&clauses, "die");
        if (outcome->is_ally != allies || clauses.count == 0)
            continue;
        if (strlen(text) > WORDS_SIZE / 2 - VICTIM_ROOM)
            left_out++;
        else
            add_sentence(text, "%s %s would %s", allies ? "your" : "the",
                         monster_name(outcome->monster->kind, outcome->monster->elite).text,
                         join(&clauses, words));
    }
    return left_out;
}

const char *victims_words(const Preview *preview, char text[WORDS_SIZE]) {
    text[0] = '\0';
    int32_t left_out = add_victims(text, preview, true);
    left_out += add_victims(text, preview, false);
    if (left_out > 0)
        add_sentence(text, "it catches %d more", left_out);
    return text;
}

const char *risk_words(const Preview *preview, char text[WORDS_SIZE]) {
    const char *own_cause = kind_info(preview->own_cause)->name;
    text[0] = '\0';
    if (preview->dies)
        add_sentence(text, "that would kill you (%s)!", kind_info(preview->cause)->name);
    else if (preview->hazard)
        add_sentence(text, "that would take you into the %s!", kind_info(preview->hazard)->name);
    else if (preview->own_harm > 0)
        add_sentence(text, "that would hurt you for %d (%s)!", preview->own_harm, own_cause);
    else if (preview->own_cause)
        add_sentence(text, "that would catch you too (%s)!", own_cause);
    if (preview_hurts_ally(preview))
        add_sentence(text, "that would hurt your ally!");
    return text;
}

static void append_damage_step(char text[WORDS_SIZE], const DamageSteps *steps,
                               DamageStepType type) {
    static const char *const reasons[DAMAGE_STEP_TYPES] = {
        [DAMAGE_WHETSTONES] = "from whetstones", [DAMAGE_BONUS] = "from bonuses",
        [DAMAGE_CRAMPED] = "outside a room",     [DAMAGE_SHIELD] = "for its shield",
        [DAMAGE_SURPRISE] = "by surprise",       [DAMAGE_DEFENCE] = "for its armour"};
    const int32_t change = steps->after[type] - steps->after[type - 1];
    if (change != 0 && type == DAMAGE_DEFENCE && steps->element)
        text_append(text, WORDS_SIZE, ", %+d as it %s %s", change,
                    change < 0 ? "resists" : "is weak to", kind_info(steps->element)->name);
    else if (change != 0)
        text_append(text, WORDS_SIZE, ", %+d %s", change, reasons[type]);
}

const char *blow_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    const DamageSteps steps = view_damage_steps(view, monster);
    char changes[WORDS_SIZE] = "";
    for (DamageStepType type = DAMAGE_WEAPON + 1; type < DAMAGE_STEP_TYPES; type++)
        append_damage_step(changes, &steps, type);
    text[0] = '\0';
    if (changes[0] && !sighting_has(monster, TAG_ALLY))
        add_sentence(text, "your %d = %s %d%s", steps.after[DAMAGE_DEFENCE],
                     kind_info(view->hero.weapon.kind)->name, steps.after[DAMAGE_WEAPON], changes);
    return text;
}

static void add_duel(char text[WORDS_SIZE], const View *view, const Sighting *monster) {
    const Duel duel = duel_foretell(view, monster, NO_OPENING);
    const char *first =
        mood_is_unaware(monster->mood) && monster->dealt < monster->health ? " at first" : "";
    const char *killing =
        duel_attack(view, monster, &(Command){0}) ? "killing" : "reaching and killing";
    if (duel.end == DUEL_WON)
        add_sentence(text, "you deal %d%s, %s in %s and losing %d HP", monster->dealt, first,
                     killing, amount_of(duel.turns, "turn").text, duel.harm);
    else if (duel.end == DUEL_LOST)
        add_sentence(text, "you deal %d%s, but would die in %s of attacking it", monster->dealt,
                     first, amount_of(duel.turns, "turn").text);
    else
        add_sentence(text, "you deal %d%s", monster->dealt, first);
}

const char *fight_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (sighting_has(monster, TAG_ALLY)) {
        add_sentence(text, "it deals %d to your hunters", kind_info(monster->kind)->harm);
        return text;
    }
    add_duel(text, view, monster);
    if (monster->taken > 0 && monster->heavy > 0)
        add_sentence(text, "it deals %d, or %d if it marks", monster->taken, monster->heavy);
    else if (monster->taken > 0)
        add_sentence(text, "it deals %d", monster->taken);
    else if (monster->heavy > 0)
        add_sentence(text, "it deals %d if it marks", monster->heavy);
    return text;
}

const char *next_turn_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    const Preview waiting = preview_of_waiting(view);
    intent_words(view, preview_outcome(&waiting, monster), text);
    if (monster->steps_to_wake > 0)
        add_sentence(text, "wakes in %s nearby", amount_of(monster->steps_to_wake, "step").text);
    if (monster->startled)
        add_sentence(text, "startled: it loses this turn");
    if (monster->cooldown > 0)
        add_sentence(text, "special move in %s", amount_of(monster->cooldown, "turn").text);
    else if (monster->has_special && !monster->winding_up && !sighting_has(monster, TAG_ALLY))
        add_sentence(text, "special move ready");
    if (monster->rests_every > 0)
        add_sentence(text, "slow: skips 1 step in %d, next in %s", monster->rests_every,
                     amount_of(monster->rests_in, "turn").text);
    return text;
}
