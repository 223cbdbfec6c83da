/* Real runs, kept on disk, that a bot plays to its death. */
#ifndef TESTS_SUPPORT_DEATHS_H
#define TESTS_SUPPORT_DEATHS_H

#include "bot/policy.h"
#include "play/play.h"

/* Starts or resumes the seed's run. */
Play *death_open(uint64_t seed);
void death_close(Play *play);

/* Lets a bot play until the run or the practice is over, or for some thousands of commands. */
void death_play_on(Play *play, Policy policy);

/* A saved death, on the first seed from `from` that gives one. */
Play *death_play(uint64_t from, Policy policy);

/* The line of plain play that gives the fatal command. It lasts until the next call. */
const char *death_last_line(const Play *play);

/* A run on no disk, with the trade that the seed gives. If the bot dies, this is its last level. */
bool death_timeline(uint64_t seed, Policy policy, Timeline *timeline);

#endif
