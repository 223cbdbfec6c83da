#include "scout/counts.h"

#include "game/generation.h"

#include <stdlib.h>

CountCache *count_cache_new(void) {
    CountCache *cache = memory_new(1, sizeof(CountCache));
    cache->generator = generator_new();
    return cache;
}

void count_cache_free(CountCache *cache) {
    rd_generator_free(cache->generator);
    for (int32_t i = 0; i < COUNT_OF(cache->levels); i++) {
        free(cache->levels[i].things.items);
        free(cache->levels[i].places.items);
    }
    free(cache);
}

void count_cache_begin(CountCache *cache, uint64_t seed) {
    cache->seed = seed;
    for (int32_t i = 0; i < COUNT_OF(cache->levels); i++)
        cache->levels[i].parts = 0;
}

static void make_level(CountCache *cache, LevelCounts *counts, uint32_t parts) {
    const LevelId id = counts->id;
    const RdOptions options = level_options(cache->seed, id);
    const RdLevel *level =
        rd_generate(cache->generator, &options, cache->seed, level_number(id), NULL, NULL);
    if (!level)
        abort(); /* The game's own options can always be met. */
    counts->parts |= PART_LAYOUT;
    counts->rooms = level->room_count;
    counts->loops = rd_loop_count(level);
    counts->set_piece_count = 0;
    for (int32_t room = 0; room < level->room_count; room++)
        if (level->rooms[room].prefab)
            counts->set_pieces[counts->set_piece_count++] =
                rd_prefab_name(level->rooms[room].prefab);
    if (parts & PART_THINGS)
        furnish(&counts->things, level, cache->seed, id);
    if (parts & PART_PLACES) {
        LIST_RESERVE(counts->places, level->room_count);
        counts->places.count = level->room_count;
        level_places(counts->places.items, level, cache->seed, id);
    }
}

const LevelCounts *count_cache_get(CountCache *cache, int32_t depth, int32_t side, LevelPart part) {
    static const Hero with_no_relics;
    LevelCounts *counts = &cache->levels[(depth - 1) * SIDES + side];
    const uint32_t missing = (part | PART_ID) & ~counts->parts;
    if (missing & PART_ID)
        counts->id = level_id(cache->seed, depth, side);
    if (missing & PART_PRIZES) {
        counts->prizes = level_prizes(cache->seed, counts->id);
        counts->offer = relic_offer(cache->seed, depth + 1, &with_no_relics);
    }
    if (missing & (PART_LAYOUT | PART_THINGS | PART_PLACES))
        make_level(cache, counts, missing);
    counts->parts |= missing;
    return counts;
}
