/* Writes characters at places and in inks, in the terminal's own terminfo words. It knows where
 * the cursor is and what ink is set, and sends only the difference. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "base/canvas.h"
#include "base/memory.h"
#include "ui/settings.h"

enum { FULL_COLOURS = 256 };

/* An Ink as this terminal shows it. In `fore` and `back`, 0 is the terminal's own colour. */
typedef struct {
    uint8_t fore, back, style;
} Paint;

typedef struct {
    ColourMode colour; /* never COLOUR_AUTO */
    bool direct;       /* a colour's number is its RGB value */
    Size size;
    Point at; /* NOWHERE if not known */
    Paint paint;
    LIST(char) unsent;
} Pen;

/* Curses must have started. */
Pen pen_new(ColourMode wanted);
void pen_free(Pen *pen);

Paint pen_paint_for(const Pen *pen, Ink ink);

/* Starts a screen of this size. Returns whether that has left it all blank in plain ink. */
bool pen_clear(Pen *pen, Size size);

void pen_write(Pen *pen, Point at, Paint paint, uint32_t character);

/* Sends all that has been written in one piece, so that no half-drawn frame is seen. */
void pen_send(Pen *pen);

/* Sends a terminfo string at once; NULL is nothing. Safe in a signal handler. */
void send_now(const char *control);

#endif
