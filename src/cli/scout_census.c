#include "scout_census.h"

#include "dungeon/generate.h"

#include <stdlib.h>

struct Survey {
    Generator *generator;
    Things things;
    uint64_t seed;
    uint32_t counted; /* a bit for each depth */
    Census levels[LAST_DEPTH];
};

Survey *survey_new(void) {
    Survey *survey = memory_new(1, sizeof(Survey));
    survey->generator = generator_new();
    return survey;
}

void survey_free(Survey *survey) {
    generator_free(survey->generator);
    free(survey->things.items);
    free(survey);
}

static void count_level(Survey *survey, int32_t depth, Census *census) {
    const DungeonOptions options = theme_options(depth);
    Failure failure;
    const Level *level = generate(survey->generator, &options, survey->seed, depth, NULL, &failure);
    if (!level)
        abort(); /* The themes' own options can always be met. */
    furnish(&survey->things, level, survey->seed, depth);
    *census = (Census){0};
    census->counts[COUNTED_ROOMS] = level->rooms.count;
    census->counts[COUNTED_LOOPS] = level_loops(level);
    for (int32_t i = 0; i < survey->things.count; i++)
        census->counts[survey->things.items[i].kind]++;
}

const Census *survey_level(Survey *survey, uint64_t seed, int32_t depth) {
    if (seed != survey->seed)
        survey->counted = 0;
    survey->seed = seed;
    if (!(survey->counted & 1U << depth))
        count_level(survey, depth, &survey->levels[depth - 1]);
    survey->counted |= 1U << depth;
    return &survey->levels[depth - 1];
}
