/* One more corridor in a finished level. */
#include "base/geom.h"
#include "support/promises.h"
#include "test.h"

#include <string.h>

enum { WIDTH = 80, HEIGHT = 20, REACH = 40 };

static void check_digging(const RdLevel *level, const RdBore *bore) {
    uint8_t tiles[WIDTH * HEIGHT];
    RdLevel dug = *level;
    dug.tiles = memcpy(tiles, level->tiles, sizeof tiles);
    for (int32_t i = 0; i < bore->length; i++)
        tiles[grid_index(dug.size, rd_bore_cell(bore, i))] =
            i == 0 || i == bore->length - 1 ? RD_TILE_DOOR : RD_TILE_CORRIDOR;
    /* A short cut may bring the stairs nearer. The corridors are checked before that is. */
    const char *fault = grid_fault(&dug);
    CHECK_THAT(!fault || strstr(fault, "farthest from the start"), "%s", fault);
    CHECK(bore->length <= REACH);
}

TEST(every_corridor_found_in_a_live_level_can_be_dug) {
    RdGenerator *generator = rd_generator_new(NULL);
    int32_t results[RD_BORE_TOUCHES + 1] = {0}, bent = 0;
    for (int32_t seed = 0; seed < test_cases(12, 2000); seed++) {
        const RdOptions options = {(RdLayout)(seed % RD_LAYOUT_PLAN), .size = {WIDTH, HEIGHT},
                                   .shapes = 0x7F, .loops = seed % 3};
        RdLevel level = *rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        level.rooms = NULL;
        for (int32_t cell = 0; cell < WIDTH * HEIGHT; cell++)
            for (int32_t way = 0; way < DIRECTIONS; way++) {
                const RdBore bore =
                    rd_find_corridor(&level, grid_point(level.size, cell),
                                     point_step((Point){0, 0}, (Direction)way), REACH);
                results[bore.result]++;
                if (bore.result != RD_BORE_OK)
                    continue;
                bent += !point_equal(bore.from, bore.bend);
                check_digging(&level, &bore);
            }
    }
    for (int32_t result = 0; result <= RD_BORE_TOUCHES; result++)
        CHECK_THAT(results[result] > 0, "result %d never came", result);
    CHECK(bent > 0 && bent < results[RD_BORE_OK]);
    rd_generator_free(generator);
}
