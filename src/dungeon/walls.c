/* Finds the runs of wall, in one scan down the floor.
 *
 * Wherever a stretch of a row differs from the row above, floor begins or ends: that ledge is a run
 * facing north or south. Each end of a ledge is a corner, at which a run facing east or west either
 * starts, or finishes the one that an earlier ledge started. So the scan traces every outline, and
 * in passing it learns which ledges belong to the same room. */
#include "stages.h"

/* A copy of what the scan needs, which the compiler can keep at hand. */
typedef struct {
    Bitmap floor, columns;
    Sets ledges;
    Corner *corners;
    Wall *ends[STRAIGHT_DIRECTIONS]; /* of the lists of walls */
} Scan;

static inline void add_wall(Scan *scan, Direction facing, int32_t ledge, int32_t line, int32_t lane,
                            int32_t length) {
    *scan->ends[facing]++ = (Wall){ledge, (int16_t)line, (int16_t)lane, (int16_t)length};
}

/* A corner is a point between cells, named after the cell to its right and below. The two flags
 * are for the cells above it; if they differ, an upright side of the outline ends here. */
static inline void turn_corner(Scan *scan, Point corner, int32_t ledge, bool floor_left,
                               bool floor_right) {
    Corner *latest = &scan->corners[corner.x];
    if (floor_left != floor_right) {
        const int32_t length = corner.y - latest->y;
        add_wall(scan, floor_left ? EAST : WEST, ledge, corner.x - floor_right, latest->y, length);
        bitmap_flip(&scan->columns, (Rect){latest->y, corner.x, length, 1});
        sets_join(&scan->ledges, ledge, latest->ledge);
    }
    *latest = (Corner){corner.y, ledge};
}

static inline int32_t ledge_length(Window window) {
    int32_t length = 0;
    for (; window_bits(window, 0) == ~window_bits(window, -1); window.word += window.pitch)
        length += WORD_BITS;
    return length + bits_lowest(~window_bits(window, 0) ^ window_bits(window, -1));
}

static inline void add_ledge(Scan *scan, Point at, int32_t ledge) {
    const Bitmap *floor = &scan->floor;
    const Point end = {at.x + ledge_length(window_at(floor, at.x, at.y)), at.y};
    const bool left = bitmap_has(floor, at.x - 1, at.y - 1);
    const bool over = bitmap_has(floor, at.x, at.y - 1);
    const bool right = bitmap_has(floor, end.x, at.y - 1);
    add_wall(scan, over ? SOUTH : NORTH, ledge, at.y - !over, at.x, end.x - at.x);
    turn_corner(scan, at, ledge, left, over);
    turn_corner(scan, end, ledge, over, right);
    /* This may be the top of a pillar, whose outline never meets the room's. */
    if (left && over) {
        const int32_t west = bitmap_stretch_start(floor, at.x, at.y - 1);
        sets_join(&scan->ledges, ledge, scan->corners[west].ledge);
    }
}

__attribute__((flatten)) void scan_walls(Generator *generator) {
    const Size size = generator->floor.size;
    bitmap_find_changes(&generator->floor, &generator->ledges);
    const Points ledges = generator->ledges;
    sets_reset(&generator->sets, ledges.count);
    LIST_RESERVE(generator->corners, size.width);
    bitmap_reset(&generator->columns, (Size){size.height, size.width});
    Scan scan = {
        generator->floor, generator->columns, generator->sets, generator->corners.items, {NULL}};
    /* An outline has as many upright sides as ledges. */
    for (int32_t facing = 0; facing < STRAIGHT_DIRECTIONS; facing++) {
        LIST_RESERVE(generator->walls[facing], ledges.count);
        scan.ends[facing] = generator->walls[facing].items;
    }
    for (int32_t i = 0; i < ledges.count; i++)
        add_ledge(&scan, ledges.items[i], i);
    for (int32_t facing = 0; facing < STRAIGHT_DIRECTIONS; facing++)
        generator->walls[facing].count =
            (int32_t)(scan.ends[facing] - generator->walls[facing].items);
    /* So far only the upright sides are marked in it. Floor lies between each pair of them. */
    bitmap_accumulate(&generator->columns);
}
