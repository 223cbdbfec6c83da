/* What playing on the screen and playing by lines share: the game, its save and its recording.
 * A wander is played like a run, but nothing of it is kept. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "base/memory.h"
#include "play/cards.h"
#include "play/next.h"
#include "play/practice.h"
#include "record/progress.h"
#include "review/review.h"
#include "store/run.h"
#include "store/timeline.h"

/* A run that has been left, and is kept open until all of it is on disk. */
typedef struct {
    SavedRun *run;
} UnsavedEnding;

typedef struct {
    char text[JOURNAL_TEXT_SIZE];
} Notice;

/* What to play. All that it points to must outlive the Play. */
typedef struct {
    Seed seed;
    Start start;         /* of a run that is not resumed */
    bool start_named;    /* so say so if a resumed run has another */
    bool rank_as_earned; /* a new run goes on at the rank that the record has reached */
    bool teach_again;    /* the cards of earlier runs */
    bool any_seed;       /* resume the run played last, or else start one at random */
    bool new_run;        /* start one at random, whatever is saved */
    const LevelRequest *wander_levels; /* as game_wander takes them; NULL for a run */
    int32_t wander_depth;
    Practice *practice; /* if given, it is taken over and played, with no game behind it */
    bool lists_lessons; /* the front end begins with the list */
    /* Reads a lesson's answer, which is in the words of plain play. */
    Practice *(*open_lesson)(const Lesson *lesson, Failure *failure);
    /* Draws a turn for the recording. */
    void (*draw_frame)(const View *view, const Journal *journal, Size size, Canvas *canvas);
} PlayOptions;

typedef struct {
    PlayOptions options;

    bool started;
    SavedRun *run; /* NULL when wandering */
    Game *game;
    Journal *game_journal;
    Timeline timeline; /* of the game's present level; empty when wandering */
    TimelineFile *timeline_file;
    Review *review;     /* of its death, once that is asked for */
    Practice *practice; /* if there is one, it is played, and the game waits behind it */
    const View *view;   /* these two are of whichever is played */
    Journal *journal;
    Events events; /* of the latest command, or of arriving; none when a run has been resumed */
    Canvas recorded;
    Taught taught, taught_before; /* the second is as the record last heard of it */

    LIST(UnsavedEnding) unsaved_endings; /* of earlier runs; each save tries them again */
    char warning[JOURNAL_TEXT_SIZE];
    LIST(Notice) notices; /* that are still to be told */
    Notice taken_notice;

    PlayerProgress progress;
    bool ending_counted; /* the record has been read since the run ended */
} Play;

/* Does all that can fail by a fault in the options, and touches no run. */
Play *play_new(const PlayOptions *options, Failure *failure);

/* Starts or resumes the game that the options ask for. */
bool play_start(Play *play, Failure *failure);

/* Leaves the game for another; a run that is not over stays saved. On failure, such as a run
 * that is open elsewhere, nothing has changed. */
bool play_switch(Play *play, NextGame next, Failure *failure);

/* Saves and leaves the game. Only play_free may follow. */
bool play_leave(Play *play, Failure *failure);

/* Has a last try at the endings of earlier runs, and returns whether all are on disk. */
bool play_free(Play *play, Failure *failure);

bool play_was_resumed(const Play *play);

/* For the Driver. It is NULL in practice, which has no cards. */
static inline Taught *play_taught(Play *play) {
    return play->practice ? NULL : &play->taught;
}

/* Whether what is being played has ended. */
bool play_is_over(const Play *play);

/* The review of the game's death, which the first call starts; NULL unless it ended so. */
Review *play_review(Play *play);

/* The practice of the last death that is kept: on this seed, or with NULL on any. */
enum { WAY_OUT_TURN = -1 };
Practice *practice_load(const Seed *seed, int32_t turn, Failure *failure);

/* Plays a practice in front of the game, if there is one, and takes it over. */
void play_begin_practice(Play *play, Practice *practice);

/* Goes back to the game, if a practice is being played. With no game, only leaving may follow. */
void play_leave_practice(Play *play);

/* Meets a request of the practice; after a death, it first begins one. Returns why it cannot, as a
 * sentence, or else NULL. The view may then be another, and is to be shown afresh. */
const char *play_practise(Play *play, PracticeRequest request);

/* Applies a command, and leaves what happened in play->events. */
Refusal play_apply(Play *play, Command command);

/* Adds the present turn to the recording, and its card to those that have been taught. */
void play_record(Play *play);

/* Records and saves, and ends a run that is over. Call it before telling of the turn. Trouble with
 * the disk becomes a notice. */
void play_save(Play *play);

/* A warning to keep before the player while anything is not on disk; otherwise NULL. */
const char *play_unsaved(const Play *play);

void play_notify(Play *play, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The next thing that the player must be told at once, or NULL. */
const char *play_take_notice(Play *play);

#endif
