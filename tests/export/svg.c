/* What the printed map must show of things that share a cell, or come in pairs. */
#include "export/formats.h"
#include "game/generation.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH = 11, SQUARE = 20 };

static void check_placed(const char *svg, Kind kind, Point at) {
    char use[64];
    snprintf(use, sizeof use, "<use href=\"#k%d\" x=\"%d\" y=\"%d\"/>", kind,
             at.x * SQUARE + SQUARE / 2, at.y * SQUARE + SQUARE / 2);
    CHECK_HAS(svg, use);
}

static void check_both_doors(const char *svg, const RdLevel *level, Point door) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        if (point_equal(path[0], door))
            check_placed(svg, KIND_KEYSTONE, path[corridor->length - 1]);
    }
    check_placed(svg, KIND_KEYSTONE, door);
}

static char letter_on(const char *svg, Kind kind) {
    char title[64];
    snprintf(title, sizeof title, "<title>%s</title>", kind_info(kind)->name);
    CHECK_HAS(svg, title);
    const char *end = strstr(strstr(svg, title), "</g>") - strlen("</text>");
    CHECK(strncmp(end, "</text>", strlen("</text>")) == 0);
    return end[-1];
}

/* Returns how many of its traps are baited. */
static int32_t check_features(const char *svg, const ExportedLevel *exported) {
    const Things *things = &exported->things;
    int32_t baited = 0;
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        const Category category = kind_info(thing.kind)->category;
        if (category == CATEGORY_KEYSTONE)
            check_both_doors(svg, exported->level, thing.at);
        if (category == CATEGORY_LOCK)
            CHECK_INT(letter_on(svg, thing.kind), '1' + thing.kind - KIND_BRASS_LOCK);
        if (category == CATEGORY_KEY && !thing.inside)
            CHECK_INT(letter_on(svg, thing.kind), '1' + thing.kind - KIND_BRASS_KEY);
        if (category == CATEGORY_TRAP) {
            check_placed(svg, thing.kind, thing.at);
            baited += i + 1 < things->count && point_equal(things->items[i + 1].at, thing.at);
        }
    }
    return baited;
}

TEST(svg_pairs_locks_with_keys_and_shows_baited_traps_and_both_keystones) {
    const RdOptions options = theme_options(level_at(DEPTH).theme);
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    int32_t baited = 0;
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(20, 2000); seed++) {
        const RdLevel *level = generate(generator, &options, seed, DEPTH, NULL, &(Failure){0});
        exported_level_set(&exported, level, &(Seed){.value = seed}, level_at(DEPTH), false);
        char *svg = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&svg, &size);
        export_svg(out, &exported);
        fclose(out);
        const int32_t here = check_features(svg, &exported);
        CHECK_INT(strstr(svg, "scale(.6)") != NULL, here > 0);
        baited += here;
        free(svg);
    }
    CHECK(baited > 0);
    exported_level_free(&exported);
    rd_generator_free(generator);
}
