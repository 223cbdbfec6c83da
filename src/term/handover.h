/* Taking the terminal from the shell, and giving it back. */
#ifndef TERM_HANDOVER_H
#define TERM_HANDOVER_H

#include <stdbool.h>

/* Notes the shell's modes. Call it before curses starts. */
void handover_start(void);

/* Call it once, when curses has started. */
void handover_prepare(bool mouse_is_reported);

/* Sets the modes that curses does not know: at the start, and after each suspension. */
void handover_take(void);

/* Asks for the mouse's moves too. Call it after curses has asked for clicks, which ends that. */
void handover_follow_pointer(void);

/* Both do nothing if the shell has the terminal already. The second is safe in a signal handler, on
 * any thread, but leaves curses unfit for further use. */
void handover_give_back(void);
void handover_give_back_in_crash(void);

#endif
