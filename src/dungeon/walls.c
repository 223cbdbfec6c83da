/* Finds the runs of wall, in one scan down the floor.
 *
 * Wherever a stretch of a row differs from the row above, floor begins or ends: that ledge is a run
 * facing north or south. Each end of a ledge is a corner, at which a run facing east or west either
 * starts, or finishes the one that an earlier ledge started. So the scan traces every outline, and
 * in passing it learns which ledges belong to the same room. */
#include "stages.h"

static void add_wall(Generator *generator, Direction facing, int32_t ledge, int32_t line,
                     int32_t lane, int32_t length) {
    Walls *walls = &generator->walls[facing];
    LIST_PUSH(*walls, (Wall){ledge, (int16_t)line, (int16_t)lane, (int16_t)length});
}

/* A corner is a point between cells, named after the cell to its right and below. */
static inline void turn_corner(Generator *generator, Point corner, int32_t ledge, bool floor_left,
                               bool floor_right) {
    Corner *latest = &generator->corners.items[corner.x];
    if (floor_left != floor_right) {
        add_wall(generator, floor_left ? EAST : WEST, ledge, corner.x - floor_right, latest->y,
                 corner.y - latest->y);
        sets_join(&generator->sets, ledge, latest->ledge);
    }
    *latest = (Corner){corner.y, ledge};
}

static void add_ledge(Generator *generator, Point at, int32_t length, int32_t ledge) {
    const Bitmap *floor = &generator->floor;
    const Point end = {at.x + length, at.y};
    /* Of the row above. */
    const bool left = bitmap_has(floor, at.x - 1, at.y - 1);
    const bool over = bitmap_has(floor, at.x, at.y - 1);
    const bool right = bitmap_has(floor, end.x, at.y - 1);
    add_wall(generator, over ? SOUTH : NORTH, ledge, at.y - !over, at.x, length);
    turn_corner(generator, at, ledge, left, over);
    turn_corner(generator, end, ledge, over, right);
    /* This may be the top of a pillar, whose outline never meets the room's. */
    if (left && over) {
        const int32_t west = bitmap_stretch_start(floor, at.x, at.y - 1);
        sets_join(&generator->sets, ledge, generator->corners.items[west].ledge);
    }
}

void scan_walls(Generator *generator) {
    const Bitmap *floor = &generator->floor;
    bitmap_find_changes(floor, &generator->numbers);
    const int32_t *ends = generator->numbers.items;
    const int32_t count = generator->numbers.count / 2;
    sets_reset(&generator->sets, count);
    LIST_RESERVE(generator->corners, floor->size.width);
    for (int32_t facing = 0; facing < STRAIGHT_DIRECTIONS; facing++)
        generator->walls[facing].count = 0;
    for (int32_t i = 0; i < count; i++, ends += 2)
        add_ledge(generator, bitmap_point(floor, ends[0]), ends[1] - ends[0], i);
}
