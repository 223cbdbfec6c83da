/* Canvases as pictures: the sheet of stages, and the README's animation. */
#ifndef EXPORT_PICTURE_H
#define EXPORT_PICTURE_H

#include "base/canvas.h"

#include <stdio.h>

/* Writes an SVG document that looks as the canvas does on a terminal with 256 colours. */
void picture_write_svg(FILE *out, const Canvas *canvas, const char *title);

/* The same in parts, to lay several canvases over one another. Blank cells draw nothing. */
void picture_begin(FILE *out, Size size, const char *title);
void picture_write_cells(FILE *out, const Canvas *canvas);
void picture_end(FILE *out);

#endif
