#include "export/specimen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char TILE_CHARACTERS[TILE_COUNT] = {[TILE_ROCK] = ' ',
                                          [TILE_WALL] = '#',
                                          [TILE_FLOOR] = '.',
                                          [TILE_DOOR] = '+',
                                          [TILE_CORRIDOR] = ','};

void specimen_set(Specimen *specimen, const Level *level, const Seed *seed, int32_t depth,
                  bool bare) {
    specimen->seed = *seed;
    specimen->depth = depth;
    specimen->level = level;
    specimen->things.count = 0;
    if (!bare)
        furnish(&specimen->things, level, seed->value, depth);
}

void specimen_free(Specimen *specimen) {
    free(specimen->things.items);
    *specimen = (Specimen){0};
}

Title specimen_title(const Specimen *specimen) {
    Title title;
    char seed[SEED_TEXT_SIZE];
    snprintf(title.text, sizeof title.text, "Seed %s, depth %d: %s",
             seed_text(&specimen->seed, seed), specimen->depth,
             theme_name(theme_at(specimen->depth)));
    return title;
}

/* Categories are listed from monsters down to terrain, which is also the order they stack in. */
static bool covers(Kind kind, Kind under) {
    return under == KIND_NONE || kind_info(kind)->category < kind_info(under)->category;
}

uint8_t *specimen_uppermost(const Specimen *specimen) {
    const Level *level = specimen->level;
    uint8_t *kinds = memory_new(size_area(level->size), 1);
    for (int32_t i = 0; i < specimen->things.count; i++) {
        const Thing thing = specimen->things.items[i];
        uint8_t *cell = &kinds[grid_index(level->size, thing.at)];
        if (!thing.inside && covers(thing.kind, (Kind)*cell))
            *cell = (uint8_t)thing.kind;
    }
    kinds[grid_index(level->size, level->start)] = KIND_NONE;
    kinds[grid_index(level->size, level->exit)] = KIND_NONE;
    return kinds;
}

void specimen_census(const Specimen *specimen, int32_t counts[KIND_COUNT]) {
    memset(counts, 0, KIND_COUNT * sizeof *counts);
    for (int32_t i = 0; i < specimen->things.count; i++)
        counts[specimen->things.items[i].kind] += !specimen->things.items[i].inside;
}
