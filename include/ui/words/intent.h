/* The coming turn in a few words, for lists and the key bar. */
#ifndef UI_WORDS_INTENT_H
#define UI_WORDS_INTENT_H

#include "auto/outlook.h"

typedef struct {
    char text[48];  /* "hits 4", "slow: waits", "wakes in 3 steps", "lobs a puffball" */
    char brief[32]; /* for a crowd: "hits 4", "waits", "asleep", "lobs" */
    Tone tone;      /* bad if it hurts the player, and a warning if it is about to */
} Intent;

/* What the monster or ally does in a preview, which is mostly Outlook.staying. Neither text is
 * empty, and each ends with the way that a raised shield faces, as in "steps, shield NE". */
Intent intent_of(const View *view, const Outcome *outcome);

enum { PAYOFF_SIZE = 112 };

typedef struct {
    char text[PAYOFF_SIZE];
    char brief[PAYOFF_SIZE]; /* "hurts 2" for "hurts 2 monsters" */
} PayoffWords;

/* "kills 2", "kills 1, hurts 2", "hurts 2 monsters", "3 stunned"; and then any drawback, as in
 * ", hurts you" or ", you are drowsed". */
PayoffWords payoff_words(const Payoff *payoff);

#endif
