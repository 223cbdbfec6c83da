/* The signals that matter to a program that holds the screen. One that is ignored or already has a
 * handler is left alone. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

/* What a signal asks for. Its handler only notes it down. */
typedef enum { NOTE_STOP, NOTE_SUSPEND, NOTE_CONTINUE, NOTE_RESIZE, NOTE_COUNT } Note;

enum { CRASH_STACK_BYTES = 1 << 17 };

typedef struct {
    sigset_t caught;
    stack_t former_stack;
    void *crash_stack; /* a crash may come of overflowing the usual one */
} Signals;

/* `on_crash` runs in the handler of a fatal signal, on any thread. The signal then takes its
 * course. */
void signals_catch(Signals *signals, void (*on_crash)(void));
void signals_release(Signals *signals);

/* Whether the note has been made since it was last taken. */
bool signals_take(Note note);

/* Returns the mask as it was. */
sigset_t signals_block(int number);

/* Sleeps until standard input can be read, which makes the answer true, or until a note is made or
 * the time is up. A negative time never is. */
bool signals_await_input(const Signals *signals, int64_t timeout_ms);

/* Answers NOTE_SUSPEND: calls `prepare`, stops the program as Ctrl-Z would have, and returns when
 * it is continued. Does nothing if that note has not been made. */
void signals_suspend(void (*prepare)(void));

#endif
