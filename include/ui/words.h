/* What is on the map, in words. Each function replaces `text`, and returns it. */
#ifndef UI_WORDS_H
#define UI_WORDS_H

#include "game/view.h"

enum { WORDS_SIZE = 320 };

/* Sentences on all that is known of a cell, but for any monster. */
const char *spot_words(const View *view, Point at, char text[WORDS_SIZE]);

/* "keg ram, hunting, 7/9 HP" */
const char *sighting_words(const Sighting *sighting, char text[WORDS_SIZE]);

/* Sentences on the damage both ways, and the turns to kill and to be killed. */
const char *odds_words(const Sighting *sighting, char text[WORDS_SIZE]);

/* What a kind does, with its damage and range, but not its name. */
const char *kind_words(Kind kind, char text[WORDS_SIZE]);

#endif
