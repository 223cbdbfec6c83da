/* A game that counts for nothing. It is kept nowhere, can take turns back, and ends with its level.
 * The front ends read this; they change it through play.h. */
#ifndef PLAY_PRACTICE_H
#define PLAY_PRACTICE_H

#include "base/journal.h"
#include "game/event.h"
#include "game/lesson.h"
#include "game/timeline.h"
#include "game/view.h"

/* What a player can ask of a practice, besides the game's own commands. */
typedef enum {
    PRACTICE_UNDO,        /* a turn */
    PRACTICE_RETRY,       /* from where it began */
    PRACTICE_WHOLE_LEVEL, /* begin, now and at each retry, from the timeline's start */
    PRACTICE_SHOW,        /* go to where the answer begins, for the front end to play it */
    PRACTICE_LEAVE,
} PracticeRequest;

typedef enum {
    PRACTICE_GOING,
    PRACTICE_DIED,
    PRACTICE_LEFT_LEVEL,
    PRACTICE_JUDGED, /* the end of any lesson */
} PracticeState;

typedef struct {
    const char *label;    /* lasts as long as the practice */
    const Lesson *lesson; /* or NULL */
    Timeline timeline;
    int32_t from;        /* it begins after so many of the timeline's commands */
    Branch answer;       /* has no commands if none is known */
    bool tells_of_peace; /* it says so whenever the player has got out of danger */

    CommandList played; /* since the timeline's start */
    PracticeState state;
    LessonVerdict verdict;
    bool in_danger;
    bool got_out; /* of danger, since it began, and is still out */
    bool showing; /* the latest request was to show the answer */
    Game *game;
    const View *view; /* the same pointer throughout */
    Journal journal;
} Practice;

/* Both copy what they are given, but for the label. */
Practice *practice_new(const char *label, const Timeline *timeline, int32_t from);
void practice_set_answer(Practice *practice, const Branch *answer);

/* It has no answer yet. The lesson must outlive it. */
Practice *practice_of_lesson(const Lesson *lesson);

void practice_free(Practice *practice);

/* As game_apply. Taking the stairs ends the practice, and leaves the game as it was. */
Refusal practice_apply(Practice *practice, Command command, Events *events);

/* Why a request cannot be met, as a sentence; or else NULL. */
const char *practice_objection(const Practice *practice, PracticeRequest request);

/* Meets a request, other than to leave, to which there is no objection. */
void practice_rewind(Practice *practice, PracticeRequest request);

/* While the answer is being shown, its next command. */
bool practice_next_shown(const Practice *practice, Command *command);

#endif
