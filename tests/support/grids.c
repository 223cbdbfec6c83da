#include "support/grids.h"

#include <string.h>

SpotGrid grid_copy(const SpotGrid *grid) {
    SpotGrid copy = grid_new(grid->size);
    for (int32_t cell = 0; cell < size_area(grid->size); cell++)
        grid_set(&copy, cell, grid_get(grid, cell));
    return copy;
}

int32_t grid_first_difference(const SpotGrid *a, const SpotGrid *b) {
    for (int32_t cell = 0; cell < size_area(a->size); cell++) {
        const Spot first = grid_get(a, cell), second = grid_get(b, cell);
        if (memcmp(&first, &second, sizeof first) != 0)
            return cell;
    }
    return -1;
}
