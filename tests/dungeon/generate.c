/* What the options do, and what is refused. */
#include "base/memory.h"
#include "dungeon/layout/layout.h"
#include "dungeon/stages.h"
#include "game/generation.h"
#include "support/catalogue.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static const RdLevel *made(RdGenerator *generator, RdOptions options, int32_t seed,
                           const RdObserver *observer) {
    Failure failure;
    const RdLevel *level = generate(generator, &options, (uint64_t)seed, 1, observer, &failure);
    CHECK_THAT(level, "seed %d: %s", seed, failure.text);
    return level;
}

TEST(nearest_digs_at_most_half_of_what_random_does) {
    RdGenerator *generator = generator_new();
    int64_t tiles[2] = {0, 0};
    for (int32_t seed = 0; seed < test_cases(500, 50000); seed++)
        for (RdConnector connector = RD_CONNECT_NEAREST; connector <= RD_CONNECT_RANDOM;
             connector++) {
            const RdOptions options = {RD_LAYOUT_SCATTER, connector, {80, 24}, .rooms = 9};
            tiles[connector] += made(generator, options, seed, NULL)->path_count;
        }
    CHECK(2 * tiles[RD_CONNECT_NEAREST] <= tiles[RD_CONNECT_RANDOM]);
    rd_generator_free(generator);
}

TEST(the_connector_does_not_move_the_rooms_nor_loops_the_tree) {
    RdGenerator *one = generator_new();
    RdGenerator *other = generator_new();
    for (int32_t seed = 0; seed < test_cases(300, 30000); seed++) {
        RdOptions options = {(RdLayout)(seed % 3), RD_CONNECT_NEAREST, {80, 20}, .shapes = 7};
        const RdLevel *plain = made(one, options, seed, NULL);
        options.loops = 3;
        const RdLevel *looped = made(other, options, seed, NULL);
        CHECK(!memcmp(plain->paths, looped->paths, (size_t)plain->path_count * sizeof(Point)));
        options.connector =
            options.layout == RD_LAYOUT_BSP && seed % 2 ? RD_CONNECT_TREE : RD_CONNECT_RANDOM;
        const RdLevel *switched = made(other, options, seed, NULL);
        CHECK_INT(switched->room_count, plain->room_count);
        CHECK(!memcmp(plain->room_at, switched->room_at,
                      (size_t)size_area(plain->size) * sizeof *plain->room_at));
        for (int32_t i = 0; i < plain->room_count; i++)
            CHECK(!memcmp(&plain->rooms[i], &switched->rooms[i], offsetof(RdRoom, role)));
    }
    rd_generator_free(one);
    rd_generator_free(other);
}

typedef struct {
    Rect halves[64][2];
    int32_t count;
} Cuts;

static void forget_cuts(void *context, Size map, RdAttempt why) {
    (void)map, (void)why;
    ((Cuts *)context)->count = 0;
}

static void note_cut(void *context, Rect first, Rect second) {
    Cuts *cuts = context;
    cuts->halves[cuts->count][0] = first;
    cuts->halves[cuts->count++][1] = second;
}

static int32_t corridors_between(const RdLevel *level, const Rect halves[2]) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const int32_t *rooms = level->corridors[i].rooms;
        for (int32_t end = 0; end < 2; end++)
            count += rect_contains(halves[0], level->rooms[rooms[end]].centre) &&
                     rect_contains(halves[1], level->rooms[rooms[1 - end]].centre);
    }
    return count;
}

TEST(tree_digs_one_corridor_across_each_cut) {
    RdGenerator *generator = generator_new();
    Cuts cuts = {.count = 0};
    const RdObserver observer = {&cuts, .attempt = forget_cuts, .split = note_cut};
    /* In these, a corridor across a high cut comes between a room and its siblings. */
    static const int32_t hemmed_in[] = {23311, 71948};
    for (int32_t n = -COUNT_OF(hemmed_in); n < test_cases(500, 50000); n++) {
        const int32_t seed = n < 0 ? hemmed_in[-1 - n] : n;
        const RdOptions options = {
            RD_LAYOUT_BSP, RD_CONNECT_TREE, {120, 40}, .rooms = 2 + seed % 40};
        const RdLevel *level = made(generator, options, seed, &observer);
        CHECK_INT(cuts.count, options.rooms - 1);
        for (int32_t i = 0; i < cuts.count; i++)
            CHECK_THAT(corridors_between(level, cuts.halves[i]) == 1, "seed %d", seed);
    }
    rd_generator_free(generator);
}

typedef struct {
    int32_t calls, corridors, filled_in;
} Tally;

static void count_run(void *context, const RdRun *run) {
    ((Tally *)context)->calls += run->length > 0;
}

static void count_ray(void *context, const RdRay *ray) {
    ((Tally *)context)->calls += ray->length > 0;
}

static void count_candidate(void *context, const RdRoute *route) {
    ((Tally *)context)->calls += route->length > 0;
}

static void count_verdict(void *context, const RdRoute *route, RdVerdict verdict) {
    Tally *tally = context;
    (void)route;
    tally->corridors += (verdict == RD_VERDICT_DUG) - (verdict == RD_VERDICT_FILLED_IN);
    tally->filled_in += verdict == RD_VERDICT_FILLED_IN;
}

static void count_afresh(void *context, const RdLevel *level) {
    ((Tally *)context)->corridors = level->corridor_count;
}

TEST(neither_an_observer_nor_earlier_levels_change_a_level) {
    RdGenerator *used = generator_new();
    Tally tally = {0};
    const RdObserver observer = {
        &tally,           .rooms = count_afresh,        .run = count_run,
        .ray = count_ray, .candidate = count_candidate, .verdict = count_verdict};
    for (int32_t seed = 0; seed < test_cases(150, 10000); seed++) {
        /* Crowded, so that the fallbacks are watched too. */
        const RdOptions options = {(RdLayout)(seed % 3),
                                   (RdConnector)(seed % 2),
                                   {70 + seed % 70, 24},
                                   .rooms = 45,
                                   .loops = 3};
        RdGenerator *fresh = generator_new();
        const RdLevel *watched = made(used, options, seed, &observer);
        CHECK(catalogue_digest(watched) == catalogue_digest(made(fresh, options, seed, NULL)));
        CHECK_INT(tally.corridors, watched->corridor_count);
        CHECK(!level_fault(watched, &options));
        rd_generator_free(fresh);
    }
    CHECK(tally.calls > 0 && tally.filled_in > 0);
    rd_generator_free(used);
}

/* Which pairs of rooms, in the first round, have a ray between them and a straight candidate. */
typedef struct {
    const RdLevel *level;
    int32_t rounds;
    uint32_t hit[32], offered[32];
} Pairs;

static void keep_level(void *context, const RdLevel *level) {
    *(Pairs *)context = (Pairs){.level = level};
}

static void count_round(void *context, RdPass pass, int32_t reach) {
    (void)pass, (void)reach;
    ((Pairs *)context)->rounds++;
}

/* Whether it has wall on both sides, and floor behind at least one of those. */
static bool is_plain_wall(const RdLevel *level, Point cell, Point inwards) {
    int32_t walls = 0, floors = 0;
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point flank = moved(cell, across(inwards), side);
        walls += rd_tile_at(level, flank) == RD_TILE_WALL;
        floors += rd_tile_at(level, moved(flank, inwards, 1)) == RD_TILE_FLOOR;
    }
    return walls == 2 && floors > 0;
}

static void note_hit(void *context, const RdRay *ray) {
    Pairs *pairs = context;
    if (pairs->rounds > 1 || ray->end != RD_RAY_HIT)
        return;
    const int32_t room = rd_room_at(pairs->level, moved(ray->start, ray->facing, ray->length));
    const Point tip = moved(ray->start, ray->facing, ray->length - 1);
    /* Rays that go up or left are cast only for their branches. */
    if (ray->is_branch || ray->facing.x < 0 || room == ray->room ||
        !is_plain_wall(pairs->level, ray->start, reversed(ray->facing)) ||
        !is_plain_wall(pairs->level, tip, ray->facing))
        return;
    pairs->hit[ray->room] |= 1U << room;
    pairs->hit[room] |= 1U << ray->room;
}

static void note_offer(void *context, const RdRoute *route) {
    Pairs *pairs = context;
    if (pairs->rounds > 1 ||
        point_distance(route->path[0], route->path[route->length - 1]) < route->length - 1)
        return;
    pairs->offered[route->rooms[0]] |= 1U << route->rooms[1];
    pairs->offered[route->rooms[1]] |= 1U << route->rooms[0];
}

TEST(every_ray_between_doorways_of_two_rooms_gives_a_candidate) {
    RdGenerator *generator = generator_new();
    Pairs pairs = {.level = NULL};
    const RdObserver observer = {&pairs, .rooms = keep_level, .round = count_round, .ray = note_hit,
                                 .candidate = note_offer};
    for (int32_t seed = 0; seed < test_cases(300, 30000); seed++) {
        made(generator, (RdOptions){(RdLayout)(seed % 3), .size = {100, 40}, .shapes = 7}, seed,
             &observer);
        CHECK_THAT(!memcmp(pairs.hit, pairs.offered, sizeof pairs.hit), "seed %d", seed);
    }
    rd_generator_free(generator);
}

static void add_length(void *count, const RdRay *ray) {
    *(int64_t *)count += ray->length;
}

static int64_t cells_cast(RdGenerator *generator, int32_t side) {
    const RdOptions options = {.size = {4 * side, 4 * side},
                               .rooms = 3,
                               .room_min = {side, side},
                               .room_max = {side, side},
                               .shapes = 1U << RD_SHAPE_CIRCLE,
                               .loops = 1};
    int64_t cells = 0;
    for (int32_t seed = 0; seed < 5; seed++) {
        const RdObserver observer = {&cells, .ray = add_length};
        CHECK(!level_fault(made(generator, options, seed, &observer), &options));
    }
    return cells;
}

TEST(rays_among_huge_rooms_grow_no_faster_than_the_map) {
    RdGenerator *generator = generator_new();
    CHECK(cells_cast(generator, 256) < 24 * cells_cast(generator, 64));
    rd_generator_free(generator);
}

TEST(a_trimmed_generator_keeps_its_level_and_makes_the_next) {
    RdGenerator *generator = generator_new(), *other = generator_new();
    for (int32_t seed = 0; seed < 40; seed++) {
        const RdOptions options = {(RdLayout)(seed % RD_LAYOUT_PLAN), .size = {80, 20}, .loops = 2};
        const RdLevel *level = made(generator, options, seed, NULL);
        rd_generator_trim(generator);
        CHECK(!level_fault(level, &options));
        CHECK(memcmp(level->tiles, made(other, options, seed, NULL)->tiles,
                     (size_t)size_area(options.size)) == 0);
    }
    rd_generator_free(generator);
    rd_generator_free(other);
}

TEST(seeds_give_the_levels_in_the_catalogue) {
    char *text = NULL;
    size_t length = 0;
    FILE *written = open_memstream(&text, &length);
    FILE *kept = fopen(CATALOGUE_PATH, "r");
    CHECK(written && kept);
    catalogue_write(written);
    fclose(written);
    char line[200];
    const char *next = text;
    for (; fgets(line, sizeof line, kept); next += strlen(line))
        CHECK_THAT(!strncmp(next, line, strlen(line)),
                   "this level has changed: %sIf that is meant, raise DUNGEON_VERSION and run "
                   "make generated",
                   line);
    CHECK_TEXT(next, "");
    fclose(kept);
    free(text);
}

static const char *version_to_raise(const char *fresh) {
    char kept[] = "generator version 3\nbsp 1a\ndungeon version 3\ndepth 1 2b\n";
    FILE *file = fmemopen(kept, strlen(kept), "r");
    CHECK(file != NULL);
    const char *constant = catalogue_version_to_raise(file, fresh);
    fclose(file);
    return constant ? constant : "none";
}

TEST(the_catalogue_changes_only_with_the_version_of_the_part_that_changed) {
    static const char *const cases[][2] = {
        {"generator version 3\nbsp 1a\ndungeon version 3\ndepth 1 2b\n", "none"},
        {"generator version 3\nbsp 1a\nmaze 3c\ndungeon version 3\ndepth 1 2b\n", "none"},
        {"generator version 3\nbsp 1a\ndungeon version 3\ndepth 1 ff\n", "DUNGEON_VERSION"},
        {"generator version 3\nbsp 1a\ndungeon version 4\ndepth 1 ff\n", "none"},
        {"generator version 3\nbsp ff\ndungeon version 4\ndepth 1 ff\n", "RD_VERSION"},
        {"generator version 4\nbsp ff\ndungeon version 3\ndepth 1 ff\n", "DUNGEON_VERSION"},
        {"generator version 4\nbsp ff\ndungeon version 4\ndepth 1 ff\n", "none"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(version_to_raise(cases[i][0]), cases[i][1]);
}

TEST(impossible_settings_name_the_cause_and_the_remedy) {
    static const struct {
        RdOptions options;
        Status status;
        const char *words;
    } cases[] = {
        {{.size = {15, 8}}, STATUS_USAGE, "--size 15x8 is out of range; give one from 16x8"},
        {{.size = {80, 4097}}, STATUS_USAGE, "to 4096x4096"},
        {{.size = {80, 20}, .rooms = RD_MAX_ROOMS + 1}, STATUS_USAGE, "--rooms 200001 is out"},
        {{.size = {80, 20}, .loops = -1}, STATUS_USAGE, "--loops -1 is out of range"},
        {{.size = {80, 20}, .connector = RD_CONNECT_TREE}, STATUS_USAGE, "--layout bsp"},
        {{.layout = RD_LAYOUT_PLAN}, STATUS_USAGE, "--from FILE"},
        {{.size = {80, 20}, .room_min = {6, 4}, .room_max = {9, 3}},
         STATUS_USAGE,
         "--room-size 6x4-9x3 allows no room"},
        {{.size = {80, 20}, .room_min = {5, 19}, .room_max = {9, 30}},
         STATUS_USAGE,
         "start --room-size at 78x18 or less"},
        {{.size = {80, 20}, .room_min = {2, 2}, .room_max = {3, 2}, .shapes = 2},
         STATUS_USAGE,
         "at least 4x3"},
        {{.size = {80, 20}, .rooms = 3, .room_min = {60, 12}, .room_max = {60, 12}},
         STATUS_FAILED,
         "only 1 of the 3 rooms fitted in 80x20; ask for fewer --rooms"},
        {{RD_LAYOUT_BSP, .size = {80, 20}, .rooms = 81}, STATUS_FAILED, "only 80 of the 81 rooms"},
        {{.size = {200, 100}, .rooms = 400, .room_min = {1, 1}, .room_max = {1, 1}},
         STATUS_FAILED,
         "too small or too close for doors"},
        {{.size = {4096, 4096}, .rooms = 301, .room_min = {1, 1}, .room_max = {1, 1}},
         STATUS_FAILED,
         "too few places for doors"},
        {{.size = {4096, 4096}, .room_min = {1, 1}, .room_max = {2, 1}},
         STATUS_FAILED,
         "too few places for doors"},
    };
    RdGenerator *generator = generator_new();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Failure failure;
        CHECK_THAT(!generate(generator, &cases[i].options, 1, 1, NULL, &failure), "case %d", i);
        CHECK_HAS(failure.text, cases[i].words);
        CHECK_INT(failure.status, cases[i].status);
    }
    CHECK_INT(made(generator, (RdOptions){RD_LAYOUT_BSP, .size = {80, 20}, .rooms = 80}, 1, NULL)
                  ->room_count,
              80);
    rd_generator_free(generator);
}

static void check_outline(RdShape shape, Size box, const char *want) {
    char drawn[200];
    char *cell = drawn;
    RdGenerator *generator = generator_new();
    const RdMask mask = rd_shape_mask(generator, shape, box);
    for (int32_t y = 0; y < box.height; y++, *cell++ = '\n')
        for (int32_t x = 0; x < box.width; x++)
            *cell++ = mask.cells[y * box.width + x] == RD_TILE_FLOOR ? '.' : ' ';
    *cell = '\0';
    CHECK_TEXT(drawn, want);
    rd_generator_free(generator);
}

TEST(circles_are_round_and_hexagons_have_six_sides) {
    check_outline(RD_SHAPE_CIRCLE, (Size){15, 7},
                  "    .......    \n"
                  " ............. \n"
                  "...............\n"
                  "...............\n"
                  "...............\n"
                  " ............. \n"
                  "    .......    \n");
    check_outline(RD_SHAPE_HEX, (Size){13, 6},
                  "  .........  \n"
                  " ........... \n"
                  ".............\n"
                  ".............\n"
                  " ........... \n"
                  "  .........  \n");
}

TEST(a_mask_with_a_hole_is_a_room_like_any_other) {
    enum { F = RD_TILE_FLOOR, R = RD_TILE_ROCK };
    static const uint8_t cells[] = {F, F, F, F, F, F, R, R, R, F, F, F, F, F, F};
    const RdMask ring = {{5, 3}, cells, .anchor = {0, 0}};
    RdGenerator *generator = generator_new();
    const RdOptions options = {.size = {20, 10}, .rooms = 1};
    const RdLevel *level = made(generator, options, 1, NULL);
    memset(level->tiles, RD_TILE_ROCK, (size_t)size_area(level->size));
    generator->placement_count = generator->level.room_count = 0;
    rd_place_room(generator, &ring, (Point){4, 3}, RD_SHAPE_CIRCLE);
    rd_label_rooms(generator);
    rd_build_walls(generator);
    CHECK_INT(level->room_count, 1);
    CHECK_INT(level->rooms[0].shape, RD_SHAPE_CIRCLE);
    CHECK_INT(level->rooms[0].area, 12);
    CHECK(point_equal(level->rooms[0].centre, (Point){6, 3}));
    CHECK_INT(rd_tile_at(level, (Point){6, 4}), RD_TILE_WALL);
    rd_generator_free(generator);
}
