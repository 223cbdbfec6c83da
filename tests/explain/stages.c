#include "explain/stages.h"
#include "support/program.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static DungeonOptions varied_options(int32_t seed) {
    DungeonOptions options = theme_options(level_at(1 + seed % LAST_DEPTH).theme);
    if (seed % 3 == 1)
        options.connector = CONNECT_RANDOM;
    return options;
}

static void for_traces(int32_t count,
                       void (*check)(const Trace *trace, const DungeonOptions *options)) {
    Trace trace = {0};
    for (int32_t seed = 0; seed < count; seed++) {
        const DungeonOptions options = varied_options(seed);
        Failure failure;
        CHECK_THAT(
            trace_record(&trace, &options, &(Seed){.value = (uint64_t)seed}, 1, false, &failure),
            "%s", failure.text);
        check(&trace, &options);
    }
    trace_free(&trace);
}

static void check_same_level(const Trace *trace, const DungeonOptions *options) {
    Generator *generator = generator_new();
    const Level *unseen =
        generate(generator, options, trace->exported.seed.value, 1, NULL, &(Failure){0});
    const Level *seen = trace->exported.level;
    CHECK(memcmp(unseen->tiles, seen->tiles, (size_t)size_area(seen->size)) == 0);
    CHECK(point_equal(unseen->start, seen->start) && point_equal(unseen->exit, seen->exit));
    generator_free(generator);
}

TEST(tracing_does_not_change_the_level) {
    for_traces(test_cases(100, 20000), check_same_level);
}

static char shown(const Slide *slide, int32_t cell) {
    return (char)slide->map.cells[cell].glyph.ascii;
}

static void draw_whole(const Trace *trace, Stage stage, Slide *slide) {
    slide_make(trace, stage, stage_last_step(trace, stage), PALETTE_STANDARD, slide);
}

/* In characters alone, as a terminal with no colour would show it. */
static void check_pictures(const Trace *trace, const DungeonOptions *options) {
    const Level *level = trace->exported.level;
    Slide layout = {0}, labels = {0}, corridors = {0};
    draw_whole(trace, STAGE_LAYOUT, &layout);
    draw_whole(trace, STAGE_LABELS, &labels);
    draw_whole(trace, STAGE_CORRIDORS, &corridors);
    for (int32_t cell = 0; cell < size_area(options->size); cell++) {
        const bool floor = level->tiles[cell] == TILE_FLOOR;
        CHECK(floor ? shown(&layout, cell) != ' ' : !strchr(".%", shown(&layout, cell)));
        CHECK_INT(shown(&corridors, cell) == '0', floor);
    }
    for (int32_t room = 0; room < min32(level->rooms.count, 10); room++)
        CHECK_INT(shown(&labels, grid_index(level->size, level->rooms.items[room].centre)),
                  '0' + room);
    for (int32_t i = 0; i < level->rooms.count - 1; i++) {
        const Corridor *corridor = &level->corridors.items[i];
        for (int32_t step = 0; step < corridor->length; step++)
            CHECK(strchr(
                "+-|",
                shown(&corridors, grid_index(level->size, corridor_path(level, corridor)[step]))));
    }
    CHECK_INT(stage_last_step(trace, STAGE_LOOPS), level_loops(level));
    canvas_free(&layout.map);
    canvas_free(&labels.map);
    canvas_free(&corridors.map);
}

TEST(the_stages_show_the_floor_and_corridors_of_the_real_level) {
    for_traces(test_cases(60, 20000), check_pictures);
}

static void check_every_step(const Trace *trace, const DungeonOptions *options) {
    (void)options;
    Slide slide = {0};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int32_t step = 0; step <= stage_last_step(trace, stage); step++) {
            slide_make(trace, stage, step, PALETTE_COLOUR_BLIND, &slide);
            CHECK_THAT(slide.caption, "%s has no caption in src/explain", slide.heading);
            const int32_t rows =
                canvas_wrap(&slide.map, (Rect){0, 0, CAPTION_WIDTH, 0}, INK_PLAIN, slide.caption);
            CHECK_THAT(rows <= CAPTION_ROWS, "too long: %s", slide.caption);
            CHECK(strlen(slide.heading) + strlen(slide.counts) + 3 <= CAPTION_WIDTH);
        }
    canvas_free(&slide.map);
}

TEST(every_step_draws_with_a_caption_that_fits) {
    for_traces(test_cases(LAST_DEPTH, 2000), check_every_step);
}

TEST(every_layout_and_connector_is_explained) {
    Trace trace = {0};
    for (int32_t i = 0; i < LAYOUT_PLAN * CONNECT_COUNT; i++) {
        DungeonOptions options = theme_options(level_at(1).theme);
        options.layout = (Layout)(i / CONNECT_COUNT);
        options.connector = (Connector)(i % CONNECT_COUNT);
        if (options.connector == CONNECT_TREE && options.layout != LAYOUT_BSP)
            continue;
        CHECK(trace_record(&trace, &options, &(Seed){.value = 1}, 1, false, &(Failure){0}));
        CHECK_THAT(stage_last_step(&trace, STAGE_LAYOUT) > 0, "%s tells the observer of no room",
                   LAYOUT_NAMES[options.layout]);
        check_every_step(&trace, &options);
        check_pictures(&trace, &options);
    }
    trace_free(&trace);
}

TEST(piped_it_prints_the_stages_and_ends_with_the_map) {
    const Ran ran = RUN("explain", "42", "--depth", "5");
    for (int32_t stage = 1; stage <= STAGE_COUNT; stage++) {
        char heading[32];
        snprintf(heading, sizeof heading, "\n %d/8 ", stage);
        CHECK_HAS(ran.out, heading);
    }
    const char *map = program_shell("$RAYDELVE map 42 --depth 5 | sed 's/ *$//'").out;
    CHECK_TEXT(ran.out + strlen(ran.out) - strlen(map), map);
}

TEST(a_plan_of_one_cell_is_explained) {
    const Ran ran = RUN_WITH_INPUT(".", "explain", "1", "--from", "-");
    CHECK_HAS(ran.out, "1 floor cell\nThe floor comes from your plan");
    CHECK_HAS(ran.out, "others.\n");
    CHECK_HAS(ran.out, "1 room, 0 corridors");
}
