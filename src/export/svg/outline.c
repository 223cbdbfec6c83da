#include "outline.h"

#include "base/rng.h"
#include "map.h"

#include <stdlib.h>

/* How far a curved or sloping wall stands clear of its cells, to leave room for what is on them. */
enum { CLEARANCE = 7 };

enum { INSIDE = 1, TOP_TRACED = 2 };

/* Every corner of a cell that one closed outline passes, in order, with its cells on the right.
 * An upright region is traced lying down, and given a quarter turn as it is written. */
typedef struct {
    Point *items;
    int32_t count, capacity;
    bool is_turned;
} Contour;

uint32_t noise_at(Point at) {
    return (uint32_t)rng_scramble((uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y);
}

static Point corner_of(const Contour *contour, int32_t index) {
    return contour->items[index % contour->count];
}

static void write_square(FILE *out, const Contour *contour) {
    Point from = contour->items[0];
    fprintf(out, "M%d %d", from.x * FINE, from.y * FINE);
    for (int32_t i = 1; i < contour->count; i++) {
        const Point at = contour->items[i], next = corner_of(contour, i + 1);
        if (next.x != from.x && next.y != from.y) {
            fprintf(out, at.y == from.y ? "h%d" : "v%d", (at.x - from.x + at.y - from.y) * FINE);
            from = at;
        }
    }
}

static Point edge_middle(const Contour *contour, int32_t index) {
    const Point from = corner_of(contour, index), to = corner_of(contour, index + 1);
    return (Point){(from.x + to.x) * FINE / 2, (from.y + to.y) * FINE / 2};
}

/* A corner, nudged by chance and drawn a little towards its neighbours. */
static Point shore_point(const Contour *contour, int32_t index) {
    enum { WOBBLE = 11 };
    const Point before = corner_of(contour, index), at = corner_of(contour, index + 1);
    const Point after = corner_of(contour, index + 2);
    const uint32_t noise = noise_at(at);
    const int32_t pull = contour->count > 6 ? FINE / 5 : 0;
    return (Point){at.x * FINE + (before.x + after.x - 2 * at.x) * pull +
                       (int32_t)(noise % WOBBLE) - WOBBLE / 2,
                   at.y * FINE + (before.y + after.y - 2 * at.y) * pull +
                       (int32_t)(noise / WOBBLE % WOBBLE) - WOBBLE / 2};
}

static void write_smooth(FILE *out, const Contour *contour) {
    for (int32_t i = 0; i <= contour->count; i++) {
        const Point at = shore_point(contour, i), next = shore_point(contour, i + 1);
        if (i == 0)
            fputc('M', out);
        else
            fprintf(out, "Q%d %d ", at.x, at.y);
        fprintf(out, "%d %d", (at.x + next.x) / 2, (at.y + next.y) / 2);
    }
}

/* Two points an edge, on the line that cuts its corners, each pushed into the rock by chance. */
static void write_rough(FILE *out, const Contour *contour) {
    enum { SWELL = 9, CHIP = 8 };
    for (int32_t i = 0; i < 2 * contour->count; i++) {
        const Point from = edge_middle(contour, i / 2), to = edge_middle(contour, i / 2 + 1);
        const int32_t quarters = 1 + i % 2 * 2;
        const Point at = {from.x + (to.x - from.x) * quarters / 4,
                          from.y + (to.y - from.y) * quarters / 4};
        const int32_t push = (int32_t)(noise_at(from) % SWELL + noise_at(at) % CHIP) - 3;
        const int32_t depth = from.x != to.x && from.y != to.y ? push * 2 / 3 : push;
        fprintf(out, "%c%d %d", i == 0 ? 'M' : 'L', at.x + sign32(to.y - from.y) * depth,
                at.y - sign32(to.x - from.x) * depth);
    }
}

/* In fine units. A hole's contour starts along its bottom. */
typedef struct {
    int32_t left, top, right, bottom;
    int32_t left_inset, right_inset; /* of the top row */
    bool is_hole;
} Extent;

static Extent extent_of(const Contour *contour) {
    const Point first = contour->items[0];
    Point low = first, high = first;
    int32_t top_end = first.x;
    for (const Point *at = contour->items; at < contour->items + contour->count; at++) {
        low = (Point){min32(low.x, at->x), min32(low.y, at->y)};
        high = (Point){max32(high.x, at->x), max32(high.y, at->y)};
        top_end = at->y == first.y ? max32(top_end, at->x) : top_end;
    }
    return (Extent){low.x * FINE,
                    low.y * FINE,
                    high.x * FINE,
                    high.y * FINE,
                    (first.x - low.x) * FINE,
                    (high.x - top_end) * FINE,
                    first.y > low.y};
}

static Point turned(Point at, bool is_turned) {
    return is_turned ? (Point){-at.y, at.x} : at;
}

static void write_point(FILE *out, const Contour *contour, char command, Point at) {
    at = turned(at, contour->is_turned);
    fprintf(out, "%c%d %d", command, at.x, at.y);
}

static void write_quarter(FILE *out, const Contour *contour, Size radii, bool clockwise,
                          Point signs) {
    const Point end =
        turned((Point){signs.x * radii.width, signs.y * radii.height}, contour->is_turned);
    fprintf(out, "a%d %d 0 0 %d %d %d", abs32(end.x), abs32(end.y), clockwise, end.x, end.y);
}

/* Shrinks the ellipse of a hole until the middle of each cell round it stands clear. */
static Size fit_hole(const Contour *contour, Point centre, Size radii) {
    const Size full = radii;
    for (int32_t i = 0, percent = 100; i < contour->count; i++) {
        const Point from = corner_of(contour, i), to = corner_of(contour, i + 1);
        const Point edge = edge_middle(contour, i);
        const double x = edge.x - centre.x - (to.y - from.y) * (double)FINE / 4;
        const double y = edge.y - centre.y + (to.x - from.x) * (double)FINE / 4;
        while (percent > 50 &&
               x * x / radii.width / radii.width + y * y / radii.height / radii.height < 1) {
            percent--;
            radii = (Size){full.width * percent / 100, full.height * percent / 100};
        }
    }
    return radii;
}

static void write_ellipse(FILE *out, const Contour *contour) {
    const Extent extent = extent_of(contour);
    const Point centre = {(extent.left + extent.right) / 2, (extent.top + extent.bottom) / 2};
    const Size half = {extent.right - centre.x, extent.bottom - centre.y};
    const Size radii = extent.is_hole ? fit_hole(contour, centre, half)
                                      : (Size){half.width + CLEARANCE, half.height + CLEARANCE};
    const int32_t turn = extent.is_hole ? -1 : 1;
    fprintf(out, "M%d %d", centre.x, centre.y - radii.height);
    const Point signs[] = {{turn, 1}, {-turn, 1}, {-turn, -1}, {turn, -1}};
    for (int32_t i = 0; i < COUNT_OF(signs); i++)
        write_quarter(out, contour, radii, !extent.is_hole, signs[i]);
}

/* The top and bottom are lengthened until the sloping sides pass outside every cell's middle. */
static void write_hexagon(FILE *out, const Contour *contour) {
    enum { POINT = 2 * CLEARANCE, CUT = FINE / 5 };
    const Extent extent = extent_of(contour);
    const int32_t half = (extent.bottom - extent.top) / 2, middle = extent.top + half;
    int32_t inset = extent.left_inset;
    for (int32_t i = 0; i < contour->count; i++) {
        const Point edge = edge_middle(contour, i);
        if (corner_of(contour, i + 1).y < corner_of(contour, i).y && edge.y < middle)
            inset = min32(inset, (int32_t)((int64_t)(edge.x + CUT - extent.left + POINT) * half /
                                           (middle - edge.y)) -
                                     POINT);
    }
    const int32_t left = extent.left + inset, right = extent.right - inset;
    const Point corners[] = {
        {left, extent.top},     {right, extent.top},   {extent.right + POINT, middle},
        {right, extent.bottom}, {left, extent.bottom}, {extent.left - POINT, middle}};
    for (int32_t i = 0; i < COUNT_OF(corners); i++)
        write_point(out, contour, i == 0 ? 'M' : 'L', corners[i]);
}

static void write_apse(FILE *out, const Contour *contour) {
    const Extent extent = extent_of(contour);
    const int32_t width = extent.right - extent.left + CLEARANCE;
    const int32_t inset = max32(extent.left_inset, extent.right_inset);
    const Size radii = {min32(width, inset * 3 / 2 + FINE / 2), (extent.bottom - extent.top) / 2};
    const int32_t way = extent.right_inset > extent.left_inset ? 1 : -1;
    const char along = contour->is_turned ? 'v' : 'h';
    write_point(out, contour, 'M',
                way > 0 ? (Point){extent.left, extent.top} : (Point){extent.right, extent.bottom});
    fprintf(out, "%c%d", along, way * (width - radii.width));
    write_quarter(out, contour, radii, true, (Point){way, way});
    write_quarter(out, contour, radii, true, (Point){-way, way});
    fprintf(out, "%c%d", along, -way * (width - radii.width));
}

/* Follows an outline from the top left corner of a cell. `grid` has a border of empty cells. */
static void trace(Contour *contour, uint8_t *cells, Rect grid, Point start) {
    /* From a corner, the cell that is ahead and to the right when going each way. */
    static const Point ahead[STRAIGHT_DIRECTIONS] = {
        [NORTH] = {0, -1}, [EAST] = {0, 0}, [SOUTH] = {-1, 0}, [WEST] = {-1, -1}};
    Point at = start;
    Direction way = EAST;
    contour->count = 0;
    do {
        LIST_PUSH(*contour, (Point){grid.x + at.x, grid.y + at.y});
        if (way == EAST)
            cells[at.y * grid.width + at.x] |= TOP_TRACED;
        at = point_step(at, way);
        const uint8_t *corner = &cells[at.y * grid.width + at.x];
        const Direction left = (Direction)((way + 3U) % STRAIGHT_DIRECTIONS);
        if (!corner[ahead[way].y * grid.width + ahead[way].x])
            way = direction_opposite(left);
        else if (corner[ahead[left].y * grid.width + ahead[left].x])
            way = left;
    } while (!point_equal(at, start) || way != EAST);
}

void outline_write(FILE *out, Region region, OutlineStyle style) {
    static void (*const writers[])(FILE * out, const Contour *contour) = {
        [OUTLINE_SQUARE] = write_square,   [OUTLINE_ELLIPSE] = write_ellipse,
        [OUTLINE_HEXAGON] = write_hexagon, [OUTLINE_APSE] = write_apse,
        [OUTLINE_ROUGH] = write_rough,     [OUTLINE_SMOOTH] = write_smooth};
    const Rect box = region.box;
    Contour contour = {.is_turned = region.is_upright &&
                                    (style == OUTLINE_HEXAGON || style == OUTLINE_APSE)};
    const Rect grid = rect_grown(
        contour.is_turned ? (Rect){box.y, -box.x - box.width, box.height, box.width} : box, 1);
    const Size size = {grid.width, grid.height};
    uint8_t *cells = memory_new(size_area(size), 1);
    for (int32_t y = 1; y < size.height - 1; y++)
        for (int32_t x = 1; x < size.width - 1; x++) {
            /* A turn makes a cell's bottom left corner its top left. */
            const Point corner = {grid.x + x, grid.y + y + contour.is_turned};
            if (region.contains(region.context, turned(corner, contour.is_turned)))
                cells[y * size.width + x] = INSIDE;
        }
    for (int32_t cell = size.width; cell < size_area(size); cell++)
        if (cells[cell] == INSIDE && !cells[cell - size.width]) {
            trace(&contour, cells, grid, grid_point(size, cell));
            writers[style](out, &contour);
            fputc('z', out);
        }
    free(contour.items);
    free(cells);
}
