#include "support/grids.h"

#include <string.h>

int32_t grid_first_difference(const SpotGrid *a, const SpotGrid *b) {
    for (int32_t cell = 0; cell < size_area(a->size); cell++) {
        const Spot first = grid_get(a, cell), second = grid_get(b, cell);
        if (memcmp(&first, &second, sizeof first) != 0)
            return cell;
    }
    return -1;
}
