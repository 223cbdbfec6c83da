/* A wander in one wide room, where every step succeeds and nothing else happens. */
#ifndef TESTS_TERM_HALL_H
#define TESTS_TERM_HALL_H

#include "support/pty.h"

/* Starts the game in that environment, with at most one more option, and walks to the middle. */
Pty *hall_enter(const char *const *environment, const char *option);

/* The number on the status line, once the program is at rest. */
int32_t hall_turn(Pty *pty);

/* Checks that the keys spend one turn and move the player one step that way, and steps back. */
void hall_check_step(Pty *pty, const char *keys, Direction direction);

/* Skips the test if terminfo does not know the terminal. */
void hall_need_entry(const char *name);

/* The letter that steps that way. */
const char *hall_key(Direction direction);

#endif
