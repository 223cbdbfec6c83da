/* Brings the screen from one canvas to the next in few bytes.
 *
 * Curses' own refresh sends both colours at every change of either, resets them after every frame,
 * and writes at every move of the cursor. On a map in 256 colours that is three times the bytes. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "pen.h"

typedef struct {
    Pen pen;
    bool ascii;
    Canvas shown;
    LIST(uint64_t) strokes;
} Painter;

/* Curses must have started. */
Painter painter_new(const Settings *settings);
void painter_free(Painter *painter);

void painter_paint(Painter *painter, const Canvas *canvas);

/* Makes the next painting start from a cleared screen. */
void painter_forget(Painter *painter);

#endif
