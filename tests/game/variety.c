/* What makes one run differ from the next, and lets a player tell its parts apart. */
#include "game/generation.h"
#include "game/level/set_pieces.h"
#include "test.h"
#include "ui/cells.h"

#include <stdlib.h>
#include <string.h>

typedef void LevelCheck(const RdLevel *level, const Things *things, LevelId id);

static void for_levels(int32_t seeds, Range depths, LevelCheck *check) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    for (uint64_t seed = 0; seed < (uint64_t)seeds; seed++)
        for (int32_t depth = depths.low; depth <= depths.high; depth++)
            for (int32_t side = 0; side < sides_at(depth); side++) {
                const LevelId id = level_id(seed, depth, side);
                const RdOptions options = level_options(seed, id);
                const RdLevel *level =
                    rd_generate(generator, &options, seed, level_number(id), NULL, NULL);
                CHECK(level != NULL);
                furnish(&things, level, seed, id);
                check(level, &things, id);
            }
    free(things.items);
    rd_generator_free(generator);
}

static int32_t prizes, prizes_on_route;

static void count_prizes(const RdLevel *level, const Things *things, LevelId id) {
    (void)id;
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const RdRole role = thing->prize ? level->rooms[rd_room_at(level, thing->at)].role : 0;
        prizes += thing->prize;
        prizes_on_route += thing->prize && role != RD_ROLE_LOOP && role != RD_ROLE_DEAD_END;
    }
}

TEST(fewer_than_one_prize_in_ten_lies_on_the_way_to_the_stairs) {
    for_levels(test_cases(100, 2000), (Range){2, LAST_DEPTH - 1}, count_prizes);
    CHECK_THAT(10 * prizes_on_route < prizes, "%d of %d", prizes_on_route, prizes);
}

static int32_t last_levels, far_stairs, own_rooms;

static void measure_last_level(const RdLevel *level, const Things *things, LevelId id) {
    (void)id;
    const Thing *boss = things->items;
    while (!kind_has(boss->kind, TAG_BOSS))
        boss++;
    int32_t steps[MAX_SIGNPOSTS] = {0};
    steps[rd_room_at(level, boss->at)] = 1;
    for (int32_t step = 1; step < level->room_count; step++)
        for (int32_t i = 0; i < 2 * level->corridor_count; i++) {
            const int32_t *rooms = level->corridors[i / 2].rooms;
            if (steps[rooms[i % 2]] == step && !steps[rooms[1 - i % 2]])
                steps[rooms[1 - i % 2]] = step + 1;
        }
    last_levels++;
    far_stairs += steps[level->exit_room] - 1 >= 3;
    own_rooms += level->rooms[rd_room_at(level, boss->at)].prefab != NULL;
}

TEST(the_plumbwright_has_a_room_of_his_own_three_corridors_or_more_from_the_stair) {
    for_levels(test_cases(500, 20000), (Range){LAST_DEPTH, LAST_DEPTH}, measure_last_level);
    CHECK_THAT(100 * own_rooms >= 99 * last_levels && 100 * far_stairs >= 97 * last_levels,
               "%d and %d of %d", own_rooms, far_stairs, last_levels);
}
