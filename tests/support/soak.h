/* Soaks: a game for each of many seeds. */
#ifndef TESTS_SUPPORT_SOAK_H
#define TESTS_SUPPORT_SOAK_H

#include "game/kind.h"

/* What the games met, so that a test can show that it checked something. */
typedef struct {
    int32_t checked, stopped;
    int32_t unseen; /* turns in which something that the player could not know of took part */
    int32_t unseen_in_sight; /* those of them in which it changed something in sight */
    int32_t unseen_harm;     /* and those in which it changed the player's health */
    /* For each kind of monster: the turns that one began in sight, and those that it ended
     * otherwise than was foretold. */
    int32_t watched[KIND_COUNT], strayed[KIND_COUNT];
} Tally;

/* Plays each seed in a process of its own, so that one run names every seed that fails, crashes or
 * hangs; and then fails if any did. SEEDS=40-49 in the environment plays those instead. */
Tally soak_seeds(int32_t count, void (*play)(int32_t seed, Tally *tally));

#endif
