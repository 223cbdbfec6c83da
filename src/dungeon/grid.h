/* Directions, sizes, and grids of one byte a cell. */
#ifndef DUNGEON_GRID_H
#define DUNGEON_GRID_H

#include "base/geom.h"

#include <string.h>

/* A direction is a step of one cell. */
#define UP ((Point){0, -1})
#define DOWN ((Point){0, 1})
#define LEFT ((Point){-1, 0})
#define RIGHT ((Point){1, 0})

static inline Point moved(Point from, Point direction, int32_t steps) {
    return (Point){from.x + direction.x * steps, from.y + direction.y * steps};
}

static inline Point reversed(Point direction) {
    return (Point){-direction.x, -direction.y};
}

/* The direction at right angles that leads right or down. */
static inline Point across(Point direction) {
    return (Point){abs32(direction.y), abs32(direction.x)};
}

/* With the two axes swapped, if `swap` is true. */
static inline Point point_swapped(Point point, bool swap) {
    return swap ? (Point){point.y, point.x} : point;
}

static inline Size size_swapped(Size size, bool swap) {
    return swap ? (Size){size.height, size.width} : size;
}

static inline Rect rect_swapped(Rect rect, bool swap) {
    return swap ? (Rect){rect.y, rect.x, rect.height, rect.width} : rect;
}

static inline Size size_smaller(Size a, Size b) {
    return (Size){min32(a.width, b.width), min32(a.height, b.height)};
}

static inline Size size_larger(Size a, Size b) {
    return (Size){max32(a.width, b.width), max32(a.height, b.height)};
}

static inline bool size_fits(Size size, Size limit) {
    return size.width <= limit.width && size.height <= limit.height;
}

static inline bool rect_encloses(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static inline bool is_dug(uint32_t tile) {
    return tile == RD_TILE_DOOR || tile == RD_TILE_CORRIDOR;
}

/* Where floor and corridors may lie: everywhere but the border. */
static inline Rect map_interior(Size map) {
    return (Rect){1, 1, map.width - 2, map.height - 2};
}

/* How many steps can be taken in a direction without stepping on the border. */
static inline int32_t steps_to_border(Size map, Point from, Point direction) {
    if (direction.x != 0)
        return direction.x > 0 ? map.width - 2 - from.x : from.x - 1;
    return direction.y > 0 ? map.height - 2 - from.y : from.y - 1;
}

/* The first column from `x` on at which a row holds the value, or `end` if there is none before.
 * Scans along a row use this, since memchr looks at many cells at once. */
static inline int32_t find_in_row(const uint8_t *row, int32_t x, int32_t end, uint8_t value) {
    if (x >= end)
        return end;
    const uint8_t *found = memchr(row + x, value, (size_t)(end - x));
    return found ? (int32_t)(found - row) : end;
}

/* For these two, the rectangle must lie in the grid. */
static inline void fill_rect(uint8_t *grid, Size size, Rect rect, uint8_t value) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        memset(&grid[y * size.width + rect.x], value, (size_t)rect.width);
}

static inline bool rect_holds(const uint8_t *grid, Size size, Rect rect, uint8_t value) {
    const int32_t end = rect.x + rect.width;
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        if (find_in_row(&grid[y * size.width], rect.x, end, value) < end)
            return true;
    return false;
}

/* Paints a cell, and all of its kind that can be reached from it, none of which may be on the
 * grid's border. The stack needs a place for every cell. */
void rd_flood(uint8_t *grid, Size size, Point from, uint8_t paint, int32_t *stack);
/* Where floor meets floor only at a corner within the area, opens the cell below the upper one. */
void rd_join_corners(uint8_t *tiles, Size size, Rect area);

#endif
