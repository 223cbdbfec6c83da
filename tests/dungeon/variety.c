/* The sizes of rooms, and the one ring. */
#include "base/geom.h"
#include "test.h"

enum { SEEDS = 400 };

TEST(the_largest_room_usually_has_five_times_the_floor_of_the_smallest) {
    RdGenerator *generator = rd_generator_new(NULL);
    for (RdLayout layout = RD_LAYOUT_SCATTER; layout < RD_LAYOUT_PLAN; layout++) {
        int32_t varied = 0, great = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const RdLevel *level =
                rd_generate(generator, &(RdOptions){layout, .size = {80, 20}}, seed, 1, NULL, NULL);
            int32_t least = INT32_MAX, most = 0;
            for (const RdRoom *room = level->rooms; room < level->rooms + level->room_count;
                 room++) {
                least = min32(least, room->area);
                most = max32(most, room->area);
                great += room->box.height == 18 || room->box.width * room->box.height > 490;
            }
            varied += most >= 5 * least;
            CHECK(level->room_count >= 5 && level->room_count <= 14);
        }
        CHECK(varied > SEEDS / 2);
        CHECK(great > SEEDS / 20 && great < SEEDS / 3);
    }
    rd_generator_free(generator);
}

TEST(one_ring_nearly_always_gives_every_room_two_doors) {
    RdGenerator *generator = rd_generator_new(NULL);
    int32_t broken = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RdOptions options = {(RdLayout)(seed % RD_LAYOUT_PLAN), .size = {80, 20},
                                   .one_ring = true};
        const RdLevel *level = rd_generate(generator, &options, seed, 1, NULL, NULL);
        int32_t doors[32] = {0};
        for (int32_t i = 0; i < 2 * level->corridor_count; i++)
            doors[level->corridors[i / 2].rooms[i % 2]]++;
        bool whole = true;
        for (int32_t room = 0; room < level->room_count; room++)
            whole = whole && doors[room] == 2;
        broken += !whole;
    }
    CHECK_THAT(broken < SEEDS / 10, "%d rings left a room out", broken);
    rd_generator_free(generator);
}
