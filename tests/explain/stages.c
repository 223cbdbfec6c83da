#include "explain/stages.h"
#include "game/generation.h"
#include "support/program.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static RdOptions varied_options(int32_t seed) {
    RdOptions options =
        level_options((uint64_t)seed, level_id((uint64_t)seed, 1 + seed % LAST_DEPTH, 0));
    if (seed % 3 == 1)
        options.connector = RD_CONNECT_RANDOM;
    options.one_ring = options.one_ring || seed % 10 == 9;
    return options;
}

static void for_traces(int32_t count, void (*check)(const Trace *trace, const RdOptions *options)) {
    Trace trace = {0};
    for (int32_t seed = 0; seed < count; seed++) {
        const RdOptions options = varied_options(seed);
        Failure failure;
        CHECK_THAT(trace_record(&trace, &options, &(Seed){.value = (uint64_t)seed}, level_at(1),
                                false, &failure),
                   "%s", failure.text);
        check(&trace, &options);
    }
    trace_free(&trace);
}

static void check_same_level(const Trace *trace, const RdOptions *options) {
    RdGenerator *generator = generator_new();
    const RdLevel *unseen =
        generate(generator, options, trace->exported.seed.value, 1, NULL, &(Failure){0});
    const RdLevel *seen = trace->exported.level;
    CHECK(memcmp(unseen->tiles, seen->tiles, (size_t)size_area(seen->size)) == 0);
    CHECK(point_equal(unseen->start, seen->start) && point_equal(unseen->exit, seen->exit));
    rd_generator_free(generator);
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
static void check_pictures(const Trace *trace, const RdOptions *options) {
    const RdLevel *level = trace->exported.level;
    Slide layout = {0}, labels = {0}, corridors = {0};
    draw_whole(trace, STAGE_LAYOUT, &layout);
    draw_whole(trace, STAGE_LABELS, &labels);
    draw_whole(trace, STAGE_CORRIDORS, &corridors);
    for (int32_t cell = 0; cell < size_area(options->size); cell++) {
        const bool floor = level->tiles[cell] == RD_TILE_FLOOR;
        CHECK(floor ? shown(&layout, cell) != ' ' : !strchr(".%", shown(&layout, cell)));
        CHECK_INT(shown(&corridors, cell) == '0', floor);
    }
    for (int32_t room = 0; room < min32(level->room_count, 10); room++)
        CHECK_INT(shown(&labels, grid_index(level->size, level->rooms[room].centre)), '0' + room);
    for (int32_t i = 0; i < level->room_count - 1; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        for (int32_t step = 0; step < corridor->length; step++)
            CHECK(strchr("+-|",
                         shown(&corridors,
                               grid_index(level->size, rd_corridor_path(level, corridor)[step]))));
    }
    CHECK_INT(stage_last_step(trace, STAGE_LOOPS), rd_loop_count(level));
    canvas_free(&layout.map);
    canvas_free(&labels.map);
    canvas_free(&corridors.map);
}

TEST(the_stages_show_the_floor_and_corridors_of_the_real_level) {
    for_traces(test_cases(60, 20000), check_pictures);
}

static void check_every_step(const Trace *trace, const RdOptions *options) {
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
    for (int32_t i = 0; i < (int32_t)RD_LAYOUT_PLAN * RD_CONNECT_COUNT; i++) {
        RdOptions options = theme_options(level_at(1).theme);
        options.layout = (RdLayout)(i / RD_CONNECT_COUNT);
        options.connector = (RdConnector)(i % RD_CONNECT_COUNT);
        if (options.connector == RD_CONNECT_TREE && options.layout != RD_LAYOUT_BSP)
            continue;
        CHECK(
            trace_record(&trace, &options, &(Seed){.value = 1}, level_at(1), false, &(Failure){0}));
        CHECK_THAT(stage_last_step(&trace, STAGE_LAYOUT) > 0, "%s tells the observer of no room",
                   RD_LAYOUT_NAMES[options.layout]);
        check_every_step(&trace, &options);
        check_pictures(&trace, &options);
    }
    trace_free(&trace);
}

/* Every cell of a candidate lies on a ray or branch that the panel before it draws. */
static void check_candidates_follow_rays(const Trace *trace, const RdOptions *options) {
    Slide rays = {0};
    draw_whole(trace, STAGE_RAYS, &rays);
    for (int32_t i = 0; i < trace->candidates.count; i++) {
        const TracedRoute *route = &trace->candidates.items[i];
        const Point *path = &trace->points.items[route->first];
        for (int32_t step = 1; step < route->length - 1; step++)
            CHECK(strchr("-|+:", shown(&rays, grid_index(options->size, path[step]))));
        CHECK_INT(shown(&rays, grid_index(options->size, path[route->length - 1])), '*');
    }
    canvas_free(&rays.map);
}

TEST(the_candidates_follow_the_rays_that_are_shown) {
    for_traces(test_cases(60, 20000), check_candidates_follow_rays);
}

static void check_crossings(const Trace *trace, const RdOptions *options) {
    Slide rays = {0}, candidates = {0};
    draw_whole(trace, STAGE_RAYS, &rays);
    draw_whole(trace, STAGE_CANDIDATES, &candidates);
    int32_t too_far = 0, passed_over = 0;
    for (int32_t cell = 0; cell < size_area(options->size); cell++) {
        const char mark = shown(&candidates, cell);
        const bool crossing = shown(&rays, cell) == '+';
        CHECK(crossing ? mark != ' ' : mark != 'x' && mark != '~');
        too_far += mark == 'x';
        passed_over += mark == '~';
    }
    char words[80];
    snprintf(words, sizeof words, " %d out of reach, %d passed over", too_far, passed_over);
    CHECK_HAS(candidates.counts, words);
    snprintf(words, sizeof words, "reach %d", trace->first_reach);
    CHECK_HAS(rays.counts, words);
    canvas_free(&rays.map);
    canvas_free(&candidates.map);
}

TEST(every_crossing_of_rays_is_accounted_for_among_the_candidates) {
    for_traces(test_cases(60, 20000), check_crossings);
}

static void check_shown_before_dug(const Trace *trace, const RdOptions *options) {
    const RdLevel *level = trace->exported.level;
    Slide candidates = {0}, corridors = {0}, before_loops = {0}, loops = {0};
    draw_whole(trace, STAGE_CANDIDATES, &candidates);
    draw_whole(trace, STAGE_CORRIDORS, &corridors);
    slide_make(trace, STAGE_LOOPS, 0, PALETTE_STANDARD, &before_loops);
    draw_whole(trace, STAGE_LOOPS, &loops);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const bool loop = i >= level->room_count - 1;
        const Point *path = rd_corridor_path(level, &level->corridors[i]);
        for (int32_t step = 1; step < level->corridors[i].length - 1; step++) {
            const char mark =
                shown(loop ? &before_loops : &candidates, grid_index(options->size, path[step]));
            CHECK(strchr("-|+:", mark) || (!loop && strstr(corridors.caption, "winding")));
        }
    }
    for (int32_t cell = 0; cell < size_area(options->size); cell++)
        CHECK_INT(shown(&loops, cell) == '#', level->tiles[cell] == RD_TILE_WALL);
    canvas_free(&candidates.map);
    canvas_free(&corridors.map);
    canvas_free(&before_loops.map);
    canvas_free(&loops.map);
}

TEST(a_corridor_is_shown_before_it_is_dug_and_the_graph_hides_no_wall) {
    for_traces(test_cases(60, 20000), check_shown_before_dug);
}

TEST(the_picture_has_a_line_for_each_corridor_and_drawn_ones_are_shown) {
    static const char plan[] = "...+,,,+...     ...\n...     ...     ...\n";
    const char *text = RUN_WITH_INPUT(plan, "explain", "1", "--from", "-").out;
    CHECK_HAS(text, "#000+,,,+000");
    CHECK_HAS(text, "corridors that you drew");
    const char *svg = RUN_WITH_INPUT(plan, "explain", "1", "--from", "-", "--format", "svg").out;
    int32_t lines = 0;
    for (const char *at = svg; (at = strstr(at, "<line ")); at++)
        lines++;
    CHECK_INT(lines, 2);
    /* The lines are laid over a picture of the same size. */
    const char *inner = strchr(svg, '\n') + 1;
    CHECK(strncmp(svg, inner, (size_t)(inner - svg)) == 0);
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

TEST(caves_and_set_pieces_are_picked_out) {
    CHECK_HAS(RUN("explain", "1", "--layout", "cave", "--rooms", "5").out, "5 caves (~)");
    const char *text =
        program_shell("echo ..... >hall.txt; $RAYDELVE explain 1 --prefab hall.txt").out;
    CHECK_HAS(text, "1 set piece (=)");
}

TEST(a_plan_of_one_cell_is_explained) {
    const Ran ran = RUN_WITH_INPUT(".", "explain", "1", "--from", "-");
    CHECK_HAS(ran.out, "1 floor cell\nThe floor comes from your plan");
    CHECK_HAS(ran.out, "others.\n");
    CHECK_HAS(ran.out, "1 room, 0 corridors");
}
