/* A spot for each cell of a level. A level has few different spots, so a cell holds only the number
 * of one in a legend. To change a cell, get its spot, change that, and set it again. */
#ifndef GAME_SPOT_GRID_H
#define GAME_SPOT_GRID_H

#include "base/memory.h"
#include "game/spot.h"

typedef uint16_t SpotNumber;

enum { MAX_LEGEND_SPOTS = UINT16_MAX, LEGEND_BUCKETS = 256 };

/* Different spots, numbered from 0 in the order of their coming. All zeros is an empty legend. */
typedef struct {
    LIST(Spot) spots;
    /* A chained hash table. Each link is one more than a spot's number, and 0 ends a chain. */
    SpotNumber buckets[LEGEND_BUCKETS];
    LIST(SpotNumber) links;
} SpotLegend;

/* Adds the spot if it is new, for which there must be room. */
SpotNumber legend_number(SpotLegend *legend, Spot spot);
void legend_free(SpotLegend *legend);

/* At any one time, it must hold fewer than MAX_LEGEND_SPOTS different spots. */
typedef struct {
    Size size;
    SpotNumber *numbers;
    SpotLegend legend; /* which may list spots that no cell holds any longer */
} SpotGrid;

/* Every cell is unknown, which is a spot of all zeros. */
SpotGrid grid_new(Size size);
void grid_free(SpotGrid *grid);

static inline Spot grid_get(const SpotGrid *grid, int32_t cell) {
    return grid->legend.spots.items[grid->numbers[cell]];
}

void grid_set(SpotGrid *grid, int32_t cell, Spot spot);

/* Outside the grid, all is unknown. */
static inline Spot grid_spot(const SpotGrid *grid, Point at) {
    return size_contains(grid->size, at) ? grid_get(grid, grid_index(grid->size, at)) : (Spot){0};
}

typedef bool SpotTest(Spot spot);

/* If not, no cell passes the test. It costs nothing for each cell. */
bool grid_may_hold(const SpotGrid *grid, SpotTest *test);

void grid_add_flags(SpotGrid *grid, int32_t cell, SpotFlag flags);
void grid_clear_flags(SpotGrid *grid, int32_t cell, SpotFlag flags);

#endif
