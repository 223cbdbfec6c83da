/* Canvases as one SVG that loops by CSS alone, so that it plays in an <img>. */
#ifndef TOOLS_DEMO_ANIMATION_H
#define TOOLS_DEMO_ANIMATION_H

#include "base/canvas.h"

#include <stdio.h>

typedef struct {
    Canvas canvas;      /* all of one size */
    int32_t start, end; /* in tenths of a second; each starts as the last ends, the first at 0 */
} Frame;

/* The loop begins at frame `still`, which is also what a viewer shows if it does not animate. */
void animation_write_svg(FILE *out, const Frame *frames, int32_t count, int32_t still,
                         const char *title);

#endif
