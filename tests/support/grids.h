/* Changing and comparing grids of spots. */
#ifndef TESTS_SUPPORT_GRIDS_H
#define TESTS_SUPPORT_GRIDS_H

#include "game/spot_grid.h"

/* Changes one member of a cell's spot, as in GRID_EDIT(grid, cell, light = 0). */
#define GRID_EDIT(grid, cell, ...)                                                                 \
    do {                                                                                           \
        Spot edited_spot = grid_get(grid, cell);                                                   \
        edited_spot.__VA_ARGS__;                                                                   \
        grid_set(grid, cell, edited_spot);                                                         \
    } while (0)

/* The first cell in which two grids of one size differ, or -1. */
int32_t grid_first_difference(const SpotGrid *a, const SpotGrid *b);

#endif
