/* Games that stir up as much trouble as they can, for checking what looks ahead. */
#ifndef TESTS_SUPPORT_STIRRED_H
#define TESTS_SUPPORT_STIRRED_H

#include "base/rng.h"
#include "game/state.h"
#include "support/soak.h"

/* Is shown each command before it is played. It must leave the game as it is. */
typedef void TurnCheck(const Game *game, Command command, Rng *rng, Tally *tally);

/* A bot that cannot die plays a whole run, with some commands at random. On half of the seeds it
 * has a random build, and on half every element is strewn round its fights. */
void play_stirred_run(int32_t seed, TurnCheck *check, Tally *tally);

/* Commands at random, against any monsters at all, on any level and with any build. The seeds
 * take the monsters in turn to begin with. */
void play_brawl(int32_t seed, TurnCheck *check, Tally *tally);

/* Prints the map round the player and a command's events, to explain a failure. */
void print_turn(const View *before, Command command, const Events *events);

#endif
