#ifndef EXPORT_BENDS_H
#define EXPORT_BENDS_H

#include "base/geom.h"

/* Whether a path turns at this step, which must not be its first or last. */
static inline bool bends_at(const Point *path, int32_t step) {
    return path[step - 1].x != path[step + 1].x && path[step - 1].y != path[step + 1].y;
}

#endif
