/* The generator: beside libtcod's BSP and rot.js, and across layouts, connectors and sizes. */
#include "base/memory.h"
#include "bench/bench.h"
#include "support/caves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_TCOD
#include <libtcod.h>
#endif

typedef struct {
    RdGenerator *generator;
    RdOptions options;
} Ours;

static void make_ours(void *context, int32_t round) {
    Ours *ours = context;
    RdError error;
    CHECK_THAT(rd_generate(ours->generator, &ours->options, (uint64_t)round, 1, NULL, &error), "%s",
               rd_error_text(error.code));
}

static void report(const char *what, RdOptions options, const char *peer, double theirs) {
    Ours ours = {rd_generator_new(NULL), options};
    const double seconds = bench_time((Work){make_ours, &ours});
    bench_report((Row){what, UNIT_SECONDS, seconds, peer, theirs, peer != NULL});
    rd_generator_free(ours.generator);
}

#ifdef HAVE_TCOD
/* The usual libtcod dungeon: a room in each leaf, and a straight or Z corridor between siblings.
 * It walks the tree in post-order, as level order is far slower on large maps. */
typedef struct {
    Size size;
    int32_t depth;
    uint8_t *tiles;
    TCOD_random_t random;
    int64_t rooms;
} Theirs;

static int between(const Theirs *theirs, int low, int high) {
    return TCOD_random_get_int(theirs->random, low, high);
}

static void carve(Theirs *theirs, Point a, Point b) {
    for (int32_t y = min32(a.y, b.y); y <= max32(a.y, b.y); y++)
        memset(&theirs->tiles[y * theirs->size.width + min32(a.x, b.x)], 1,
               (size_t)abs32(a.x - b.x) + 1);
}

static void carve_room(Theirs *theirs, TCOD_bsp_t *leaf) {
    const int width = between(theirs, 3, leaf->w - 2);
    const int height = between(theirs, 3, leaf->h - 2);
    leaf->x += between(theirs, 1, leaf->w - width - 1);
    leaf->y += between(theirs, 1, leaf->h - height - 1);
    leaf->w = width;
    leaf->h = height;
    carve(theirs, (Point){leaf->x, leaf->y}, (Point){leaf->x + width - 1, leaf->y + height - 1});
    theirs->rooms++;
}

static Point middle_of(const TCOD_bsp_t *room) {
    return (Point){room->x + room->w / 2, room->y + room->h / 2};
}

/* Afterwards the node stands for a cell of one of its rooms, where its parent's corridor ends. */
static void join_children(Theirs *theirs, TCOD_bsp_t *node) {
    const Point from = middle_of(TCOD_bsp_left(node));
    const Point to = middle_of(TCOD_bsp_right(node));
    const int cut = node->position;
    const Point first = node->horizontal ? (Point){from.x, cut} : (Point){cut, from.y};
    const Point second = node->horizontal ? (Point){to.x, cut} : (Point){cut, to.y};
    carve(theirs, from, first);
    carve(theirs, first, second);
    carve(theirs, second, to);
    node->x = from.x;
    node->y = from.y;
    node->w = node->h = 1;
}

static bool visit(TCOD_bsp_t *node, void *context) {
    (TCOD_bsp_is_leaf(node) ? carve_room : join_children)(context, node);
    return true;
}

static void make_theirs(void *context, int32_t round) {
    Theirs *theirs = context;
    (void)round;
    memset(theirs->tiles, 0, (size_t)size_area(theirs->size));
    TCOD_bsp_t *root = TCOD_bsp_new_with_size(0, 0, theirs->size.width, theirs->size.height);
    TCOD_bsp_split_recursive(root, theirs->random, theirs->depth, 5, 5, 1.5F, 1.5F);
    TCOD_bsp_traverse_post_order(root, visit, theirs);
    TCOD_bsp_delete(root);
}

static void race_libtcod(Size size, int32_t depth) {
    enum { SAMPLES = 50 };
    Theirs theirs = {size, depth, memory_new(size_area(size), 1),
                     TCOD_random_new_from_seed(TCOD_RNG_CMWC, 1), 0};
    for (int32_t i = 0; i < SAMPLES; i++)
        make_theirs(&theirs, i);
    const int32_t rooms = (int32_t)((theirs.rooms + SAMPLES / 2) / SAMPLES);
    Ours ours = {rd_generator_new(NULL), {RD_LAYOUT_BSP, RD_CONNECT_TREE, size, .rooms = rooms}};
    char what[64];
    snprintf(what, sizeof what, "bsp with tree, %dx%d, %d rooms", size.width, size.height, rooms);
    bench_race(what, (Work){make_ours, &ours}, "libtcod", (Work){make_theirs, &theirs});
    rd_generator_free(ours.generator);
    TCOD_random_delete(theirs.random);
    free(theirs.tiles);
}
#else
static void race_libtcod(Size size, int32_t depth) {
    char what[64];
    snprintf(what, sizeof what, "bsp with tree, %dx%d, %d rooms", size.width, size.height,
             1 << depth);
    report(what, (RdOptions){RD_LAYOUT_BSP, RD_CONNECT_TREE, size, .rooms = 1 << depth}, NULL, 0);
}
#endif

TEST(bsp_beside_libtcod) {
#ifndef HAVE_TCOD
    bench_missing("libtcod", "libtcod-dev");
#endif
    race_libtcod((Size){80, 24}, 4);
    race_libtcod((Size){200, 200}, 8);
    race_libtcod((Size){1000, 1000}, 12);
}

TEST(scatter_beside_rot_js) {
    const double rot_js_maps_a_second = 30800;
    report("scatter with nearest, 80x24, 9 rooms", (RdOptions){.size = {80, 24}, .rooms = 9},
           "rot.js", 1 / rot_js_maps_a_second);
}

TEST(layouts_from_small_to_largest) {
    static const Size sizes[] = {{80, 20}, {409, 409}, {RD_MAX_SIDE, RD_MAX_SIDE}};
    static const RdOptions kinds[] = {
        {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST},
        {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_RANDOM},
        {.layout = RD_LAYOUT_MERGE, .connector = RD_CONNECT_NEAREST},
        {.layout = RD_LAYOUT_BSP, .connector = RD_CONNECT_TREE},
    };
    for (int32_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
            RdOptions options = kinds[kind];
            options.size = sizes[i];
            options.loops = 2;
            char what[64];
            snprintf(what, sizeof what, "%s with %s, %dx%d, 2 loops",
                     RD_LAYOUT_NAMES[options.layout], RD_CONNECTOR_NAMES[options.connector],
                     sizes[i].width, sizes[i].height);
            report(what, options, NULL, 0);
        }
}

TEST(drawn_caves) {
    for (int32_t side = 200; side <= 2000; side *= 10) {
        RdPlan *plan = caves_plan((Size){side, side}, 8, 1);
        char what[64];
        snprintf(what, sizeof what, "joining drawn caves, %dx%d", side, side);
        report(what, (RdOptions){.layout = RD_LAYOUT_PLAN, .plan = plan}, NULL, 0);
        rd_plan_free(plan);
    }
}
