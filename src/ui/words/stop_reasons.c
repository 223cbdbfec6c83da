/* Why an automatic action has stopped, in words. */
#include "ui/words/descriptions.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Where there is an `after`, the name of the subject comes before it. */
static const struct {
    Tone tone;
    const char *before, *after;
} STOPS[STOP_COUNT] = {
    [STOP_NONE] = {TONE_PLAIN, "You let the ", " come to you."},
    [STOP_MONSTER] = {TONE_WARNING, "You stop for the ", "."},
    [STOP_THREAT] = {TONE_WARNING, "The ", " is upon you: fight, or step away."},
    [STOP_WAGER] = {TONE_PLAIN, "You stop for a wager.", NULL},
    [STOP_HURT] = {TONE_WARNING, "You stop, hurt.", NULL},
    [STOP_DEADLY] = {TONE_BAD, "That would kill you (", "). Heal, flee, or act by hand."},
    [STOP_BACKFIRES] = {TONE_WARNING, "Hitting the ", " here would cost you turns. Step away."},
    [STOP_MARKED] = {TONE_WARNING, "You stop: a heavy attack is about to land. Wait, or go round.",
                     NULL},
    [STOP_ON_MARK] = {TONE_WARNING, "A heavy attack is about to land: step off the marked squares.",
                      NULL},
    [STOP_CORNERED] = {TONE_WARNING, "A heavy attack is about to land, and no step escapes it.",
                       NULL},
    [STOP_SEEP] = {TONE_WARNING, "You stop for the Seep. Ask again to go on.", NULL},
    [STOP_LOUD] = {TONE_WARNING, "Treading on the ", " will wake the room. Ask again to go on."},
    [STOP_DETOUR] = {TONE_PLAIN, "The ", " is in the way. Ask again to look for a way round."},
    [STOP_LAST_CHANCE] = {TONE_WARNING, "Explore on, and the Seep will have the ",
                          ". The signs lead to it."},
    [STOP_GONE] = {TONE_PLAIN, "The ", " is gone."},
    [STOP_CARRIED] = {TONE_PLAIN, "The ", " has it."},
    [STOP_OWNED] = {TONE_PLAIN, "You have the ", " already."},
    [STOP_EXPLORED] = {TONE_PLAIN, "Nothing is left to explore.", NULL},
    [STOP_ONLY_CHESTS] = {TONE_PLAIN, "Only chests are left. Explore again to go to one.", NULL},
    [STOP_AT_CHEST] = {TONE_PLAIN, "Walk into the chest to force it, if you dare the noise.", NULL},
    [STOP_ESCAPING] = {TONE_WARNING, "There is no time to explore. Make for the last stair.", NULL},
    [STOP_ONLY_BAIT] = {TONE_PLAIN, "Only the ", " is left, and it lies on a trap."},
    [STOP_ONLY_LOCKS] = {TONE_PLAIN, "The rest lies behind the ", "."},
    [STOP_ONLY_SEEP] = {TONE_WARNING, "The rest lies in or beyond the Seep.", NULL},
    [STOP_ONLY_HAZARDS] = {TONE_PLAIN, "The rest lies beyond the ", "."},
    [STOP_ALREADY_THERE] = {TONE_PLAIN, "You are there already.", NULL},
    [STOP_NO_STAIRS] = {TONE_PLAIN, "You have not found the stairs yet.", NULL},
    [STOP_CANNOT_DIG] = {TONE_PLAIN, "No wall of this room rings hollow there.", NULL},
    [STOP_NO_MONSTER] = {TONE_PLAIN, "No monster is in sight.", NULL},
    [STOP_NO_ROUTE] = {TONE_PLAIN, "You know no way there.", NULL},
    [STOP_BLOCKED] = {TONE_PLAIN, "You cannot run that way.", NULL},
    [STOP_LOCKED] = {TONE_PLAIN, "The ", " bars the way."},
    [STOP_BOLTED] = {TONE_PLAIN, "A bolted door bars the way, for now.", NULL},
    [STOP_HAZARD] = {TONE_WARNING, "The only way is through the ", "."},
    [STOP_HAZARD_AHEAD] = {TONE_WARNING, "You stop short of the ", "."},
    [STOP_IN_THE_WAY] = {TONE_PLAIN, "The ", " is in the way."},
    [STOP_HELD] = {TONE_WARNING, "You are held fast.", NULL},
};

const char *stop_words(Stop stop, Kind subject, char text[JOURNAL_TEXT_SIZE]) {
    const char *after = STOPS[stop].after;
    text[0] = '\0';
    if (STOPS[stop].before && (!after || subject))
        snprintf(text, JOURNAL_TEXT_SIZE, "%s%s%s", STOPS[stop].before,
                 after ? kind_info(subject)->name : "", after ? after : "");
    return text;
}

void tell_stop(Journal *journal, const View *view, Stop stop, Kind subject) {
    char text[JOURNAL_TEXT_SIZE];
    if (stop_words(stop, subject, text)[0])
        journal_add(journal, view->turn, STOPS[stop].tone, text);
}

bool is_stop_for_a_sight(const char *text) {
    const char *before = STOPS[STOP_MONSTER].before;
    return strcmp(text, STOPS[STOP_WAGER].before) == 0 ||
           (text_starts_with(text, before) && strcmp(text, STOPS[STOP_SEEP].before) != 0);
}
