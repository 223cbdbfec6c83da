/* Box-drawing characters. A cell's arms are a bit, 1 << Direction, for each straight way
 * that its line leaves by. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/canvas.h"

enum {
    ARM_NORTH = 1 << NORTH,
    ARM_EAST = 1 << EAST,
    ARM_SOUTH = 1 << SOUTH,
    ARM_WEST = 1 << WEST,
    ARMS_VERTICAL = ARM_NORTH | ARM_SOUTH,
    ARMS_HORIZONTAL = ARM_EAST | ARM_WEST,
};

typedef enum { LINE_SINGLE, LINE_DOUBLE, LINE_KINDS } LineKind;

/* There are no double half lines, so one with fewer than two arms crosses its whole cell. */
Glyph line_glyph(LineKind kind, uint32_t arms);

/* The reverse; 0 if the character is not a line of that kind. */
uint32_t line_arms(LineKind kind, uint16_t unicode);

#endif
