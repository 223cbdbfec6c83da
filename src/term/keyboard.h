/* Turns what curses reads into Keys that are the same on every terminal and keyboard layout. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "ui/settings.h"

#include <curses.h>

typedef struct {
    WINDOW *window;
    Keymap keymap;
    int64_t paste_until;  /* a paste whose end never comes is over at this time */
    int64_t escape_until; /* until this time, a lone Esc may yet prove to have begun a sequence */
} Keyboard;

typedef enum {
    HEARD_NOTHING,
    HEARD_NOISE, /* part of a paste, an unknown sequence, a released button... */
    HEARD_KEY,
    HEARD_REDRAW, /* Ctrl-L */
} Heard;

/* Curses must have started. */
void keyboard_start(Keyboard *keyboard, const Settings *settings);

/* Waits only for the rest of a sequence that has begun. `now` is in milliseconds. */
Heard keyboard_read(Keyboard *keyboard, int64_t now, Key *key);

#endif
