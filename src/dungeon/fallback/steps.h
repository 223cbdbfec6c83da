/* The breadth-first searches of the fallbacks. The list of steps is also the queue, and a cell is
 * flagged once it has been reached. */
#ifndef DUNGEON_FALLBACK_STEPS_H
#define DUNGEON_FALLBACK_STEPS_H

#include "dungeon/generator.h"

static inline Point point_of(const RdGenerator *generator, int32_t step) {
    return (Point){generator->steps[step].x, generator->steps[step].y};
}

static inline void add_step(RdGenerator *generator, Point at, int32_t previous) {
    *scratch_at(generator, at) = true;
    APPEND(generator, generator->steps, generator->step_count,
           (Step){(int16_t)at.x, (int16_t)at.y, previous});
}

/* Lists the cells, so many of them, that lead from where the search began to the step `last`. */
static inline void trace_steps(const RdGenerator *generator, int32_t last, Point *path,
                               int32_t count) {
    for (int32_t i = count - 1, step = last; i >= 0; i--, step = generator->steps[step].previous)
        path[i] = point_of(generator, step);
}

static inline void forget_steps(RdGenerator *generator) {
    for (int32_t i = 0; i < generator->step_count; i++)
        *scratch_at(generator, point_of(generator, i)) = false;
}

#endif
