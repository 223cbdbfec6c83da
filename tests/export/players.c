/* The players' map does not tell where the secrets lie. */
#include "export/formats.h"
#include "game/generation.h"
#include "game/level/furnish/patterns.h"
#include "game/level/furnish/secrets.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static const RdLevel *make_level(RdGenerator *generator, uint64_t seed, LevelId id) {
    const RdOptions options = level_options(seed, id);
    return generate(generator, &options, seed, level_number(id), NULL, &(Failure){0});
}

static char *in_every_format(const ExportedLevel *exported) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    export_text(out, exported);
    export_json(out, exported);
    export_svg(out, exported);
    export_dot(out, exported);
    export_tmx(out, exported);
    fclose(out);
    return text;
}

/* Hides secrets where `hiding` decides, or none if it is 0, and then lays the same ground. */
static char *players_map(const RdLevel *level, uint64_t seed, LevelId id, uint64_t hiding) {
    static const Kind secrets[] = {KIND_CHEST, KIND_ALARM, KIND_CRUMBLER, KIND_POULTICE};
    static const Layer layers[] = {
        {PATTERN_POOL, KIND_ICE}, {PATTERN_PATCHES, KIND_GREASE}, {PATTERN_RIM, KIND_WATER}};
    ExportedLevel exported = {
        .seed = {.value = seed}, .id = id, .level = level, .for_players = true};
    Site site;
    site_open(&site, &exported.things, level, seed, id);
    site.rng = (Rng){hiding};
    for (int32_t i = 0; hiding && i < level->room_count * COUNT_OF(secrets); i++) {
        const Kind kind = secrets[i % COUNT_OF(secrets)];
        (is_obstacle(kind) ? site_place_obstacle : site_place)(&site, kind, i / COUNT_OF(secrets));
    }
    site.rng = (Rng){seed};
    for (int32_t i = 0; i < level->room_count * COUNT_OF(layers); i++)
        lay_pattern(&site, layers[i % COUNT_OF(layers)], i / COUNT_OF(layers));
    CHECK(!hiding || site.veils.count > 0);
    site_hide_secrets(&site);
    site_close(&site);
    char *text = in_every_format(&exported);
    exported_level_free(&exported);
    return text;
}

TEST(moving_or_removing_the_secrets_changes_no_byte_of_the_players_map) {
    RdGenerator *generator = generator_new();
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(26, 3000); seed++) {
        const LevelId id = level_id(seed, 1 + (int32_t)(seed % LAST_DEPTH), 0);
        const RdLevel *level = make_level(generator, seed, id);
        char *without = players_map(level, seed, id, 0);
        for (uint64_t hiding = 1; hiding <= 2; hiding++) {
            char *with = players_map(level, seed, id, 2 * seed + hiding);
            CHECK_THAT(strcmp(with, without) == 0, "seed %d", (int)seed);
            free(with);
        }
        free(without);
    }
    rd_generator_free(generator);
}

static bool is_hidden(Thing thing) {
    return !strstr("terrain stair keystone lock", thing_class(thing.kind)) ||
           category_of(thing.kind) == CATEGORY_KEY;
}

/* Whether the cell is bare, and all the floor beside it has one kind of ground. */
static bool is_hole(const RdLevel *level, const KindId *shown, Point at) {
    int32_t floors = 0, covered = 0;
    Kind ground = KIND_NONE;
    EACH_STRAIGHT_DIRECTION(way) {
        const Point next = point_step(at, way);
        const Kind kind = (Kind)shown[grid_index(level->size, next)];
        floors += rd_tile_at(level, next) == RD_TILE_FLOOR;
        if (!ground && category_of(kind) == CATEGORY_TERRAIN && !is_obstacle(kind))
            ground = kind;
        covered += ground && kind == ground;
    }
    return !shown[grid_index(level->size, at)] && floors >= 3 && covered == floors;
}

typedef struct {
    int32_t all, with_secret;
} Holes;

static void count_holes(Holes *holes, const ExportedLevel *map, const ExportedLevel *master) {
    const RdLevel *level = map->level;
    KindId *shown = exported_level_top_kinds(map), *real = exported_level_top_kinds(master);
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        if (level->tiles[cell] == RD_TILE_FLOOR &&
            is_hole(level, shown, grid_point(level->size, cell))) {
            holes->all++;
            holes->with_secret += real[cell] != KIND_NONE;
        }
    free(shown);
    free(real);
}

static void rub_out_secrets(Things *things) {
    int32_t kept = 0;
    for (int32_t i = 0; i < things->count; i++)
        if (!is_hidden(things->items[i]))
            things->items[kept++] = things->items[i];
    things->count = kept;
}

/* Some patterns leave holes of their own, and a monster may stand in one as on any other cell. */
TEST(a_hole_in_the_players_ground_seldom_holds_a_secret) {
    RdGenerator *generator = generator_new();
    ExportedLevel master = {0}, map = {0};
    Holes players = {0}, rubbed_out = {0};
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(600, 20000); seed++) {
        const LevelId id = level_id(seed, 1 + (int32_t)(seed % LAST_DEPTH), 0);
        const RdLevel *level = make_level(generator, seed, id);
        exported_level_set(&master, level, &(Seed){.value = seed}, id, false);
        exported_level_set(&map, level, &(Seed){.value = seed}, id, false);
        rub_out_secrets(&map.things);
        count_holes(&rubbed_out, &map, &master);
        exported_level_hide_secrets(&map);
        count_holes(&players, &map, &master);
    }
    CHECK_THAT(players.with_secret * 10 < players.all &&
                   players.with_secret * 20 < rubbed_out.with_secret,
               "%d of %d holes hold a secret; with no veils, %d of %d", players.with_secret,
               players.all, rubbed_out.with_secret, rubbed_out.all);
    exported_level_free(&master);
    exported_level_free(&map);
    rd_generator_free(generator);
}
