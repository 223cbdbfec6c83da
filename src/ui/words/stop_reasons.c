#include "ui/words/stop_reasons.h"

#include "base/text.h"
#include "ui/words/falls.h"

#include <stdio.h>
#include <string.h>

#define SIGHT_STOP "You stop: you see "

/* Where there is an `after`, the name of the subject comes before it, and `before` ends in
 * "the ". */
static const struct {
    Tone tone;
    const char *before, *after;
} STOPS[STOP_COUNT] = {
    [STOP_NONE] = {TONE_PLAIN, "You wait for the ", " to come to you."},
    [STOP_MONSTER] = {TONE_WARNING, SIGHT_STOP "the ", "."},
    [STOP_THREAT] = {TONE_WARNING, "The ", " is too close. Fight it, or step away."},
    [STOP_WAGER] = {TONE_PLAIN, SIGHT_STOP "a wager.", NULL},
    [STOP_HURT] = {TONE_WARNING, "You stop, because you took damage.", NULL},
    [STOP_DEADLY] = {TONE_BAD, "That would kill you (", "). Heal, run, or choose your own move."},
    [STOP_BACKFIRES] = {TONE_WARNING, "Hitting the ",
                        " here would make you lose turns. Step away."},
    [STOP_MARKED] = {TONE_WARNING,
                     "You stop: the marked squares are hit next turn. Wait, or go round.", NULL},
    [STOP_ON_MARK] = {TONE_WARNING, "Your square is marked: it is hit next turn. Step off it.",
                      NULL},
    [STOP_CORNERED] = {TONE_WARNING, "Your square is hit next turn, and no step escapes it.", NULL},
    [STOP_SEEP] = {TONE_WARNING, "You stop at the Seep. Repeat to go on.", NULL},
    [STOP_LOUD] = {TONE_WARNING, "Stepping on the ", " will wake the room. Repeat to go on."},
    [STOP_DETOUR] = {TONE_PLAIN, "The ", " is in the way. Repeat to look for a way round."},
    [STOP_LAST_CHANCE] = {TONE_WARNING, "If you keep exploring, the Seep will destroy the ",
                          ". The signs lead to it."},
    [STOP_GONE] = {TONE_PLAIN, "The ", " is gone."},
    [STOP_CARRIED] = {TONE_PLAIN, "The ", " has it."},
    [STOP_OWNED] = {TONE_PLAIN, "You have the ", " already."},
    [STOP_EXPLORED] = {TONE_PLAIN, "Nothing is left to explore.", NULL},
    [STOP_ONLY_CHESTS] = {TONE_PLAIN, "Only chests are left. Explore again to go to one.", NULL},
    [STOP_AT_CHEST] = {TONE_PLAIN, "Walk into the chest to open it. Monsters will hear you.", NULL},
    [STOP_ESCAPING] = {TONE_WARNING, "The corridors are falling: there is no time to explore.",
                       NULL},
    [STOP_FORK] = {TONE_WARNING, "Choose a way out, and walk it yourself.", NULL},
    [STOP_SCREE] = {TONE_WARNING, "You stop before the scree, which hurts. To cross, step on it.",
                    NULL},
    [STOP_FALLING] = {TONE_WARNING, "That corridor would fall on you. Wait, or find another way.",
                      NULL},
    [STOP_ONLY_BAIT] = {TONE_PLAIN, "Only the ", " is left, and it is on a trap."},
    [STOP_ONLY_LOCKS] = {TONE_PLAIN, "The rest is behind the ", "."},
    [STOP_ONLY_SEEP] = {TONE_WARNING, "The rest is in or beyond the Seep.", NULL},
    [STOP_ONLY_HAZARDS] = {TONE_PLAIN, "The rest is beyond the ", "."},
    [STOP_ALREADY_THERE] = {TONE_PLAIN, "You are there already.", NULL},
    [STOP_NO_STAIRS] = {TONE_PLAIN, "You have not found the stairs yet.", NULL},
    [STOP_CANNOT_DIG] = {TONE_PLAIN, "You cannot dig there: no room is behind that wall.", NULL},
    [STOP_NO_MONSTER] = {TONE_PLAIN, "No monster is in sight.", NULL},
    [STOP_NO_ROUTE] = {TONE_PLAIN, "You know no way there.", NULL},
    [STOP_BLOCKED] = {TONE_PLAIN, "You cannot run that way.", NULL},
    [STOP_LOCKED] = {TONE_PLAIN, "The ", " blocks the way."},
    [STOP_BOLTED] = {TONE_PLAIN, "A bolted door blocks the way, for now.", NULL},
    [STOP_HAZARD] = {TONE_WARNING, "The only way is through the ", "."},
    [STOP_HAZARD_AHEAD] = {TONE_WARNING, "You stop before the ", "."},
    [STOP_IN_THE_WAY] = {TONE_PLAIN, "The ", " is in the way."},
    [STOP_HELD] = {TONE_WARNING, "You are held, and cannot move.", NULL},
};

#define SEEP_WITH_COST "You stop at the Seep: it does {harm} every {period}. Repeat to go on."

const char *stop_words(Stop stop, Kind subject, char text[JOURNAL_TEXT_SIZE]) {
    const char *before = STOPS[stop].before, *after = STOPS[stop].after;
    text[0] = '\0';
    if (!before || (after && !subject))
        return text;
    const size_t article = after && !*kind_the(subject) ? strlen("the ") : 0;
    snprintf(text, JOURNAL_TEXT_SIZE, "%.*s%s%s", (int)(strlen(before) - article), before,
             after ? kind_info(subject)->name : "", after ? after : "");
    return text;
}

void tell_stop(Journal *journal, const View *view, Stop stop, Kind subject) {
    char text[JOURNAL_TEXT_SIZE];
    if (stop == STOP_SEEP)
        journal_add(journal, view->turn, STOPS[stop].tone,
                    rule_text_from(SEEP_WITH_COST, KIND_SEEP, view->level.depth).text);
    else if (stop_words(stop, subject, text)[0])
        journal_add(journal, view->turn, STOPS[stop].tone, text);
    if (stop == STOP_FORK)
        journal_add(journal, view->turn, TONE_WARNING, fork_words(view, (char[WORDS_SIZE]){0}));
}

bool is_stop_for_a_sight(const char *text) {
    return text_starts_with(text, SIGHT_STOP);
}

bool is_any_stop(const char *text) {
    const size_t length = strlen(text);
    for (Stop stop = STOP_NONE; stop < STOP_COUNT; stop++) {
        const char *after = STOPS[stop].after;
        if (after && length > strlen(after) && text_starts_with(text, STOPS[stop].before) &&
            strcmp(text + length - strlen(after), after) == 0)
            return true;
    }
    return is_stop_line(text);
}

bool is_stop_line(const char *text) {
    for (Stop stop = STOP_NONE; stop < STOP_COUNT; stop++)
        if (STOPS[stop].before && !STOPS[stop].after && strcmp(text, STOPS[stop].before) == 0)
            return true;
    return is_stop_for_a_sight(text);
}
