/* The game loop of plain play: report, save, read a line, execute it. */
#ifndef UI_PLAIN_LOOP_H
#define UI_PLAIN_LOOP_H

#include "play/play.h"

#include <stdio.h>

/* Plays a game that has been started, from standard input. It ends at `quit`, at the end of input,
 * when `output` fails, or when `should_stop` says so. */
bool plain_loop(Play *play, FILE *output, bool (*should_stop)(void), Failure *failure);

#endif
