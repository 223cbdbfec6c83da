/* Turns what curses reads into Keys that are the same on every terminal and keyboard layout. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "sequence.h"
#include "ui/settings.h"

#include <curses.h>

typedef struct {
    WINDOW *window;
    Keymap keymap;
    bool has_mouse;    /* the terminal has been asked to report it */
    bool after_escape; /* the latest thing read was a lone Esc, which may yet begin a sequence */
    int introducer;    /* or was Esc and this: Alt and a key, unless the rest of a sequence comes */
    Sequence sequence; /* one that has begun and not ended */
    bool in_string;    /* a control string, which is a terminal's report, has begun and not ended */
    bool is_spent;     /* the sequence's Esc has acted as a key, so the rest must not */
    int64_t tail_until;  /* an introducer, a sequence or a string is forgotten at this time */
    int64_t paste_until; /* a paste whose end never comes is over at this time */
} Keyboard;

typedef enum {
    HEARD_NOTHING,
    HEARD_NOISE, /* part of a paste, an unknown sequence, a released button... */
    HEARD_KEY,
    HEARD_REDRAW, /* Ctrl-L */
} Heard;

/* Curses must have started. */
void keyboard_start(Keyboard *keyboard, const Settings *settings);

/* Waits no longer than the delay of Esc. `now` is in milliseconds. */
Heard keyboard_read(Keyboard *keyboard, int64_t now, Key *key);

#endif
