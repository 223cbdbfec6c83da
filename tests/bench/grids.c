/* Sight and distance fields beside libtcod's, from the same cells of the same levels. */
#include "base/memory.h"
#include "base/paths.h"
#include "base/sight.h"
#include "bench/bench.h"
#include "game/generation.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef HAVE_TCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

/* So many levels and cells that the processor cannot learn their branches by heart. */
enum { MAX_LEVELS = 64, LARGE_PRIME = 7919 };

typedef struct {
    Mask mask;
    uint8_t *flags;
    LIST(Point) open;
    void *peer_map, *peer_field;
} Stage;

typedef struct {
    Stage stages[MAX_LEVELS];
    int32_t count, radius;
    Sight sight;
    Field field;
} Arena;

static Stage *stage_for(Arena *arena, int32_t round, Point *from) {
    Stage *stage = &arena->stages[round % arena->count];
    *from = stage->open.items[(int64_t)round * LARGE_PRIME % stage->open.count];
    return stage;
}

static void our_sight(void *context, int32_t round) {
    Arena *arena = context;
    Point eye;
    const Stage *stage = stage_for(arena, round, &eye);
    sight_cast(&arena->sight, stage->mask, eye, arena->radius);
}

static void our_field(void *context, int32_t round) {
    Arena *arena = context;
    Point from;
    const Stage *stage = stage_for(arena, round, &from);
    field_spread(&arena->field, stage->mask, from, NOWHERE);
    CHECK(arena->field.reached_count == stage->open.count);
}

#ifdef HAVE_TCOD
static void their_sight(void *context, int32_t round) {
    Arena *arena = context;
    Point eye;
    const Stage *stage = stage_for(arena, round, &eye);
    TCOD_map_compute_fov(stage->peer_map, eye.x, eye.y, arena->radius, true,
                         FOV_SYMMETRIC_SHADOWCAST);
}

static void their_field(void *context, int32_t round) {
    Point from;
    const Stage *stage = stage_for(context, round, &from);
    TCOD_dijkstra_compute(stage->peer_field, from.x, from.y);
    const Point first = stage->open.items[0];
    CHECK(TCOD_dijkstra_get_distance(stage->peer_field, first.x, first.y) >= 0);
}

static void copy_for_peer(Stage *stage) {
    stage->peer_map = TCOD_map_new(stage->mask.size.width, stage->mask.size.height);
    for (const Point *at = stage->open.items; at < stage->open.items + stage->open.count; at++)
        TCOD_map_set_properties(stage->peer_map, at->x, at->y, true, true);
    stage->peer_field = TCOD_dijkstra_new(stage->peer_map, 1);
}
#else
#define their_sight NULL
#define their_field NULL
#define copy_for_peer(stage) (void)(stage)
#endif

/* It lasts until the benchmark's process ends. */
static Arena *arena_of(Size size, int32_t rooms, int32_t count) {
    static Arena arena;
    arena.count = count;
    RdGenerator *generator = generator_new();
    const RdOptions options = {
        .layout = RD_LAYOUT_BSP, .size = size, .rooms = rooms, .loops = rooms / 5};
    for (int32_t i = 0; i < count; i++) {
        Failure failure;
        const RdLevel *level = generate(generator, &options, (uint64_t)i, 1, NULL, &failure);
        CHECK_THAT(level, "%s", failure.text);
        Stage *stage = &arena.stages[i];
        stage->flags = memory_new(size_area(size), 1);
        stage->mask = (Mask){stage->flags, size, 1};
        for (int32_t cell = 0; cell < size_area(size); cell++) {
            stage->flags[cell] = level->tiles[cell] < RD_TILE_FLOOR;
            if (!stage->flags[cell])
                LIST_PUSH(stage->open, grid_point(size, cell));
        }
        copy_for_peer(stage);
    }
    rd_generator_free(generator);
#ifndef HAVE_TCOD
    bench_missing("libtcod", "libtcod-dev");
#endif
    return &arena;
}

TEST(sight) {
    Arena *arena = arena_of((Size){80, 24}, 15, MAX_LEVELS);
    const Work ours = {our_sight, arena}, theirs = {their_sight, arena};
    arena->radius = 8;
    bench_race("Symmetric sight, radius 8, 80x24", ours, "libtcod", theirs);
    arena->radius = 24;
    bench_race("Symmetric sight, radius 24, 80x24", ours, "libtcod", theirs);
}

TEST(small_field) {
    Arena *arena = arena_of((Size){80, 24}, 15, MAX_LEVELS);
    bench_race("Whole-map distance field, 80x24", (Work){our_field, arena}, "libtcod",
               (Work){their_field, arena});
}

TEST(large_field) {
    Arena *arena = arena_of((Size){1000, 1000}, 2400, 1);
    bench_race("Whole-map distance field, 1000x1000", (Work){our_field, arena}, "libtcod",
               (Work){their_field, arena});
}
