/* Stored runs that a bot plays, and their files, for the tests and benchmarks of src/store. */
#ifndef TESTS_SUPPORT_STORED_H
#define TESTS_SUPPORT_STORED_H

#include "base/rng.h"
#include "bot/policy.h"
#include "store/run.h"
#include "store/save.h"

/* A run that is on no disk. Release it with game_free(save->game). */
void stored_new(Save *save, uint64_t seed);

/* Applies a command and adds its messages to the journal. */
void stored_apply(Game *game, Journal *journal, Command command, Events *events);

/* Anything but abandoning the run, mostly aimed at something near. */
Command stored_any_command(Rng *rng, const View *view);

/* Fails the test if the run cannot be opened. */
SavedRun *stored_open(uint64_t seed);
const View *stored_view(SavedRun *run);
void stored_close(SavedRun *run);

/* Records the play screen, and saves nothing. */
void stored_record(SavedRun *run);

/* One command as the game loop takes it: apply, record, save. */
void stored_do(SavedRun *run, CommandType type);

/* Records every command until the run reaches the depth or ends, and saves nothing. */
void stored_play(SavedRun *run, Policy policy, int32_t depth);

/* The first seed from `from` on which the careful bot wins. */
uint64_t stored_winning_seed(uint64_t from);

/* Whole files. The bytes last until the test ends. */
Slice stored_read(const char *path);
void stored_write(const char *path, Slice contents);
Slice stored_text(const char *text);

/* How many files one of the data folder's folders has. */
int32_t stored_count(const char *folder);

/* How many of the runs that `scores` would list are in this phase. */
int32_t stored_scores(Phase phase);

/* The canvas's ASCII lines, and a sum of all else in it. The text lasts until the next call. */
const char *stored_picture(const Canvas *canvas);

#endif
