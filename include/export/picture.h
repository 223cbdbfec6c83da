/* Canvases as pictures: screenshots, and the sheet of stages. */
#ifndef EXPORT_PICTURE_H
#define EXPORT_PICTURE_H

#include "base/canvas.h"

#include <stdio.h>

/* Writes an SVG document that looks as the canvas does on a terminal with 256 colours. */
void picture_write_svg(FILE *out, const Canvas *canvas, const char *title);

#endif
