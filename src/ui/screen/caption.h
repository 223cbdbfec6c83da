/* A few rows of text about one cell of the map. */
#ifndef UI_SCREEN_CAPTION_H
#define UI_SCREEN_CAPTION_H

#include "ui/screen/scene.h"

typedef struct {
    Ink ink;
    const char *text;
} CaptionPart;

/* The parts, each on its own rows, in place of the messages; or at the top of the map, if they
 * would hide the cell `clear`. */
void draw_caption(const Scene *scene, Point clear, const CaptionPart *parts, int32_t count);

#endif
