/* Points, rectangles and the eight directions. x grows rightwards and y downwards. */
#ifndef BASE_GEOM_H
#define BASE_GEOM_H

#include "raydelve/dungeon.h"

typedef RdPoint Point;
typedef RdSize Size;
typedef RdRect Rect;

/* The four straight directions come first, so a loop up to STRAIGHT_DIRECTIONS visits just them. */
typedef enum { NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST } Direction;
enum { STRAIGHT_DIRECTIONS = 4, DIRECTIONS = 8 };

#define EACH_DIRECTION(way) for (Direction way = NORTH; (way) < (Direction)DIRECTIONS; (way)++)
#define EACH_STRAIGHT_DIRECTION(way) for (Direction way = NORTH; (way) <= WEST; (way)++)

#define NOWHERE ((Point){-1, -1})

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high) {
    return max32(low, min32(value, high));
}

static inline int32_t abs32(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t sign32(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_step(Point from, Direction direction) {
    static const Point steps[DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                            {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return (Point){from.x + steps[direction].x, from.y + steps[direction].y};
}

/* The number of eight-way steps between two points on open ground. */
static inline int32_t point_distance(Point a, Point b) {
    return max32(abs32(a.x - b.x), abs32(a.y - b.y));
}

static inline int32_t point_manhattan(Point a, Point b) {
    return abs32(a.x - b.x) + abs32(a.y - b.y);
}

/* The share `step / steps` of a distance, to the nearest cell. */
static inline int32_t share32(int32_t distance, int32_t step, int32_t steps) {
    return sign32(distance) * ((2 * abs32(distance) * step + steps) / (2 * steps));
}

/* The cell that is so many eight-way steps along the straight line between two points. */
static inline Point point_along(Point from, Point to, int32_t step) {
    const int32_t steps = max32(1, point_distance(from, to));
    return (Point){from.x + share32(to.x - from.x, step, steps),
                   from.y + share32(to.y - from.y, step, steps)};
}

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(direction ^ 2U);
}

/* The step that closes the gap on both axes. The points must differ. */
static inline Direction direction_towards(Point from, Point to) {
    static const Direction by_sign[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, NORTH, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return by_sign[sign32(to.y - from.y) + 1][sign32(to.x - from.x) + 1];
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Rect rect_grown(Rect rect, int32_t by) {
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

/* The cells within so many steps of one. */
static inline Rect rect_around(Point at, int32_t reach) {
    return rect_grown((Rect){at.x, at.y, 1, 1}, reach);
}

/* Row by row. The area is read at every step, and must be at least one cell wide. */
#define EACH_CELL(at, area)                                                                        \
    for (Point at = {(area).x, (area).y}; (at).y < (area).y + (area).height;                       \
         (at) = (at).x + 1 < (area).x + (area).width ? (Point){(at).x + 1, (at).y}                 \
                                                     : (Point){(area).x, (at).y + 1})

static inline Rect rect_bounding(Rect a, Rect b) {
    const int32_t x = min32(a.x, b.x);
    const int32_t y = min32(a.y, b.y);
    return (Rect){x, y, max32(a.x + a.width, b.x + b.width) - x,
                  max32(a.y + a.height, b.y + b.height) - y};
}

static inline Rect rect_including(Rect rect, Point point) {
    return rect_bounding(rect, (Rect){point.x, point.y, 1, 1});
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool size_contains(Size size, Point point) {
    return rect_contains((Rect){0, 0, size.width, size.height}, point);
}

static inline int32_t size_area(Size size) {
    return size.width * size.height;
}

/* Grids are stored row by row. */
static inline int32_t grid_index(Size size, Point point) {
    return point.y * size.width + point.x;
}

static inline Point grid_point(Size size, int32_t index) {
    return (Point){index % size.width, index / size.width};
}

#endif
