/* A run that outlives its process: its game, journal, save, recording, score and report.
 *
 *     run_open, then for each turn: run_record, run_save, show it, apply a command; run_close.
 *
 * Once a run is open nothing here fails: trouble with the disk becomes a notice, play goes on, and
 * the next call tries again. */
#ifndef STORE_RUN_H
#define STORE_RUN_H

#include "base/canvas.h"
#include "base/journal.h"
#include "game/game.h"
#include "record/tally.h"
#include "store/scores.h"

typedef struct SavedRun SavedRun;

/* As the rank of a start, it stands for the one that the record has reached. */
enum { RANK_AS_EARNED = -1 };

/* Resumes the seed's run, or starts one. With no seed, resumes the run that was played last, or
 * starts one on a random seed. The events are those of arriving. A resumed run has none, unless
 * a kill of release 2.0 left its last command in a log, and that has been applied again.
 * Returns NULL if the run is being played elsewhere, or the saves cannot be read. */
SavedRun *run_open(const Seed *seed, Start start, Events *events, Failure *failure);

/* Starts a run on a random seed that has none. */
SavedRun *run_open_new(Start start, Events *events);

/* These last until run_close. */
const Origin *run_origin(const SavedRun *run);
Game *run_game(SavedRun *run);
Journal *run_journal(SavedRun *run);
RunTally *run_tally(SavedRun *run);

bool run_was_resumed(const SavedRun *run);

/* The day whose daily it is, or NO_DAY. */
int32_t run_daily_day(const SavedRun *run);

/* Adds the 80x24 play screen to the recording, unless it is the same as the last. Call it for
 * every turn, shown or not, and for the first frame. Nothing is written until run_save. */
void run_record(SavedRun *run, const Canvas *screen);

/* Saves the game, the journal and the frames recorded, if any of them changed. From then on
 * no kill can lose that turn. Syncing follows in the background.
 *
 * If the game is over, this ends the run for good, with one score and a report, however often it
 * is called. Record the last frame first. */
void run_save(SavedRun *run);

/* Takes the next thing that the player must be told at once, or returns NULL. Ask after run_open
 * and run_save. The text fits a journal line, and lasts until the next call with this run. */
const char *run_take_notice(SavedRun *run);

/* A short warning that names the cause, for as long as anything is not on disk; otherwise NULL. */
const char *run_unsaved(const SavedRun *run);

/* The path of the report once the run has ended and it is written, or NULL. */
const char *run_report_path(const SavedRun *run);

/* Saves, syncs to disk, unlocks and frees. Returns false if the last state is not on disk. */
bool run_close(SavedRun *run, Failure *failure);

#endif
