/* Each quadrant of the view is swept outwards a row at a time, as a beam that blocked cells narrow
 * and split. An open cell is seen if its centre lies in the beam, which makes sight symmetric; a
 * blocked one if the beam touches it at all, so that walls have no gaps. */
#include "base/sight.h"

/* Columns across for each row outwards, as an exact fraction with a positive denominator. */
typedef struct {
    int32_t across, out;
} Slope;

typedef struct {
    Sight *sight;
    const uint8_t *flags;
    uint8_t blocked;
    int32_t eye, row_stride, column_stride; /* as grid indices */
    int32_t radius;
} Quadrant;

/* The slope through the middle of a cell's left edge. */
static Slope left_edge(int32_t row, int32_t column) {
    return (Slope){2 * column - 1, 2 * row};
}

/* The column that a slope crosses in a row; between two, the right-hand one. */
static int32_t column_at(Slope slope, int32_t row) {
    /* Shifted by `row` columns so that the division, which is of a positive number, rounds down. */
    return (2 * row * (slope.across + slope.out) + slope.out) / (2 * slope.out) - row;
}

static Slope mirrored(Slope slope) {
    return (Slope){-slope.across, slope.out};
}

static bool is_between(Slope left, Slope right, int32_t row, int32_t column) {
    return column * left.out >= row * left.across && column * right.out <= row * right.across;
}

static void sweep(const Quadrant *quadrant, int32_t row, Slope left, Slope right) {
    if (row > quadrant->radius)
        return;
    const int32_t first = column_at(left, row), last = -column_at(mirrored(right), row);
    const int32_t spare = quadrant->radius * (quadrant->radius + 1) - row * row;
    bool in_gap = false;
    for (int32_t column = first; column <= last; column++) {
        const int32_t cell =
            quadrant->eye + row * quadrant->row_stride + column * quadrant->column_stride;
        const bool blocked = quadrant->flags[cell] & quadrant->blocked;
        if (column * column <= spare && (blocked || is_between(left, right, row, column)))
            quadrant->sight->items[quadrant->sight->count++] = cell;
        if (blocked && in_gap)
            sweep(quadrant, row + 1, left, left_edge(row, column));
        if (!blocked && !in_gap && column > first)
            left = left_edge(row, column);
        in_gap = !blocked;
    }
    if (in_gap)
        sweep(quadrant, row + 1, left, right);
}

void sight_cast(Sight *sight, Mask mask, Point eye, int32_t radius) {
    const int32_t width = mask.size.width, centre = grid_index(mask.size, eye);
    const int32_t strides[STRAIGHT_DIRECTIONS][2] = {
        {-width, 1}, {width, 1}, {-1, width}, {1, width}};
    sight->count = 1;
    sight->items[0] = centre;
    for (int32_t i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        const Quadrant quadrant = {sight,         mask.flags,    mask.blocked, centre,
                                   strides[i][0], strides[i][1], radius};
        sweep(&quadrant, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}
