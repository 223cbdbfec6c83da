/* A hang-up, Ctrl-C or TERM, for a program that reads lines and does not hold the screen. */
#ifndef TERM_STOPS_H
#define TERM_STOPS_H

#include <stdbool.h>

/* From now on, such a signal only makes a waiting read fail, and stop_is_asked true. Output
 * that nobody is reading is then dropped, so that the program can end. */
void stops_catch(void);
bool stop_is_asked(void);

#endif
