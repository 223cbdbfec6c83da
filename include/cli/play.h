/* What playing on the screen and playing by lines share: the settings, the game, and its keeping.
 * A wander is played like a run, but nothing of it is kept. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "base/memory.h"
#include "cli/levels.h"
#include "store/run.h"

/* A run that is over, and is kept open until all of it is on disk. */
typedef struct {
    Run *run;
} UnsavedEnding;

typedef struct {
    const Call *call;
    Settings settings;
    Levels levels;

    bool started;
    Run *run; /* NULL when wandering */
    Game *game;
    const View *view;
    Journal *journal;
    Events events; /* of the latest command, or of arriving; none when a run has been resumed */
    Canvas recorded;

    LIST(UnsavedEnding) unsaved_endings; /* of earlier runs; each save tries them again */
    char warning[JOURNAL_TEXT_SIZE];
} Play;

/* Does all that can fail by a fault in the call or the settings, and touches no run. */
Play *play_new(const Call *call, Failure *failure);

/* Starts or resumes the game that the call asks for. */
bool play_start(Play *play, Failure *failure);

/* Leaves the game for a fresh one on a random seed. */
bool play_again(Play *play, Failure *failure);

/* Saves and frees. If a game was played, prints how it stands and the command for its seed. */
bool play_end(Play *play, Failure *failure);

bool play_was_resumed(const Play *play);

/* Adds the present turn to the recording. */
void play_record(Play *play);

/* Records and saves, and ends a run that is over. Call it before telling of the turn. Trouble with
 * the disk becomes a notice. */
void play_save(Play *play);

/* The same in two halves, so that a frame waits only for the save. `screen` is the turn's play
 * screen if that has just been drawn, and otherwise NULL. */
void play_save_before_frame(Play *play);
void play_record_after_frame(Play *play, const Canvas *screen);

/* A warning to keep before the player while anything is not on disk; otherwise NULL. */
const char *play_unsaved(const Play *play);

/* The next thing that the player must be told at once, or NULL. */
const char *play_take_notice(Play *play);

/* --plain: plays by lines, from standard input to standard output. */
bool play_by_lines(Play *play, Failure *failure);

enum { SEED_COMMAND_SIZE = 4 * SEED_TEXT_SIZE + 32 };

/* The command that plays a seed, safe to paste into any shell. Returns `text`. */
const char *seed_command(const Seed *seed, char text[SEED_COMMAND_SIZE]);

#endif
