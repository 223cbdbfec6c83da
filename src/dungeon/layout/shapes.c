/* The masks of the regular shapes. A terminal cell is about twice as tall as it is wide, so round
 * shapes are made twice as wide as tall. */
#include "layout.h"

/* Every shape keeps a flat stretch this long on each side, where a door can go. */
enum { FLAT = 2 };

/* Distances are from the middle of the box to the middle of a cell, in half cells. */
static int32_t circle_inset(Size box, int64_t down) {
    const int64_t width = box.width;
    const int64_t height = box.height;
    const int64_t limit = width * width * (height * height - down * down);
    int64_t half_chord = width - 1;
    while (half_chord > 0 && half_chord * half_chord * height * height > limit)
        half_chord -= 2;
    return (int32_t)(width - 1 - half_chord) / 2;
}

/* How many cells at each end of a row of its box a circle or hexagon leaves solid. */
static int32_t round_inset(RdShape shape, Size box, int32_t row) {
    const int32_t down = abs32(2 * row + 1 - box.height);
    /* An odd height has three flat rows, unless that is all there is. */
    const int32_t beyond_flat = box.height == 3 ? down / 2 : (down - 1) / 2;
    if (beyond_flat == 0)
        return 0;
    /* One cell in for each row makes the 60 degree sides of a hexagon. */
    const int32_t inset = shape == RD_SHAPE_HEX ? beyond_flat : max32(1, circle_inset(box, down));
    return clamp32(inset, 0, (box.width - FLAT) / 2);
}

RdMask rd_shape_mask(RdGenerator *generator, RdShape shape, Size size) {
    RESERVE(generator, generator->mask_cells, size_area(size));
    uint8_t *cells = memset(generator->mask_cells, RD_TILE_FLOOR, (size_t)size_area(size));
    for (int32_t y = 0; shape != RD_SHAPE_RECT && y < size.height; y++) {
        const int32_t inset = round_inset(shape, size, y);
        fill_rect(cells, size, (Rect){0, y, inset, 1}, RD_TILE_ROCK);
        fill_rect(cells, size, (Rect){size.width - inset, y, inset, 1}, RD_TILE_ROCK);
    }
    return (RdMask){size, cells, .anchor = {size.width / 2, size.height / 2}};
}

static Size random_round_size(RdShape shape, Size least, Size most, Rng *rng) {
    const int32_t tallest = clamp32(most.width / 2, least.height, most.height);
    int32_t height = rng_between(rng, clamp32(least.width / 2, least.height, tallest), tallest);
    /* At these sizes the two are hard to tell apart, unless circles are odd and hexagons even. */
    if ((height % 2 == 0) == (shape == RD_SHAPE_CIRCLE) && height > least.height)
        height += height < tallest ? 1 : -1;
    const int32_t width = 2 * height + 1 + (shape == RD_SHAPE_HEX ? rng_below(rng, 2) : 0);
    return (Size){clamp32(width, least.width, most.width), height};
}

Size rd_random_size(RdShape shape, Size least, Size most, Rng *rng) {
    if (shape != RD_SHAPE_RECT)
        return random_round_size(shape, least, most, rng);
    const int32_t height = rng_between(rng, least.height, most.height);
    const int32_t narrowest = clamp32(height + 2, least.width, most.width);
    return (Size){rng_between(rng, narrowest, most.width), height};
}
