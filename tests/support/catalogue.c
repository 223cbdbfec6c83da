#include "support/catalogue.h"

#include "base/rng.h"
#include "game/generation.h"
#include "game/things.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define GENERATOR_HEADING "generator version "
#define DUNGEON_HEADING "dungeon version "

uint64_t catalogue_mix(uint64_t digest, int32_t number) {
    return rng_scramble(digest + 1) ^ (uint32_t)number;
}

static uint64_t mix_point(uint64_t digest, Point point) {
    return catalogue_mix(catalogue_mix(digest, point.x), point.y);
}

uint64_t catalogue_digest(const RdLevel *level) {
    uint64_t digest = mix_point(mix_point(0, level->start), level->exit);
    for (int32_t i = 0; i < size_area(level->size); i++)
        digest = catalogue_mix(digest, level->tiles[i]);
    for (int32_t i = 0; i < level->room_count; i++) {
        const RdRoom *room = &level->rooms[i];
        digest = catalogue_mix(mix_point(digest, room->centre), (int32_t)room->shape);
    }
    for (int32_t i = 0; i < level->path_count; i++)
        digest = mix_point(digest, level->paths[i]);
    return digest;
}

static void write_line(FILE *file, RdGenerator *generator, const RdOptions *options) {
    const int32_t seeds = 1 + 40000 / size_area(options->size);
    uint64_t digest = 0;
    for (int32_t i = 0; i < seeds; i++) {
        const uint64_t seed = i % 2 ? UINT64_MAX - (uint64_t)i : (uint64_t)i;
        const RdLevel *level = rd_generate(generator, options, seed, 1 + i % 13, NULL, NULL);
        digest = rng_scramble(digest) ^ (level ? catalogue_digest(level) : 1);
    }
    fprintf(file, "%-7s %-7s %3dx%-3d shapes %" PRIu32 " rooms %2d seeds %3d %016" PRIx64 "\n",
            RD_LAYOUT_NAMES[options->layout], RD_CONNECTOR_NAMES[options->connector],
            options->size.width, options->size.height, options->shapes, options->rooms, seeds,
            digest);
}

/* By name, since the order of the kinds is free to change. */
static uint64_t mix_things(uint64_t digest, const Things *things) {
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        for (const char *letter = kind_info(thing->kind)->name; *letter; letter++)
            digest = catalogue_mix(digest, (uint8_t)*letter);
        digest = mix_point(catalogue_mix(digest, thing->inside), thing->at);
    }
    return digest;
}

static void write_furnished(FILE *file, RdGenerator *generator, int32_t depth) {
    enum { SEEDS = 200 };
    Things things = {0};
    uint64_t digest = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const LevelId id = level_id(seed, depth, (int32_t)(seed % SIDES));
        const RdOptions options = level_options(seed, id);
        const RdLevel *level = rd_generate(generator, &options, seed, level_number(id), NULL, NULL);
        if (!level)
            abort();
        furnish(&things, level, seed, id);
        digest = mix_things(digest ^ catalogue_digest(level), &things);
    }
    free(things.items);
    fprintf(file, "depth %2d with its things, seeds %d %016" PRIx64 "\n", depth, SEEDS, digest);
}

void catalogue_write(FILE *file) {
    static const RdOptions settings[] = {
        {.size = {80, 20}, .shapes = 1, .loops = 2},
        {.size = {80, 20}, .shapes = 7, .loops = 5},
        {.size = {80, 24}, .shapes = 1, .loops = 3, .rooms = 45},
        {.size = {30, 12}, .shapes = 3, .room_min = {2, 2}, .room_max = {8, 5}},
        {.size = {300, 200}, .shapes = 7, .loops = 40},
    };
    RdGenerator *generator = generator_new();
    fprintf(file, GENERATOR_HEADING "%d\n", RD_VERSION);
    for (int32_t i = 0; i < COUNT_OF(settings); i++) {
        RdOptions options = settings[i];
        for (options.layout = RD_LAYOUT_SCATTER; options.layout < RD_LAYOUT_PLAN; options.layout++)
            for (options.connector = RD_CONNECT_NEAREST; options.connector < RD_CONNECT_COUNT;
                 options.connector++)
                if (options.connector != RD_CONNECT_TREE || options.layout == RD_LAYOUT_BSP)
                    write_line(file, generator, &options);
    }
    fprintf(file, DUNGEON_HEADING "%d\n", DUNGEON_VERSION);
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++)
        write_furnished(file, generator, depth);
    rd_generator_free(generator);
}

const char *catalogue_version_to_raise(FILE *kept, const char *fresh) {
    static const struct {
        const char *heading, *constant;
    } parts[] = {{GENERATOR_HEADING, "RD_VERSION in include/raydelve/dungeon.h"},
                 {DUNGEON_HEADING, "DUNGEON_VERSION in include/game/generation.h"}};
    const char *unraised = NULL;
    for (char line[200]; fgets(line, sizeof line, kept);) {
        const bool same = strstr(fresh, line) != NULL;
        for (int32_t i = 0; i < COUNT_OF(parts); i++)
            if (strncmp(line, parts[i].heading, strlen(parts[i].heading)) == 0)
                unraised = same ? parts[i].constant : NULL;
        if (unraised && !same)
            return unraised;
    }
    return NULL;
}
