/* Field of view by symmetric shadowcasting: an open cell sees another exactly when that one sees
 * it. */
#ifndef BASE_SIGHT_H
#define BASE_SIGHT_H

#include "base/mask.h"

enum { MAX_SIGHT_RADIUS = 24 };

/* Grid indices. A cell may be listed more than once. */
typedef struct {
    int32_t count;
    int32_t items[4 * (MAX_SIGHT_RADIUS + 1) * (MAX_SIGHT_RADIUS + 1)];
} Sight;

/* Replaces the list with the cells in line of sight within a round radius: the eye's own, and the
 * blocked cells that bound the view, included. The eye must not be on the border. */
void sight_cast(Sight *sight, Mask mask, Point eye, int32_t radius);

#endif
