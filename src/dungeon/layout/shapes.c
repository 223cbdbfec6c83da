/* The masks of the regular shapes, each of which fills whatever box it is given. */
#include "layout.h"

/* Every shape keeps a flat stretch this long on each side, where a door can go. */
enum { FLAT = 2 };

/* A terminal's cell is about twice as tall as it is wide, so its round rooms get such a box. */
static bool is_stretched(Size box) {
    return 2 * box.width >= 3 * box.height;
}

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
    /* The sides of a hexagon slope at 60 degrees: a cell for each row, or less if cells are square.
     */
    const int32_t slope = is_stretched(box) ? beyond_flat : (3 * beyond_flat + 2) / 5;
    const int32_t inset = shape == RD_SHAPE_HEX ? slope : circle_inset(box, down);
    return clamp32(max32(inset, down == box.height - 1), 0, (box.width - FLAT) / 2);
}

/* How many cells at the ends of a row are solid. An apse is round at one end only. */
static int32_t inset_of(RdShape shape, Size box, int32_t row) {
    if (shape == RD_SHAPE_CROSS) {
        const int32_t arm = box.height / 3;
        return row < arm || row >= box.height - arm
                   ? min32((box.width + 1) / 3, (box.width - FLAT) / 2)
                   : 0;
    }
    if (shape == RD_SHAPE_APSE)
        box.width = min32(box.width, is_stretched(box) ? 2 * box.height + 1 : box.height);
    return round_inset(shape, box, row);
}

/* The hole follows the outline, and leaves a walk two rows wide or its like in columns. */
static void cut_hole(uint8_t *cells, Size box) {
    enum { WALK = 2 };
    for (int32_t y = WALK; y < box.height - WALK; y++) {
        const int32_t outline =
            max32(inset_of(RD_SHAPE_RING, box, y - 1), inset_of(RD_SHAPE_RING, box, y + 1));
        const int32_t inset = outline + (is_stretched(box) ? 2 * WALK : WALK);
        if (2 * inset < box.width)
            fill_rect(cells, box, (Rect){inset, y, box.width - 2 * inset, 1}, RD_TILE_ROCK);
    }
}

RdMask rd_shape_mask(RdGenerator *generator, RdShape shape, Size size) {
    if (shape == RD_SHAPE_CAVE)
        return rd_cave_mask(generator, size);
    RESERVE(generator, generator->mask_cells, size_area(size));
    uint8_t *cells = memset(generator->mask_cells, RD_TILE_FLOOR, (size_t)size_area(size));
    const bool left = shape != RD_SHAPE_APSE || rng_below(&generator->rng, 2);
    const bool right = shape != RD_SHAPE_APSE || !left;
    /* With square cells, a tall hexagon or apse is a wide one that is stood on end. */
    const bool stands = generator->options.cells == RD_CELLS_SQUARE && size.height > size.width &&
                        (shape == RD_SHAPE_HEX || shape == RD_SHAPE_APSE);
    const Size lying = size_swapped(size, stands);
    for (int32_t y = 0; shape != RD_SHAPE_RECT && y < lying.height; y++) {
        const int32_t inset = inset_of(shape, lying, y);
        if (left)
            fill_rect(cells, size, rect_swapped((Rect){0, y, inset, 1}, stands), RD_TILE_ROCK);
        if (right)
            fill_rect(cells, size, rect_swapped((Rect){lying.width - inset, y, inset, 1}, stands),
                      RD_TILE_ROCK);
    }
    if (shape == RD_SHAPE_RING)
        cut_hole(cells, size);
    return (RdMask){size, cells, .anchor = point_swapped((Point){lying.width / 2, 0}, stands)};
}
