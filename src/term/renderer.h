/* Shows a canvas through curses, which works out what to send to the terminal. */
#ifndef TERM_RENDERER_H
#define TERM_RENDERER_H

#include "base/canvas.h"
#include "ui/settings.h"

enum { FULL_COLOURS = 256, MAX_PAIRS = 256 };

/* How much of an Ink the terminal shows. */
typedef enum {
    DEPTH_NONE,
    DEPTH_BASIC,          /* on the user's own background */
    DEPTH_BASIC_ON_BLACK, /* since yellow, green and cyan cannot be read on white */
    DEPTH_FULL,
    DEPTH_DIRECT, /* a colour's number is its RGB value */
} ColourDepth;

typedef struct {
    int32_t fore, back;
} ColourPair;

typedef struct {
    ColourDepth depth;
    bool ascii;
    Canvas shown;                /* what curses holds; empty if every cell must be written */
    ColourPair pairs[MAX_PAIRS]; /* by curses' number, each set up when it is first needed */
    int32_t pair_count;
} Renderer;

/* Curses must have started. */
void renderer_start(Renderer *renderer, const Settings *settings);
void renderer_free(Renderer *renderer);

void renderer_show(Renderer *renderer, const Canvas *canvas);

/* Makes the next frame clear the terminal and draw everything. */
void renderer_forget(Renderer *renderer);

#endif
