/* What is on the map, in words. A function that takes `text` replaces it, and returns it. */
#ifndef UI_WORDS_H
#define UI_WORDS_H

#include "base/journal.h"
#include "bot/chore.h"
#include "game/view.h"

enum { WORDS_SIZE = 320 };

/* Sentences on all that is known of a cell, but for any monster. */
const char *spot_words(const View *view, Point at, char text[WORDS_SIZE]);

/* The rammer rests between shoves by the same flag, but can still strike meanwhile. */
static inline bool is_reloading(const View *view) {
    return view->hero.reloading && view->hero.weapon == KIND_ELBOW_SLING;
}

/* "hunting", "stunned", "winding up"... */
const char *state_words(const Sighting *sighting);

/* "keg ram, hunting, 7/9 HP" */
const char *sighting_words(const Sighting *sighting, char text[WORDS_SIZE]);

/* Sentences on the damage both ways, and the turns to kill and to be killed. */
const char *odds_words(const Sighting *sighting, char text[WORDS_SIZE]);

/* What a kind does, with its damage and range, but not its name. */
const char *kind_words(Kind kind, char text[WORDS_SIZE]);

/* "3" or "2-4" */
const char *range_words(Range range, char text[WORDS_SIZE]);

/* "north-east", or "here" for the player's own cell. */
const char *bearing_words(const View *view, Point at);

/* Writes in the journal why a chore has stopped, if there is anything to say. */
void tell_stop(Journal *journal, const View *view, Stop stop, Kind subject);

#endif
