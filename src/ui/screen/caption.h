/* A few rows of text about one cell of the map. */
#ifndef UI_SCREEN_CAPTION_H
#define UI_SCREEN_CAPTION_H

#include "ui/screen/scene.h"

typedef struct {
    Ink ink;
    const char *text;
} CaptionPart;

/* The parts, each on its own rows, in place of the messages. If they need more room they keep off
 * the player's room, the monsters and the cell `clear`, if need be by leaving out the dim parts. */
void draw_caption(const Scene *scene, Point clear, const CaptionPart *parts, int32_t count);

#endif
