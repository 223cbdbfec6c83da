/* What colours look like. No meaning rests on them alone. */
#ifndef UI_PALETTE_H
#define UI_PALETTE_H

#include "base/canvas.h"
#include "game/view.h"

typedef enum { PALETTE_STANDARD, PALETTE_COLOUR_BLIND, PALETTE_COUNT } Palette;

/* A hue on the canvas's own background. */
Ink hue_ink(Palette palette, Hue hue);

#endif
