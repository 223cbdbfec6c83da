/* What befalls several monsters alike in one turn is said once: "5 monsters start to hunt you." */
#ifndef UI_WORDS_CROWD_H
#define UI_WORDS_CROWD_H

#include "game/event.h"

typedef struct {
    int32_t count;        /* 0 if the event has a sentence to itself */
    const Event *speaker; /* the one in whose place the sentence for them all comes */
} Crowd;

/* `pattern` is the event's sentence with its slots, or NULL. */
Crowd crowd_of(const Events *events, const Event *event, const char *pattern);

/* Whether the monster that it befalls is its `who`, and not its `whom`. */
bool is_about_its_doer(const Event *event);

#endif
