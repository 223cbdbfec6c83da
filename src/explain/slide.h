/* A slide in its frame: a heading, a caption, and as much of the map as fits. */
#ifndef EXPLAIN_SLIDE_H
#define EXPLAIN_SLIDE_H

#include "explain/stages.h"

/* `corner` is the map cell to show at the top left. Returns the column after the counts. */
int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide, Point corner);

/* The rows above the map, at this width. */
int32_t slide_text_rows(int32_t width);

#endif
