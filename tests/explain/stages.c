#include "explain/stages.h"
#include "game/generation.h"
#include "support/program.h"
#include "test.h"

#include <ctype.h>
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
    draw_whole(trace, STAGE_DIGGING, &corridors);
    for (int32_t cell = 0; cell < size_area(options->size); cell++) {
        const bool floor = level->tiles[cell] == RD_TILE_FLOOR;
        CHECK(floor ? shown(&layout, cell) != ' ' : !strchr(".%", shown(&layout, cell)));
        CHECK_INT(shown(&corridors, cell) == 'A', floor);
    }
    for (int32_t room = 0; room < min32(level->room_count, 10); room++)
        CHECK_INT(shown(&labels, grid_index(level->size, level->rooms[room].centre)), 'A' + room);
    for (int32_t i = 0; i < level->room_count - 1; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        for (int32_t step = 0; step < corridor->length; step++)
            CHECK(strchr("+-|",
                         shown(&corridors,
                               grid_index(level->size, rd_corridor_path(level, corridor)[step]))));
    }
    CHECK_INT(trace->loops.count, rd_loop_count(level));
    slide_free(&layout);
    slide_free(&labels);
    slide_free(&corridors);
}

TEST(the_stages_show_the_floor_and_corridors_of_the_real_level) {
    for_traces(test_cases(60, 20000), check_pictures);
}

/* Floor, wall, rooms' letters and lengths need no entry at every stage. */
static void check_legend(const Slide *slide) {
    bool listed[128] = {false};
    for (int32_t i = 0; i < slide->legend.count; i++)
        listed[slide->legend.items[i].symbol.glyph.ascii] = true;
    listed['|'] |= listed['-'];
    listed['+'] |= listed['-'];
    listed['<'] = listed['>'] = listed['v'] = listed['^'] || listed['<'];
    for (int32_t cell = 0; cell < size_area(slide->map.size); cell++) {
        const char mark = shown(slide, cell);
        CHECK_THAT(listed[(int)mark] || isupper(mark) || isdigit(mark) || strchr(" .#[]", mark),
                   "%s does not explain %c", slide->heading, mark);
    }
}

static void check_every_step(const Trace *trace, const RdOptions *options) {
    (void)options;
    Slide slide = {0};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int32_t step = 0; step <= stage_last_step(trace, stage); step++) {
            slide_make(trace, stage, step, PALETTE_COLOUR_BLIND, &slide);
            CHECK_THAT(strlen(slide.caption) > 15, "%s has no caption in src/explain",
                       slide.heading);
            CHECK(slide.legend.count > 0 && slide.about);
            if (trace->exported.level->room_count <= 26 && (stage != STAGE_RUNS || step % 16 == 0))
                check_legend(&slide);
            const int32_t rows =
                canvas_wrap(&slide.map, (Rect){0, 0, CAPTION_WIDTH, 0}, INK_PLAIN, slide.caption);
            CHECK_THAT(rows <= CAPTION_ROWS, "too long: %s", slide.caption);
            CHECK(strlen(slide.heading) + strlen(slide.counts) + 3 <= CAPTION_WIDTH);
        }
    slide_free(&slide);
}

TEST(every_step_has_a_caption_that_fits_and_a_legend_for_what_it_draws) {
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
    slide_free(&rays);
}

TEST(the_candidates_follow_the_rays_that_are_shown) {
    for_traces(test_cases(60, 20000), check_candidates_follow_rays);
}

static void check_crossings(const Trace *trace, const RdOptions *options) {
    Slide rays = {0}, candidates = {0};
    draw_whole(trace, STAGE_RAYS, &rays);
    draw_whole(trace, STAGE_CANDIDATES, &candidates);

    for (int32_t cell = 0; cell < size_area(options->size); cell++) {
        const char mark = shown(&candidates, cell);
        const bool crossing = shown(&rays, cell) == '+';
        CHECK(crossing ? mark != ' ' : mark != 'x' && mark != '~');
    }
    char words[80];

    snprintf(words, sizeof words, "reach %d", trace->first_reach);
    CHECK_HAS(rays.counts, words);
    slide_free(&rays);
    slide_free(&candidates);
}

TEST(every_crossing_of_rays_is_accounted_for_among_the_candidates) {
    for_traces(test_cases(60, 20000), check_crossings);
}

static bool has_winding_corridor(const Trace *trace) {
    for (int32_t i = 0; i < trace->joins.count; i++)
        if (trace->joins.items[i].pass == RD_PASS_WINDING)
            return true;
    return false;
}

static void check_shown_before_dug(const Trace *trace, const RdOptions *options) {
    const RdLevel *level = trace->exported.level;
    Slide candidates = {0}, before_loops = {0}, loops = {0};
    draw_whole(trace, STAGE_CANDIDATES, &candidates);
    slide_make(trace, STAGE_LOOPS, 0, PALETTE_STANDARD, &before_loops);
    draw_whole(trace, STAGE_LOOPS, &loops);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const bool loop = i >= level->room_count - 1;
        const Point *path = rd_corridor_path(level, &level->corridors[i]);
        for (int32_t step = 1; step < level->corridors[i].length - 1; step++) {
            const char mark =
                shown(loop ? &before_loops : &candidates, grid_index(options->size, path[step]));
            CHECK(strchr("-|+:", mark) || (!loop && has_winding_corridor(trace)));
        }
    }
    for (int32_t cell = 0; cell < size_area(options->size); cell++)
        CHECK_INT(shown(&loops, cell) == '#', level->tiles[cell] == RD_TILE_WALL);
    slide_free(&candidates);
    slide_free(&before_loops);
    slide_free(&loops);
}

TEST(a_corridor_is_shown_before_it_is_dug_and_hides_no_wall) {
    for_traces(test_cases(60, 20000), check_shown_before_dug);
}

static void check_scan(const Trace *trace, const RdOptions *options) {
    Slide slide = {0};
    slide_make(trace, STAGE_RUNS, 0, PALETTE_STANDARD, &slide);
    for (int32_t cell = 0; cell < size_area(options->size); cell++)
        CHECK(shown(&slide, cell) != '#');
    int32_t step = 1;
    for (int32_t i = 0; i < trace->runs.count; i++) {
        const RdRun run = trace->runs.items[i];
        Point at = run.start;
        for (int32_t cell = 0; cell < run.length; cell++) {
            slide_make(trace, STAGE_RUNS, step++, PALETTE_STANDARD, &slide);
            CHECK_INT(shown(&slide, grid_index(options->size, at)), '@');
            CHECK_INT(strstr(slide.caption, "ends here") != NULL, cell == run.length - 1);
            at = point_step(at, run.facing.y ? EAST : SOUTH);
        }
    }
    CHECK_INT(step, stage_last_step(trace, STAGE_RUNS));
    slide_free(&slide);
}

TEST(the_wall_scan_starts_with_no_wall_and_moves_one_cell_at_a_step) {
    for_traces(test_cases(4, 500), check_scan);
}

TEST(the_corridors_that_a_plan_draws_are_shown) {
    static const char plan[] = "...+,,,+...     ...\n...     ...     ...\n";
    const char *text = RUN_WITH_INPUT(plan, "explain", "1", "--from", "-").out;
    CHECK_HAS(text, "#AAA+,,,+AAA");
    CHECK_HAS(text, "corridors that you drew");
    CHECK_HAS(text, "3 rooms, 2 edges");
    CHECK_HAS(text, ", your corridor");
}

TEST(piped_it_prints_the_stages_and_ends_with_the_map) {
    const Ran ran = RUN("explain", "42", "--depth", "5");
    for (int32_t stage = 1; stage <= STAGE_COUNT; stage++) {
        char heading[32];
        snprintf(heading, sizeof heading, "\n %d/10 ", stage);
        CHECK_HAS(ran.out, heading);
    }
    const char *map = program_shell("$RAYDELVE map 42 --depth 5 | sed 's/ *$//'").out;
    CHECK_HAS(strstr(ran.out, "10/10"), map);
}

TEST(caves_and_prefabs_are_picked_out) {
    CHECK_HAS(RUN("explain", "1", "--layout", "cave", "--rooms", "5").out, "5 caves\n");
    const char *text =
        program_shell("echo ..... >hall.txt; $RAYDELVE explain 1 --prefab hall.txt").out;
    CHECK_HAS(text, "1 prefab\n");
}

TEST(a_plan_of_one_cell_is_explained) {
    const Ran ran = RUN_WITH_INPUT(".", "explain", "1", "--from", "-");
    CHECK_HAS(ran.out, "1 floor cell\nThe floor comes from your plan");
    CHECK_HAS(ran.out, "others.\n");
    CHECK_HAS(ran.out, "1 room, 0 corridors");
}
