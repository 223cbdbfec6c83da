/* Small PNG images with a palette. They are not compressed. */
#ifndef EXPORT_TMX_PNG_H
#define EXPORT_TMX_PNG_H

#include "base/geom.h"
#include "export/formats.h"

typedef struct {
    Size size;             /* of under 65,000 pixels */
    const uint8_t *pixels; /* places in the palette, whose first colour is transparent */
    const uint32_t *palette;
    int32_t colours;
} Image;

PngBytes png_encode(const Image *image);

#endif
