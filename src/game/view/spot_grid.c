#include "game/spot_grid.h"

#include <stdlib.h>
#include <string.h>

static bool same_spot(const Spot *a, const Spot *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static uint32_t hash_of(Spot spot) {
    const uint32_t ground = spot.ground + 11U * spot.light + 47U * spot.sign + 67U * spot.flags;
    return ground + 3U * spot.cover + 5U * spot.haze + 7U * spot.fixture + 13U * spot.item.kind;
}

SpotNumber legend_number(SpotLegend *legend, Spot spot) {
    LIST_RESERVE(legend->spots, 1);
    LIST_RESERVE(legend->links, 1);
    SpotNumber *bucket = &legend->buckets[hash_of(spot) % LEGEND_BUCKETS];
    for (int32_t link = *bucket; link; link = legend->links.items[link - 1])
        if (same_spot(&legend->spots.items[link - 1], &spot))
            return (SpotNumber)(link - 1);
    LIST_PUSH(legend->spots, spot);
    LIST_PUSH(legend->links, *bucket);
    *bucket = (SpotNumber)legend->spots.count;
    return (SpotNumber)(legend->spots.count - 1);
}

void legend_free(SpotLegend *legend) {
    free(legend->spots.items);
    free(legend->links.items);
    *legend = (SpotLegend){0};
}

SpotGrid grid_new(Size size) {
    SpotGrid grid = {.size = size, .numbers = memory_new(size_area(size), sizeof(SpotNumber))};
    legend_number(&grid.legend, (Spot){0});
    return grid;
}

void grid_free(SpotGrid *grid) {
    free(grid->numbers);
    legend_free(&grid->legend);
    *grid = (SpotGrid){0};
}

static void drop_unused_spots(SpotGrid *grid) {
    SpotLegend used = {0};
    for (int32_t cell = 0; cell < size_area(grid->size); cell++)
        grid->numbers[cell] = legend_number(&used, grid_get(grid, cell));
    legend_free(&grid->legend);
    grid->legend = used;
}

void grid_set(SpotGrid *grid, int32_t cell, Spot spot) {
    if (grid->legend.spots.count == MAX_LEGEND_SPOTS)
        drop_unused_spots(grid);
    grid->numbers[cell] = legend_number(&grid->legend, spot);
}

bool grid_may_hold(const SpotGrid *grid, SpotTest *test) {
    for (int32_t number = 0; number < grid->legend.spots.count; number++)
        if (test(grid->legend.spots.items[number]))
            return true;
    return false;
}

void grid_add_flags(SpotGrid *grid, int32_t cell, SpotFlag flags) {
    Spot spot = grid_get(grid, cell);
    spot.flags |= (uint8_t)flags;
    grid_set(grid, cell, spot);
}

void grid_clear_flags(SpotGrid *grid, int32_t cell, SpotFlag flags) {
    Spot spot = grid_get(grid, cell);
    if (!(spot.flags & flags))
        return;
    spot.flags &= (uint8_t)~flags;
    grid_set(grid, cell, spot);
}
