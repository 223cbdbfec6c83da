/* The parts of a slide, as the window and the sheet both show them. */
#ifndef EXPLAIN_SLIDE_H
#define EXPLAIN_SLIDE_H

#include "explain/stages.h"

/* The heading, the caption, and as much of the map as fits. `corner` is the map cell to show at
 * the top left. Returns the column after the counts. */
int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide, Point corner);

/* The rows above the map, at this width. */
int32_t slide_text_rows(int32_t width);

/* Draws the entries that fit in the area. Returns the size that all of them need at its width. */
Size slide_draw_legend(Canvas *canvas, Rect area, const Slide *slide);

#endif
