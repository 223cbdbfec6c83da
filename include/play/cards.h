/* When cards and the rooms' lines are told. They go in the journal with tones of their own, so that
 * each front end can set them apart from what happened. */
#ifndef PLAY_CARDS_H
#define PLAY_CARDS_H

#include "game/event.h"
#include "game/view.h"

/* The kinds whose cards the player has had. */
typedef struct {
    bool kinds[KIND_COUNT];
} Taught;

/* All zeros teaches nothing. */
typedef struct {
    Taught *taught;
    const char *untold_room; /* the name of the room that was last entered for the first time */
} Teacher;

/* Call it for every turn. A new room's line waits while there is a fight in it. */
void teacher_tell_room(Teacher *teacher, const View *view, const Events *events, Journal *journal);

/* Call it when the player is about to read. Outside a fight, it tells the card that matters most of
 * those for what is at hand: at most one in a turn. */
void teacher_tell_card(Teacher *teacher, const View *view, Journal *journal);

#endif
