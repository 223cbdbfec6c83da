#include "ui/words/previews.h"

#include "auto/duel.h"
#include "base/text.h"
#include "ui/actions.h"
#include "ui/words/sentences.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CLAUSES = 5 };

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
    const int32_t own_blow = outcome->deals - outcome->sets_off_harm;
    const char *set_off = kind_info(outcome->sets_off)->name;
    if (outcome->sets_off && own_blow > 0)
        add_clause(clauses, "hit you for %d, and cost you %d HP more (%s)", own_blow,
                   outcome->sets_off_harm, set_off);
    else if (outcome->sets_off)
        add_clause(clauses, "cost you %d HP (%s)", outcome->deals, set_off);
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

static bool fare_alike(const Outcome *a, const Outcome *b) {
    return a->monster->kind == b->monster->kind && a->monster->elite == b->monster->elite &&
           a->is_ally == b->is_ally && a->killed == b->killed &&
           (a->killed || (a->harm == b->harm && a->status == b->status));
}

/* How many fare as it does; 0 if it is not the first of them. */
static int32_t count_alike(const Preview *preview, const Outcome *outcome) {
    int32_t count = 0;
    for (const Outcome *other = preview->outcomes;
         other < preview->outcomes + preview->outcome_count; other++) {
        if (other < outcome && fare_alike(other, outcome))
            return 0;
        count += fare_alike(other, outcome);
    }
    return count;
}

/* "your bond hound x2 (6 damage, stunned)" */
static void append_victim(char list[WORDS_SIZE], const Outcome *outcome, int32_t count) {
    text_append(list, WORDS_SIZE, "%s%s%s", *list ? ", " : "", outcome->is_ally ? "your " : "",
                monster_name(outcome->monster->kind, outcome->monster->elite).text);
    if (count > 1)
        text_append(list, WORDS_SIZE, " x%d", count);
    if (outcome->killed)
        return;
    text_append(list, WORDS_SIZE, " (");
    if (outcome->harm > 0)
        text_append(list, WORDS_SIZE, "%d damage%s", outcome->harm, outcome->status ? ", " : "");
    text_append(list, WORDS_SIZE, "%s)", outcome->status ? kind_info(outcome->status)->name : "");
}

const char *victims_words(const Preview *preview, char text[WORDS_SIZE]) {
    char killed[WORDS_SIZE] = "", hit[WORDS_SIZE] = "";
    for (const Outcome *outcome = preview->outcomes;
         outcome < preview->outcomes + preview->outcome_count; outcome++) {
        const int32_t count = count_alike(preview, outcome);
        if (count > 0 && outcome_suffers(outcome))
            append_victim(outcome->killed ? killed : hit, outcome, count);
    }
    text[0] = '\0';
    if (*killed)
        add_sentence(text, "would kill: %s", killed);
    if (*hit)
        add_sentence(text, "would hit: %s", hit);
    return text;
}

const char *detour_words(const View *view, const Preview *preview, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (point_equal(preview->falls, NOWHERE))
        return text;
    const Detour detour = view_detour(view, preview->falls);
    add_sentence(text, "the corridor would fall: the way round is %s",
                 amount_of(detour.round, "room").text);
    if (detour.stairs_after > detour.stairs_now)
        add_sentence(text, "the stairs would be %s away, not %d",
                     amount_of(detour.stairs_after, "room").text, detour.stairs_now);
    return text;
}

const char *risk_words(const Preview *preview, char text[WORDS_SIZE]) {
    const char *own_cause = kind_info(preview->own_cause)->name;
    text[0] = '\0';
    if (preview->dies)
        add_sentence(text, "that would kill you (%s)!", kind_info(preview->cause)->name);
    else if (hazard_is_a_place(preview->hazard))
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
        [DAMAGE_CRAMPED] = "outside a room",     [DAMAGE_TOO_CLOSE] = "from so close",
        [DAMAGE_SHIELD] = "for its shield",      [DAMAGE_TOUGH] = "as it is tough",
        [DAMAGE_GUARD] = "while it is on guard", [DAMAGE_SURPRISE] = "by surprise",
        [DAMAGE_DEFENCE] = "for its armour"};
    const int32_t change = steps->after[type] - steps->after[type - 1];
    if (change != 0 && type == DAMAGE_DEFENCE && steps->element)
        text_append(text, WORDS_SIZE, ", %+d as it %s %s", change,
                    change < 0 ? "resists" : "is weak to", kind_info(steps->element)->name);
    else if (change != 0)
        text_append(text, WORDS_SIZE, ", %+d %s", change, reasons[type]);
}

/* " (sledge 6, -3 outside a room)"; empty if it is just the weapon's damage. */
static const char *blow_sum(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    const DamageSteps steps = view_damage_steps(view, monster);
    char changes[WORDS_SIZE] = "";
    for (DamageStepType type = DAMAGE_WEAPON + 1; type < DAMAGE_STEP_TYPES; type++)
        append_damage_step(changes, &steps, type);
    text[0] = '\0';
    if (*changes)
        text_append(text, WORDS_SIZE, " (%s %d%s)", kind_info(view->hero.weapon.kind)->name,
                    steps.after[DAMAGE_WEAPON], changes);
    return text;
}

static void add_duel(char text[WORDS_SIZE], const View *view, const Sighting *monster) {
    const Duel duel = duel_foretell(view, monster, NO_OPENING);
    const char *killing =
        duel_attack(view, monster, &(Command){0}) ? "killing" : "reaching and killing";
    if (duel.end == DUEL_WON)
        add_sentence(text, "%s it takes %s and costs %d HP", killing,
                     amount_of(duel.turns, "turn").text, duel.harm);
    else if (duel.end == DUEL_LOST)
        add_sentence(text, "attacking it would kill you in %s", amount_of(duel.turns, "turn").text);
}

static void add_its_blows(char text[WORDS_SIZE], const View *view, const Sighting *monster) {
    const int32_t blocked = kind_info(monster->kind)->harm - monster->taken;
    char blows[WORDS_SIZE] = "";
    if (monster->taken > 0)
        text_append(blows, sizeof blows, "%d", monster->taken);
    if (monster->taken > 0 && blocked > 0 && view->block > 0)
        text_append(blows, sizeof blows, " (your armour blocks %d)", blocked);
    if (monster->heavy > 0)
        text_append(blows, sizeof blows, "%s%d on marked squares", *blows ? ", or " : "",
                    monster->heavy);
    if (*blows)
        add_sentence(text, "it deals %s", blows);
}

const char *fight_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    char sum[WORDS_SIZE];
    text[0] = '\0';
    if (sighting_has(monster, TAG_ALLY)) {
        add_sentence(text, "it deals %d to your hunters", kind_info(monster->kind)->harm);
        return text;
    }
    add_sentence(text, "you deal %d%s", monster->dealt, blow_sum(view, monster, sum));
    add_its_blows(text, view, monster);
    add_duel(text, view, monster);
    return text;
}

/* In turns. A longer wait is not worth counting. */
enum { LONGEST_FIGHT = 99 };

const char *next_turn_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    const Preview waiting = preview_of_waiting(view);
    intent_words(view, preview_outcome(&waiting, monster), text);
    if (monster->steps_to_wake > 0)
        add_sentence(text, "wakes in %s nearby", amount_of(monster->steps_to_wake, "step").text);
    if (monster->startled)
        add_sentence(text, "startled: it loses this turn");
    if (monster->cooldown > LONGEST_FIGHT)
        add_sentence(text, "it has used its special move");
    else if (monster->cooldown > 0)
        add_sentence(text, "special move in %s", amount_of(monster->cooldown, "turn").text);
    else if (monster->has_special && !monster->winding_up && !sighting_has(monster, TAG_ALLY))
        add_sentence(text, "special move ready");
    if (sighting_has(monster, TAG_SWIFT))
        add_sentence(text, "fast: 2 steps a turn when it hunts");
    if (monster->rests_every > 0)
        add_sentence(text, "slow: skips 1 step in %d, next in %s", monster->rests_every,
                     amount_of(monster->rests_in, "turn").text);
    return text;
}
