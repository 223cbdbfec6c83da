/* The metadata of one frame of a recording. */
#ifndef BASE_MOMENT_H
#define BASE_MOMENT_H

#include "base/geom.h"

typedef struct {
    int32_t turn, depth;
    Point focus;   /* the player's cell on the level, for a camera to follow */
    int32_t pause; /* milliseconds since the frame before */
} Moment;

#endif
