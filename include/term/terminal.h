/* The whole screen and the keyboard. Only one terminal can be open at a time. It is given back as
 * it was found on every way out: closing, exit(), a crash, and Ctrl-Z. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/canvas.h"
#include "base/failure.h"
#include "ui/key.h"
#include "ui/settings.h"

typedef struct Terminal Terminal;

enum { WAIT_FOREVER = -1 };

typedef enum {
    INPUT_KEY,
    INPUT_POINT, /* the mouse has come to rest, at key->at */
    INPUT_TIMEOUT,
    INPUT_RESIZE, /* draw again, at terminal_size */
    INPUT_STOP,   /* a hang-up, Ctrl-C or TERM: finish at once. Every later read says so too. */
} Input;

/* Returns NULL if standard input and output are not a terminal that can move its cursor. */
Terminal *terminal_open(const Settings *settings, Failure *failure);

/* Whether terminfo knows this terminal, and gives it no colours. None may be open. */
bool terminal_is_monochrome(const char *name);

/* NULL is ignored. */
void terminal_close(Terminal *terminal);

/* At least 1x1. */
Size terminal_size(const Terminal *terminal);

/* Sends what differs from the last canvas shown. The canvas should have terminal_size. */
void terminal_show(Terminal *terminal, const Canvas *canvas);

/* Sleeps until something happens, or until the time is up. Sets `key` only for INPUT_KEY and
 * INPUT_POINT. Pastes and unknown sequences are swallowed; keys typed ahead are not, but are marked
 * as queued. */
Input terminal_read(Terminal *terminal, int32_t timeout_ms, Key *key);

#endif
