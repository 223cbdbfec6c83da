#include "scout/counts.h"

#include "game/generation.h"

#include <stdlib.h>

struct CountCache {
    RdGenerator *generator;
    Things things;
    uint64_t seed;
    uint32_t counted; /* a bit for each depth */
    LevelCounts levels[LAST_DEPTH];
};

CountCache *count_cache_new(void) {
    CountCache *cache = memory_new(1, sizeof(CountCache));
    cache->generator = generator_new();
    return cache;
}

void count_cache_free(CountCache *cache) {
    rd_generator_free(cache->generator);
    free(cache->things.items);
    free(cache);
}

static void count_level(CountCache *cache, int32_t depth, LevelCounts *counts) {
    const LevelId id = level_id(cache->seed, depth, 0);
    const RdOptions options = level_options(cache->seed, id);
    Failure failure;
    const RdLevel *level =
        generate(cache->generator, &options, cache->seed, level_number(id), NULL, &failure);
    if (!level)
        abort(); /* The themes' own options can always be met. */
    furnish(&cache->things, level, cache->seed, id);
    *counts = (LevelCounts){.id = id};
    counts->of[COUNTED_ROOMS] = level->room_count;
    counts->of[COUNTED_LOOPS] = rd_loop_count(level);
    for (int32_t i = 0; i < cache->things.count; i++)
        counts->of[cache->things.items[i].kind]++;
}

const LevelCounts *count_cache_get(CountCache *cache, uint64_t seed, int32_t depth) {
    if (seed != cache->seed)
        cache->counted = 0;
    cache->seed = seed;
    if (!(cache->counted & 1U << depth))
        count_level(cache, depth, &cache->levels[depth - 1]);
    cache->counted |= 1U << depth;
    return &cache->levels[depth - 1];
}
