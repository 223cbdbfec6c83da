/* A spot for each cell of a level, row by row. */
#ifndef GAME_SPOT_GRID_H
#define GAME_SPOT_GRID_H

#include "game/level_array.h"
#include "game/spot.h"

typedef struct {
    Size size;
    LEVEL_ARRAY(Spot, MAX_CELLS) cells;
} SpotGrid;

/* Every cell becomes unknown, which is a spot of all zeros. */
static inline void grid_reset(SpotGrid *grid, Size size) {
    grid->size = size;
    ARRAY_RESET(grid->cells, size_area(size));
}

static inline Spot grid_get(const SpotGrid *grid, int32_t cell) {
    return grid->cells.items[cell];
}

static inline void grid_set(SpotGrid *grid, int32_t cell, Spot spot) {
    grid->cells.items[cell] = spot;
}

/* Outside the grid, all is unknown. */
static inline Spot grid_spot(const SpotGrid *grid, Point at) {
    return size_contains(grid->size, at) ? grid_get(grid, grid_index(grid->size, at)) : (Spot){0};
}

static inline void grid_add_flags(SpotGrid *grid, int32_t cell, SpotFlag flags) {
    grid->cells.items[cell].flags |= (uint16_t)flags;
}

static inline void grid_clear_flags(SpotGrid *grid, int32_t cell, SpotFlag flags) {
    grid->cells.items[cell].flags &= (uint16_t)~flags;
}

typedef bool SpotTest(Spot spot);

#endif
