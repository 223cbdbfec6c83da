/* A breadth-first search, with the list of reached cells as its queue. */
#include "base/paths.h"

#include "base/memory.h"

#include <stdlib.h>

static void field_reset(Field *field, Size size) {
    if (size_area(size) != size_area(field->size)) {
        field_free(field);
        field->steps = memory_new(size_area(size), sizeof *field->steps);
        field->reached = memory_new(size_area(size), sizeof *field->reached);
    }
    for (int32_t i = 0, count = field->reached_count; i < count; i++)
        field->steps[field->reached[i]] = 0;
    field->reached_count = 0;
    field->size = size;
}

static inline void reach(Field *field, Mask mask, int32_t cell, int32_t steps) {
    if (!(field->steps[cell] | (mask.flags[cell] & mask.blocked))) {
        field->steps[cell] = steps;
        field->reached[field->reached_count++] = cell;
    }
}

static inline void reach_row(Field *field, Mask mask, int32_t middle, int32_t steps) {
    reach(field, mask, middle - 1, steps);
    reach(field, mask, middle, steps);
    reach(field, mask, middle + 1, steps);
}

void field_spread(Field *field, Mask mask, Point from, Point until) {
    field_reset(field, mask.size);
    Field wave = *field; /* a local copy stays in registers while the grids are written */
    const int32_t start = grid_index(mask.size, from), goal = grid_index(mask.size, until);
    wave.steps[start] = 1;
    wave.reached[wave.reached_count++] = start;
    for (int32_t next = 0; next < wave.reached_count && wave.reached[next] != goal; next++) {
        const int32_t cell = wave.reached[next], steps = wave.steps[cell] + 1;
        reach_row(&wave, mask, cell - mask.size.width, steps);
        reach_row(&wave, mask, cell, steps);
        reach_row(&wave, mask, cell + mask.size.width, steps);
    }
    *field = wave;
}

void field_free(Field *field) {
    free(field->steps);
    free(field->reached);
    *field = (Field){0};
}
