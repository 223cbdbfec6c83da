/* Puts a canvas on the curses screen, in the best form that the terminal and the settings allow. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/canvas.h"
#include "ui/settings.h"

enum { FULL_COLOURS = 256 };

typedef struct {
    ColourMode colour; /* never COLOUR_AUTO */
    bool ascii;
    Canvas shown;
    int16_t *pairs; /* in full colour: the curses pair for each back and fore, or 0 if none yet */
    int16_t pair_count;
} Painter;

/* Curses must have started. */
void painter_start(Painter *painter, const Settings *settings);
void painter_free(Painter *painter);

void painter_paint(Painter *painter, const Canvas *canvas);

/* Makes the next painting start from a cleared screen. */
void painter_forget(Painter *painter);

#endif
