/* A terminal cell is about twice as tall as it is wide, so the shapes are twice as wide as tall. */
#include "dungeon/shapes.h"

#include "stages.h"

/* Every shape keeps a flat stretch this long on each side, where a door can go. */
enum { FLAT = 2 };

/* Distances are from the middle of the box to the middle of a cell, in half cells. */
static int32_t circle_inset(Size box, int64_t down) {
    const int64_t width = box.width;
    const int64_t height = box.height;
    const int64_t limit = width * width * (height * height - down * down);
    int64_t across = width - 1;
    while (across > 0 && across * across * height * height > limit)
        across -= 2;
    return (int32_t)(width - 1 - across) / 2;
}

int32_t shape_inset(Shape shape, Size box, int32_t row) {
    if (shape != SHAPE_CIRCLE && shape != SHAPE_HEX)
        return 0;
    const int32_t down = abs32(2 * row + 1 - box.height);
    /* An odd height has three flat rows, unless that is all there is. */
    const int32_t beyond_flat = box.height == 3 ? down / 2 : (down - 1) / 2;
    if (beyond_flat == 0)
        return 0;
    /* One cell in for each row makes the 60 degree sides of a hexagon. */
    const int32_t inset = shape == SHAPE_HEX ? beyond_flat : max32(1, circle_inset(box, down));
    return clamp32(inset, 0, (box.width - FLAT) / 2);
}

void shape_paint(Bitmap *floor, Shape shape, Rect box) {
    if (shape == SHAPE_RECT) {
        bitmap_fill(floor, box);
        return;
    }
    for (int32_t row = 0; row < box.height; row++) {
        const int32_t inset = shape_inset(shape, (Size){box.width, box.height}, row);
        bitmap_fill(floor, (Rect){box.x + inset, box.y + row, box.width - 2 * inset, 1});
    }
}

Size round_size(Shape shape, Size least, Size most, Rng *rng) {
    const int32_t tallest = clamp32(most.width / 2, least.height, most.height);
    int32_t height = rng_between(rng, clamp32(least.width / 2, least.height, tallest), tallest);
    /* At these sizes the two are hard to tell apart, unless circles are odd and hexagons even. */
    if ((height % 2 == 0) == (shape == SHAPE_CIRCLE) && height > least.height)
        height += height < tallest ? 1 : -1;
    const int32_t width = 2 * height + 1 + (shape == SHAPE_HEX ? rng_below(rng, 2) : 0);
    return (Size){clamp32(width, least.width, most.width), height};
}
