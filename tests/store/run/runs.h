/* Leaving and resuming runs, mostly of seed 42. */
#ifndef TESTS_STORE_RUN_RUNS_H
#define TESTS_STORE_RUN_RUNS_H

#include "support/program.h"
#include "support/stored.h"
#include "test.h"

Path copy_path(const char *ending);

void wait_turns(SavedRun *run, int32_t turns);

void leave_at_turn(uint64_t seed, int32_t turn);

/* Leaves a synced copy of turn 2, a previous copy of turn 4 and a save of turn 5. */
void die_at_turn_five(void);

const char *notice_of(SavedRun *run);

/* With an empty `notice`, there must be none. */
void check_resumes(uint64_t seed, int32_t turn, const char *notice);

uint64_t latest_seed(void);

#endif
