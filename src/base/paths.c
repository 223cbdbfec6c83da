#include "base/paths.h"

#include "base/memory.h"

#include <stdlib.h>

static void field_reset(Field *field, Size size) {
    if (size_area(size) != size_area(field->size)) {
        field_free(field);
        field->steps = memory_new(size_area(size), sizeof *field->steps);
        field->reached = memory_new(size_area(size), sizeof *field->reached);
    }
    for (int32_t i = 0; i < field->reached_count; i++)
        field->steps[field->reached[i]] = 0;
    field->size = size;
}

void field_spread(Field *field, Mask mask, Point from, Point until) {
    field_reset(field, mask.size);
    int32_t offsets[DIRECTIONS];
    for (Direction direction = NORTH; direction < (int)DIRECTIONS; direction++)
        offsets[direction] = grid_index(mask.size, point_step((Point){0, 0}, direction));
    int32_t *steps = field->steps, *reached = field->reached, count = 1;
    const int32_t goal = grid_index(mask.size, until);
    reached[0] = grid_index(mask.size, from);
    steps[reached[0]] = 1;
    for (int32_t next = 0; next < count && reached[next] != goal; next++) {
        const int32_t cell = reached[next];
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const int32_t neighbour = cell + offsets[i];
            if (!steps[neighbour] && !(mask.flags[neighbour] & mask.blocked)) {
                steps[neighbour] = steps[cell] + 1;
                reached[count++] = neighbour;
            }
        }
    }
    field->reached_count = count;
}

void field_free(Field *field) {
    free(field->steps);
    free(field->reached);
    *field = (Field){0};
}
