/* Pathfinding: a distance field (Dijkstra map) of eight-way steps. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include "base/mask.h"

enum { UNREACHED = INT32_MAX };

/* All zeros is an empty field. Reuse one: a spread costs only as much as the cells it reaches. */
typedef struct {
    Size size;
    int32_t *steps;   /* for each cell, one more than its distance; 0 if it was not reached */
    int32_t *reached; /* grid indices, nearest first */
    int32_t reached_count;
} Field;

/* Measures outwards from `from`, which may itself be blocked but not on the border. It may stop
 * once `until` and every nearer cell are measured; NOWHERE measures all that can be reached. */
void field_spread(Field *field, Mask mask, Point from, Point until);

static inline int32_t field_distance(const Field *field, Point at) {
    const int32_t steps = field->steps[grid_index(field->size, at)];
    return steps ? steps - 1 : UNREACHED;
}

void field_free(Field *field);

#endif
