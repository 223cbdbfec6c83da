/* A grid of spots, beside a plain array of them. */
#include "game/spot_grid.h"

#include "base/rng.h"
#include "test.h"

#include <string.h>

enum { SIDE = 12, CELLS = SIDE * SIDE };

static Spot any_spot(Rng *rng) {
    return (Spot){.ground = (uint8_t)rng_below(rng, GROUND_COUNT),
                  .flags = (uint8_t)rng_below(rng, UINT8_MAX),
                  .fixture = (KindId)rng_below(rng, KIND_COUNT),
                  .item.trait = (KindId)rng_below(rng, KIND_COUNT)};
}

TEST(a_grid_keeps_every_cell_through_more_spots_than_its_legend_can_hold) {
    Rng rng = rng_stream(1, "spots", 0);
    SpotGrid grid = grid_new((Size){SIDE, SIDE});
    Spot plain[CELLS] = {{0}};
    int32_t shrinks = 0;
    for (int32_t change = 0; change < MAX_LEGEND_SPOTS * 3 / 2; change++) {
        const int32_t cell = rng_below(&rng, CELLS), other = rng_below(&rng, CELLS);
        const int32_t listed = grid.legend.spots.count;
        plain[cell] = change % 4 ? any_spot(&rng) : plain[other];
        grid_set(&grid, cell, plain[cell]);
        shrinks += grid.legend.spots.count < listed;
        const Spot got[] = {grid_get(&grid, cell), grid_get(&grid, other)};
        CHECK(memcmp(got, (Spot[]){plain[cell], plain[other]}, sizeof got) == 0);
    }
    CHECK_INT(shrinks, 1);
    grid_free(&grid);
}
