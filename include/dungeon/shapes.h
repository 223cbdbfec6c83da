/* The outlines of rooms. */
#ifndef DUNGEON_SHAPES_H
#define DUNGEON_SHAPES_H

#include "dungeon/level.h"

/* How many cells at each end of a row of its box a shape leaves solid. Row 0 is the top. */
int32_t shape_inset(Shape shape, Size box, int32_t row);

#endif
