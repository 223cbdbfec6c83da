/* Lets a program that is on its way out get there, though its terminal has stopped reading. */
#ifndef TERM_WATCHDOG_H
#define TERM_WATCHDOG_H

/* From now on, output that stays stuck is dropped, and using the terminal from the background does
 * not stop the program. It takes over SIGALRM. Safe in a signal handler. */
void watchdog_start(void);

#endif
