#include "grid.h"

void rd_flood(uint8_t *grid, Size size, Point from, uint8_t paint, int32_t *stack) {
    const int32_t steps[STRAIGHT_DIRECTIONS] = {-size.width, size.width, -1, 1};
    stack[0] = grid_index(size, from);
    const uint8_t kind = grid[stack[0]];
    grid[stack[0]] = paint;
    for (int32_t count = 1; count > 0;) {
        const int32_t cell = stack[--count];
        for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++)
            if (grid[cell + steps[way]] == kind) {
                grid[cell + steps[way]] = paint;
                stack[count++] = cell + steps[way];
            }
    }
}

/* A cell that is opened can make a new corner only with the row below, so one pass is enough. */
void rd_join_corners(uint8_t *tiles, Size size, Rect area) {
    for (int32_t y = area.y + 1; y < area.y + area.height; y++) {
        uint8_t *row = &tiles[y * size.width];
        const uint8_t *above = row - size.width;
        for (int32_t x = area.x + 1; x < area.x + area.width; x++)
            if (above[x - 1] != above[x] && row[x - 1] == above[x] && row[x] == above[x - 1])
                row[above[x] == RD_TILE_FLOOR ? x : x - 1] = RD_TILE_FLOOR;
    }
}
