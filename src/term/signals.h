/* The signals that matter to a program that holds the screen. One that is ignored or already has a
 * handler is left alone. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

/* What a signal asks for. Its handler only notes it down. */
typedef enum { NOTE_STOP, NOTE_SUSPEND, NOTE_RESIZE, NOTE_COUNT } Note;

enum { CRASH_STACK_BYTES = 1 << 17 };

typedef struct {
    sigset_t caught;
    stack_t former_stack;
    void *crash_stack; /* a crash may come of overflowing the usual one */
} Signals;

/* `on_crash` runs once for a fatal signal, and should raise it again. */
void signals_catch(Signals *signals, void (*on_crash)(int));
void signals_release(Signals *signals);

/* Whether the note has been made since it was last taken. */
bool signals_take(Note note);

/* Sleeps until standard input can be read, which makes the answer true, or until a note is made or
 * the time is up. A negative time never is. */
bool signals_await_input(const Signals *signals, int64_t timeout_ms);

/* Stops the program as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

#endif
