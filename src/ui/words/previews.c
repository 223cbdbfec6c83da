#include "ui/words/previews.h"

#include "auto/duel.h"
#include "base/text.h"
#include "ui/actions.h"

#include <stdio.h>

const char *deed_words(const Outcome *outcome, char text[WORDS_SIZE]) {
    static const char *const words[] = {
        [DEED_NOTHING] = "wait",
        [DEED_NOTICES] = "notice you",
        [DEED_SPECIAL] = "use its special move",
        [DEED_MISSES] = "strike the marked squares",
        [DEED_HITS_OTHER] = "hit another monster",
        [DEED_MARKS] = "mark squares for a heavy attack",
    };
    const Sighting *monster = outcome->monster;
    if (outcome->deed == DEED_HITS)
        snprintf(text, WORDS_SIZE, "hit you for %d", outcome->deals);
    else if (outcome->deed == DEED_STEPS)
        snprintf(text, WORDS_SIZE, "%s %s",
                 point_distance(monster->at, outcome->end) > 1 ? "move" : "step",
                 direction_name(direction_towards(monster->at, outcome->end)));

    else
        snprintf(text, WORDS_SIZE, "%s", words[outcome->deed]);
    return text;
}

bool is_worth_foretelling(const Outcome *outcome) {
    if (outcome->monster->sensed)
        return outcome->deed >= DEED_MISSES;
    return outcome->deed || outcome->monster->mood != MOOD_ASLEEP;
}

const char *suffering_words(const Outcome *outcome, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (outcome->harm > 0)
        text_append(text, WORDS_SIZE, "take %d", outcome->harm);
    const char *joint = text[0] ? ", and " : "";
    if (outcome->killed)
        text_append(text, WORDS_SIZE, "%sdie", joint);
    else if (outcome->status)
        text_append(text, WORDS_SIZE, "%sbe %s", joint, kind_info(outcome->status)->name);
    return text;
}

static void add_victims(char text[WORDS_SIZE], const Preview *preview, bool allies) {
    char words[WORDS_SIZE];
    for (const Outcome *outcome = preview->outcomes;
         outcome < preview->outcomes + preview->outcome_count; outcome++)
        if (outcome->is_ally == allies && suffering_words(outcome, words)[0])
            add_sentence(text, "%s %s would %s", allies ? "your" : "the",
                         monster_name(outcome->monster->kind, outcome->monster->elite).text, words);
}

const char *victims_words(const Preview *preview, char text[WORDS_SIZE]) {
    text[0] = '\0';
    add_victims(text, preview, true);
    add_victims(text, preview, false);
    return text;
}

const char *risk_words(const Preview *preview, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (preview->dies)
        add_sentence(text, "that would kill you (%s)!", kind_info(preview->cause)->name);
    if (preview->hazard)
        add_sentence(text, "it would take you into the %s!", kind_info(preview->hazard)->name);
    else if (preview->own_harm > 0)
        add_sentence(text, "it would catch you too, for %d!", preview->own_harm);
    else if (preview->own_cause)
        add_sentence(text, "it would catch you too!");
    if (preview_hurts_ally(preview))
        add_sentence(text, "it would hurt your ally!");
    return text;
}

static void add_duel(char text[WORDS_SIZE], const View *view, const Sighting *monster) {
    const Duel duel = duel_foretell(view, monster, NO_OPENING);
    const char *first =
        mood_is_unaware(monster->mood) && monster->dealt < monster->health ? " at first" : "";
    if (duel.end == DUEL_WON)
        add_sentence(text, "you deal %d%s, killing in %s and losing %d HP", monster->dealt, first,
                     amount_of(duel.turns, "turn").text, duel.harm);
    else if (duel.end == DUEL_LOST)
        add_sentence(text, "you deal %d%s, but would die in %s of attacking it", monster->dealt,
                     first, amount_of(duel.turns, "turn").text);
    else
        add_sentence(text, "you deal %d%s", monster->dealt, first);
}

const char *odds_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    char deed[WORDS_SIZE];
    text[0] = '\0';
    if (sighting_has(monster, TAG_ALLY)) {
        add_sentence(text, "it deals %d to your hunters", kind_info(monster->kind)->harm);
        return text;
    }
    add_duel(text, view, monster);
    if (monster->taken > 0)
        add_sentence(text, "it deals %d", monster->taken);
    if (monster->heavy > 0)
        add_sentence(text, "marked: %d", monster->heavy);
    if (monster->steps_to_wake > 0)
        add_sentence(text, "wakes in %s nearby", amount_of(monster->steps_to_wake, "step").text);
    const Preview waiting = preview_of_waiting(view);
    if (is_worth_foretelling(preview_outcome(&waiting, monster)))
        add_sentence(text, "it will %s", deed_words(preview_outcome(&waiting, monster), deed));
    return text;
}
