#include "export/chart.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char TILE_CHARACTERS[TILE_COUNT] = {[TILE_ROCK] = ' ',
                                          [TILE_WALL] = '#',
                                          [TILE_FLOOR] = '.',
                                          [TILE_DOOR] = '+',
                                          [TILE_CORRIDOR] = ','};

void chart_set(Chart *chart, const Level *level, const Seed *seed, int32_t depth, bool bare) {
    chart->seed = *seed;
    chart->depth = depth;
    chart->level = level;
    chart->things.count = 0;
    if (!bare)
        furnish(&chart->things, level, seed->value, depth);
}

void chart_free(Chart *chart) {
    free(chart->things.items);
    *chart = (Chart){0};
}

Title chart_title(const Chart *chart) {
    Title title;
    char seed[SEED_TEXT_SIZE];
    snprintf(title.text, sizeof title.text, "Seed %s, depth %d: %s", seed_text(&chart->seed, seed),
             chart->depth, theme_name(theme_at(chart->depth)));
    return title;
}

/* Categories are listed from monsters down to terrain, which is also the order they stack in. */
static bool covers(Kind kind, Kind under) {
    return under == KIND_NONE || kind_info(kind)->category < kind_info(under)->category;
}

uint8_t *chart_uppermost(const Chart *chart) {
    const Level *level = chart->level;
    uint8_t *kinds = memory_new(size_area(level->size), 1);
    for (int32_t i = 0; i < chart->things.count; i++) {
        const Thing thing = chart->things.items[i];
        uint8_t *cell = &kinds[grid_index(level->size, thing.at)];
        if (!thing.inside && covers(thing.kind, (Kind)*cell))
            *cell = (uint8_t)thing.kind;
    }
    kinds[grid_index(level->size, level->start)] = KIND_NONE;
    kinds[grid_index(level->size, level->exit)] = KIND_NONE;
    return kinds;
}

void chart_census(const Chart *chart, int32_t counts[KIND_COUNT]) {
    memset(counts, 0, KIND_COUNT * sizeof *counts);
    for (int32_t i = 0; i < chart->things.count; i++)
        counts[chart->things.items[i].kind] += !chart->things.items[i].inside;
}
