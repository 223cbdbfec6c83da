/* The outlines of sets of cells, as path data in fine units. They run clockwise, and round holes
 * the other way, so that overlapping ones fill as their union. */
#ifndef EXPORT_SVG_OUTLINE_H
#define EXPORT_SVG_OUTLINE_H

#include "base/geom.h"

#include <stdio.h>

typedef enum {
    OUTLINE_SQUARE,
    OUTLINE_ELLIPSE,
    OUTLINE_HEXAGON,
    OUTLINE_APSE,
    OUTLINE_ROUGH,
    OUTLINE_SMOOTH
} OutlineStyle;

typedef struct {
    Rect box;
    bool (*contains)(const void *context, Point at); /* asked only within the box */
    const void *context;
    bool is_upright; /* a hexagon has its points, or an apse its round end, at the top or bottom */
} Region;

void outline_write(FILE *out, Region region, OutlineStyle style);

/* The same for the same place, on every run. */
uint32_t noise_at(Point at);

#endif
