#include "ui/words/intent.h"

#include "base/text.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <string.h>

enum { BRIEF_COLUMNS = 11 };

static Intent intent_new(Tone tone, const char *brief) {
    Intent intent = {.tone = tone};
    text_append(intent.text, sizeof intent.text, "%s", brief);
    text_append(intent.brief, sizeof intent.brief, "%s", brief);
    return intent;
}

/* The first clause that the game would print, less its subject, if that is the monster. In brief it
 * is the verb alone. */
static Intent special_intent(const View *view, const Outcome *outcome) {
    const Event *event = &outcome->event;
    const char *name = kind_info(outcome->monster->kind)->name;
    Intent intent = intent_new(TONE_WARNING, "special");
    char said[JOURNAL_TEXT_SIZE];
    const char *subject = strstr(event_words(view, event, said), name);
    const char *rest = subject ? subject + strlen(name) : "";
    if (event->type == EVENT_AFFLICTED)
        snprintf(intent.text, sizeof intent.text, "leaves you %s", kind_info(event->what)->name);
    else if (rest[0] == ' ')
        snprintf(intent.text, sizeof intent.text, "%.*s", (int)strcspn(rest + 1, ",.:!"), rest + 1);
    else
        snprintf(intent.text, sizeof intent.text, "special move");
    const size_t verb = strcspn(intent.text, " ");
    if (strlen(intent.text) <= BRIEF_COLUMNS)
        snprintf(intent.brief, sizeof intent.brief, "%.*s", BRIEF_COLUMNS, intent.text);
    else if (event->type != EVENT_AFFLICTED && rest[0] == ' ' && verb > strlen("has"))
        snprintf(intent.brief, sizeof intent.brief, "%.*s", min32((int32_t)verb, BRIEF_COLUMNS),
                 intent.text);
    return intent;
}

static Intent hit_intent(const Outcome *outcome) {
    const int32_t own_blow = outcome->deals - outcome->sets_off_harm;
    char words[sizeof "hits -2147483648+-2147483648"];
    if (outcome->sets_off && own_blow > 0)
        snprintf(words, sizeof words, "hits %d+%d", own_blow, outcome->sets_off_harm);
    else
        snprintf(words, sizeof words, "hits %d", outcome->deals);
    Intent intent = intent_new(TONE_BAD, words);
    if (outcome->sets_off)
        text_append(intent.text, sizeof intent.text, " (%s)", kind_info(outcome->sets_off)->name);
    if (outcome->steals)
        text_append(intent.text, sizeof intent.text, ", steals");
    return intent;
}

static Intent step_intent(const Outcome *outcome) {
    const Sighting *monster = outcome->monster;
    if (monster->mood == MOOD_FLEEING)
        return intent_new(TONE_PLAIN, "flees");
    if (monster->mood == MOOD_WANDERING)
        return intent_new(TONE_PLAIN, "wanders");
    return intent_new(TONE_PLAIN, point_distance(monster->at, outcome->end) > 1 ? "runs" : "steps");
}

/* The one that keeps it from acting; or KIND_NONE. */
static Kind hindering_status(const Sighting *monster) {
    for (int32_t i = 0; i < monster->statuses.count; i++) {
        const Kind status = monster->statuses.items[i].kind;
        if (kind_has(status, TAG_HELPLESS) || kind_has(status, TAG_ROOTED) ||
            kind_has(status, TAG_OBLIVIOUS))
            return status;
    }
    return KIND_NONE;
}

static Intent idle_intent(const Sighting *monster) {
    const Kind status = hindering_status(monster);
    const bool asleep = monster->mood == MOOD_ASLEEP;
    Intent intent = intent_new(TONE_PLAIN, asleep ? "asleep" : "waits");
    if (status) {
        intent = intent_new(TONE_PLAIN, kind_info(status)->name);
        if (!kind_has(status, TAG_LASTING))
            text_append(intent.text, sizeof intent.text, " for %s",
                        amount_of(status_turns(&monster->statuses, status), "turn").text);
    } else if (asleep && monster->steps_to_wake > 0) {
        snprintf(intent.text, sizeof intent.text, "wakes in %s",
                 amount_of(monster->steps_to_wake, "step").text);
    } else if (asleep && sighting_has(monster, TAG_DEAF)) {
        snprintf(intent.text, sizeof intent.text, "asleep, deaf");
    } else if (!asleep && (monster->startled || monster->rests_in == 1)) {
        snprintf(intent.text, sizeof intent.text, "%s: waits",
                 monster->startled ? "startled" : "slow");
    }
    return intent;
}

static Intent deed_intent(const View *view, const Outcome *outcome) {
    switch (outcome->deed) {
    case DEED_HITS:
        return hit_intent(outcome);
    case DEED_MARKS:
        return intent_new(TONE_WARNING, "marks");
    case DEED_HITS_OTHER:
        return outcome->hits_ally ? intent_new(TONE_WARNING, "hits ally")
                                  : intent_new(TONE_GOOD, "hits monster");
    case DEED_MISSES:
        return intent_new(TONE_PLAIN, "misses you");
    case DEED_SPECIAL:
        return special_intent(view, outcome);
    case DEED_NOTICES:
        return intent_new(TONE_WARNING, "notices you");
    case DEED_GIVES_UP:
        return intent_new(TONE_GOOD, "gives up");
    case DEED_STEPS:
        return step_intent(outcome);
    default:
        return idle_intent(outcome->monster);
    }
}

Intent intent_of(const View *view, const Outcome *outcome) {
    const Sighting *monster = outcome->monster;
    /* It may be on ground that the player does not know, so only its attack can be foretold. */
    if (monster->sensed && outcome->deed < DEED_MISSES)
        return intent_new(TONE_PLAIN, monster->mood == MOOD_ASLEEP ? "asleep" : "unseen");
    if (outcome->killed && outcome->deed <= DEED_STEPS)
        return intent_new(outcome->is_ally ? TONE_BAD : TONE_GOOD, "dies");
    Intent intent = deed_intent(view, outcome);
    if (outcome->killed) {
        text_append(intent.text, sizeof intent.text, ", dies");
    } else if (shield_facing(monster)) {
        text_append(intent.text, sizeof intent.text, ", shield %s", shield_facing(monster));
        text_append(intent.brief, sizeof intent.brief, ", shield %s", shield_facing(monster));
    }
    return intent;
}

/* With no kills before it, "hurts 2" could be read as damage. */
static void write_payoff(char text[PAYOFF_SIZE], const Payoff *payoff, bool brief) {
    if (payoff->killed > 0)
        text_append(text, PAYOFF_SIZE, "kills %d", payoff->killed);
    if (payoff->hurt > 0 && payoff->killed == 0 && !brief)
        text_append(text, PAYOFF_SIZE, "hurts %s", amount_of(payoff->hurt, "monster").text);
    else if (payoff->hurt > 0)
        text_append(text, PAYOFF_SIZE, "%shurts %d", *text ? ", " : "", payoff->hurt);
    if (payoff->afflicted > 0)
        text_append(text, PAYOFF_SIZE, "%s%d %s", *text ? ", " : "", payoff->afflicted,
                    kind_info(payoff->status)->name);
    if (payoff->hurts_you || payoff->hurts_ally)
        text_append(text, PAYOFF_SIZE, ", hurts %s", payoff->hurts_you ? "you" : "your ally");
    if (payoff->your_status)
        text_append(text, PAYOFF_SIZE, ", you %s %s", status_verb(payoff->your_status, "are"),
                    kind_info(payoff->your_status)->name);
    if (payoff->fells_corridor && payoff->command.type == COMMAND_USE && !brief)
        text_append(text, PAYOFF_SIZE, ", corridor falls");
}

PayoffWords payoff_words(const Payoff *payoff) {
    PayoffWords words = {"", ""};
    write_payoff(words.text, payoff, false);
    write_payoff(words.brief, payoff, true);
    return words;
}
