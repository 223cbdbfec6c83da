/* A grid of flag bytes, read as open or blocked: what sight and paths work on. */
#ifndef BASE_MASK_H
#define BASE_MASK_H

#include "base/geom.h"

/* A cell is blocked if it has any of the `blocked` bits. Every border cell must be blocked. */
typedef struct {
    const uint8_t *flags;
    Size size;
    uint8_t blocked;
} Mask;

#endif
