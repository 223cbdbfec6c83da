/* What the options do, and what is refused. */
#include "dungeon/observer.h"
#include "dungeon/shapes.h"
#include "support/catalogue.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static const Level *made(Generator *generator, DungeonOptions options, int32_t seed,
                         const Observer *observer) {
    Failure failure;
    const Level *level = generate(generator, &options, (uint64_t)seed, 1, observer, &failure);
    CHECK_THAT(level, "seed %d: %s", seed, failure.text);
    return level;
}

TEST(nearest_digs_at_most_half_of_what_random_does) {
    Generator *generator = generator_new();
    int64_t tiles[2] = {0, 0};
    for (int32_t seed = 0; seed < test_cases(500, 50000); seed++)
        for (Connector connector = CONNECT_NEAREST; connector <= CONNECT_RANDOM; connector++) {
            const DungeonOptions options = {LAYOUT_SCATTER, connector, {80, 24}, .rooms = 9};
            tiles[connector] += made(generator, options, seed, NULL)->paths.count;
        }
    CHECK(2 * tiles[CONNECT_NEAREST] <= tiles[CONNECT_RANDOM]);
    generator_free(generator);
}

TEST(the_connector_does_not_move_the_rooms_nor_loops_the_tree) {
    Generator *one = generator_new();
    Generator *other = generator_new();
    for (int32_t seed = 0; seed < test_cases(300, 30000); seed++) {
        DungeonOptions options = {(Layout)(seed % 3), CONNECT_NEAREST, {80, 20}, .shapes = 7};
        const Level *plain = made(one, options, seed, NULL);
        options.loops = 3;
        const Level *looped = made(other, options, seed, NULL);
        CHECK(!memcmp(plain->paths.items, looped->paths.items,
                      (size_t)plain->paths.count * sizeof(Point)));
        options.connector =
            options.layout == LAYOUT_BSP && seed % 2 ? CONNECT_TREE : CONNECT_RANDOM;
        const Level *switched = made(other, options, seed, NULL);
        CHECK_INT(switched->rooms.count, plain->rooms.count);
        CHECK(!memcmp(plain->rooms.items, switched->rooms.items,
                      (size_t)plain->rooms.count * sizeof(Room)));
    }
    generator_free(one);
    generator_free(other);
}

typedef struct {
    Rect halves[64][2];
    int32_t count;
} Cuts;

static void forget_cuts(void *context, Size map, Attempt why) {
    (void)map, (void)why;
    ((Cuts *)context)->count = 0;
}

static void note_cut(void *context, Rect first, Rect second) {
    Cuts *cuts = context;
    cuts->halves[cuts->count][0] = first;
    cuts->halves[cuts->count++][1] = second;
}

static int32_t corridors_between(const Level *level, const Rect halves[2]) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->corridors.count; i++) {
        const int32_t *rooms = level->corridors.items[i].rooms;
        for (int32_t end = 0; end < 2; end++)
            count += rect_contains(halves[0], level->rooms.items[rooms[end]].centre) &&
                     rect_contains(halves[1], level->rooms.items[rooms[1 - end]].centre);
    }
    return count;
}

TEST(tree_digs_one_corridor_across_each_cut) {
    Generator *generator = generator_new();
    Cuts cuts = {.count = 0};
    const Observer observer = {&cuts, .attempt = forget_cuts, .split = note_cut};
    for (int32_t seed = 0; seed < test_cases(500, 50000); seed++) {
        const DungeonOptions options = {
            LAYOUT_BSP, CONNECT_TREE, {120, 40}, .rooms = 2 + seed % 40};
        const Level *level = made(generator, options, seed, &observer);
        CHECK_INT(cuts.count, options.rooms - 1);
        for (int32_t i = 0; i < cuts.count; i++)
            CHECK_THAT(corridors_between(level, cuts.halves[i]) == 1, "seed %d", seed);
    }
    generator_free(generator);
}

typedef struct {
    int32_t calls, corridors, filled_in;
} Tally;

static void count_run(void *context, const WallRun *run) {
    ((Tally *)context)->calls += run->length > 0;
}

static void count_ray(void *context, const Ray *ray) {
    ((Tally *)context)->calls += ray->length > 0;
}

static void count_candidate(void *context, const Passage *route) {
    ((Tally *)context)->calls += route->length > 0;
}

static void count_verdict(void *context, const Passage *route, Verdict verdict) {
    Tally *tally = context;
    (void)route;
    tally->corridors += (verdict == VERDICT_DUG) - (verdict == VERDICT_FILLED_IN);
    tally->filled_in += verdict == VERDICT_FILLED_IN;
}

static void count_afresh(void *context, const Level *level) {
    ((Tally *)context)->corridors = level->corridors.count;
}

TEST(neither_an_observer_nor_earlier_levels_change_a_level) {
    Generator *used = generator_new();
    Tally tally = {0};
    const Observer observer = {
        &tally,           .rooms = count_afresh,        .run = count_run,
        .ray = count_ray, .candidate = count_candidate, .verdict = count_verdict};
    for (int32_t seed = 0; seed < test_cases(150, 10000); seed++) {
        /* Crowded, so that the fallbacks are watched too. */
        const DungeonOptions options = {(Layout)(seed % 3),
                                        (Connector)(seed % 2),
                                        {70 + seed % 70, 24},
                                        .rooms = 45,
                                        .loops = 3};
        Generator *fresh = generator_new();
        const Level *watched = made(used, options, seed, &observer);
        CHECK(catalogue_digest(watched) == catalogue_digest(made(fresh, options, seed, NULL)));
        CHECK_INT(tally.corridors, watched->corridors.count);
        CHECK(!level_fault(watched, &options));
        generator_free(fresh);
    }
    CHECK(tally.calls > 0 && tally.filled_in > 0);
    generator_free(used);
}

/* Which pairs of rooms, in the first round, have a ray between them and a straight candidate. */
typedef struct {
    const Level *level;
    int32_t rounds;
    uint32_t hit[32], offered[32];
} Pairs;

static void keep_level(void *context, const Level *level) {
    *(Pairs *)context = (Pairs){.level = level};
}

static void count_round(void *context, Pass pass, int32_t reach) {
    (void)pass, (void)reach;
    ((Pairs *)context)->rounds++;
}

static void note_hit(void *context, const Ray *ray) {
    Pairs *pairs = context;
    if (pairs->rounds > 1 || ray->end != RAY_HIT)
        return;
    Point at = ray->start;
    for (int32_t i = 0; i < ray->length; i++)
        at = point_step(at, ray->facing);
    for (int32_t i = 0; i < pairs->level->spans.count; i++) {
        const Span span = pairs->level->spans.items[i];
        if (rect_contains((Rect){span.start.x, span.start.y, span.length, 1}, at))
            pairs->hit[ray->room] |= 1U << span.room;
    }
}

static void note_offer(void *context, const Passage *route) {
    Pairs *pairs = context;
    if (pairs->rounds > 1 ||
        point_distance(route->path[0], route->path[route->length - 1]) < route->length - 1)
        return;
    pairs->offered[route->rooms[0]] |= 1U << route->rooms[1];
    pairs->offered[route->rooms[1]] |= 1U << route->rooms[0];
}

TEST(every_ray_that_hits_another_room_gives_a_candidate) {
    Generator *generator = generator_new();
    Pairs pairs = {.level = NULL};
    const Observer observer = {&pairs, .rooms = keep_level, .round = count_round, .ray = note_hit,
                               .candidate = note_offer};
    for (int32_t seed = 0; seed < test_cases(300, 30000); seed++) {
        made(generator, (DungeonOptions){(Layout)(seed % 3), .size = {100, 40}, .shapes = 7}, seed,
             &observer);
        CHECK_THAT(!memcmp(pairs.hit, pairs.offered, sizeof pairs.hit), "seed %d", seed);
    }
    generator_free(generator);
}

TEST(seeds_give_the_levels_in_the_catalogue) {
    char *text = NULL;
    size_t length = 0;
    FILE *written = open_memstream(&text, &length);
    FILE *kept = fopen("tests/dungeon/catalogue.txt", "r");
    CHECK(written && kept);
    catalogue_write(written);
    fclose(written);
    char line[200];
    const char *next = text;
    for (; fgets(line, sizeof line, kept); next += strlen(line))
        CHECK_THAT(!strncmp(next, line, strlen(line)),
                   "this level has changed: %sIf that is meant, raise DUNGEON_VERSION and run "
                   ".ci/check-catalogue --update",
                   line);
    CHECK_TEXT(next, "");
    fclose(kept);
    free(text);
}

TEST(impossible_settings_name_the_cause_and_the_remedy) {
    static const struct {
        DungeonOptions options;
        Status status;
        const char *words;
    } cases[] = {
        {{.size = {15, 8}}, STATUS_WRONG_CALL, "--size 15x8 is out of range; give one from 16x8"},
        {{.size = {80, 4097}}, STATUS_WRONG_CALL, "to 4096x4096"},
        {{.size = {80, 20}, .rooms = MAP_MAX_ROOMS + 1},
         STATUS_WRONG_CALL,
         "--rooms 200001 is out"},
        {{.size = {80, 20}, .loops = -1}, STATUS_WRONG_CALL, "--loops -1 is out of range"},
        {{.size = {80, 20}, .connector = CONNECT_TREE}, STATUS_WRONG_CALL, "--layout bsp"},
        {{.layout = LAYOUT_PLAN}, STATUS_WRONG_CALL, "--from FILE"},
        {{.size = {80, 20}, .room_min = {6, 4}, .room_max = {9, 3}},
         STATUS_WRONG_CALL,
         "--room-size 6x4-9x3 allows no room"},
        {{.size = {80, 20}, .room_min = {5, 19}, .room_max = {9, 30}},
         STATUS_WRONG_CALL,
         "start --room-size at 78x18 or less"},
        {{.size = {80, 20}, .room_min = {2, 2}, .room_max = {3, 2}, .shapes = 2},
         STATUS_WRONG_CALL,
         "at least 4x3"},
        {{.size = {80, 20}, .rooms = 3, .room_min = {60, 12}, .room_max = {60, 12}},
         STATUS_FAILED,
         "only 1 of the 3 rooms fitted in 80x20; ask for fewer --rooms"},
        {{LAYOUT_BSP, .size = {80, 20}, .rooms = 81}, STATUS_FAILED, "only 80 of the 81 rooms"},
        {{.size = {200, 100}, .rooms = 400, .room_min = {1, 1}, .room_max = {1, 1}},
         STATUS_FAILED,
         "too small or too close for doors"},
        {{.size = {4096, 4096}, .room_min = {1, 1}, .room_max = {2, 1}},
         STATUS_FAILED,
         "too few places for doors"},
    };
    Generator *generator = generator_new();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Failure failure;
        CHECK_THAT(!generate(generator, &cases[i].options, 1, 1, NULL, &failure), "case %d", i);
        CHECK_HAS(failure.text, cases[i].words);
        CHECK_INT(failure.status, cases[i].status);
    }
    CHECK_INT(made(generator, (DungeonOptions){LAYOUT_BSP, .size = {80, 20}, .rooms = 80}, 1, NULL)
                  ->rooms.count,
              80);
    generator_free(generator);
}

static void check_outline(Shape shape, Size box, const char *want) {
    char drawn[200];
    char *cell = drawn;
    for (int32_t y = 0; y < box.height; y++, *cell++ = '\n')
        for (int32_t x = 0; x < box.width; x++)
            *cell++ = min32(x, box.width - 1 - x) < shape_inset(shape, box, y) ? ' ' : '.';
    *cell = '\0';
    CHECK_TEXT(drawn, want);
}

TEST(circles_are_round_and_hexagons_have_six_sides) {
    check_outline(SHAPE_CIRCLE, (Size){15, 7},
                  "    .......    \n"
                  " ............. \n"
                  "...............\n"
                  "...............\n"
                  "...............\n"
                  " ............. \n"
                  "    .......    \n");
    check_outline(SHAPE_HEX, (Size){13, 6},
                  "  .........  \n"
                  " ........... \n"
                  ".............\n"
                  ".............\n"
                  " ........... \n"
                  "  .........  \n");
}
