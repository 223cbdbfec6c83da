#include "explain/viewer.h"
#include "base/rng.h"
#include "game/generation.h"
#include "support/pty.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static Viewer started(int32_t depth, LevelRequest request) {
    Viewer viewer = {.request = request, .seed = {.value = 42}, .depth = depth};
    CHECK(viewer_start(&viewer, &(Failure){0}));
    return viewer;
}

static void press(Viewer *viewer, uint32_t code) {
    CHECK(viewer_press(viewer, (Key){.code = code}));
}

TEST(playing_visits_every_stage_and_stops_at_the_end) {
    Viewer viewer = started(1, (LevelRequest){0});
    press(&viewer, ' ');
    CHECK(viewer.playing && viewer.step == 0);
    uint32_t finished = 0;
    while (viewer.playing) {
        viewer_tick(&viewer);
        if (viewer.step == stage_last_step(&viewer.trace, viewer.stage))
            finished |= 1U << viewer.stage;
    }
    CHECK_INT(finished, (1 << STAGE_COUNT) - 1);
    press(&viewer, ' ');
    CHECK(viewer.playing && viewer.stage == STAGE_LAYOUT);
    press(&viewer, ' ');
    CHECK(!viewer.playing);
    viewer_free(&viewer);
}

TEST(a_step_back_undoes_a_step_forwards) {
    Viewer viewer = started(7, (LevelRequest){0});
    press(&viewer, CODE_DOWN);
    while (viewer.stage != STAGE_FINISHED) {
        const Viewer before = viewer;
        press(&viewer, CODE_DOWN);
        CHECK(viewer.stage != before.stage || viewer.step == before.step + 1);
        press(&viewer, CODE_UP);
        CHECK(viewer.stage == before.stage && viewer.step == before.step);
        press(&viewer, CODE_DOWN);
    }
    viewer_free(&viewer);
}

TEST(down_steps_through_the_stage_shown_before_it_moves_on) {
    Viewer viewer = started(1, (LevelRequest){0});
    press(&viewer, '4');
    for (int32_t step = 0; step <= stage_last_step(&viewer.trace, STAGE_RAYS); step++) {
        press(&viewer, CODE_DOWN);
        CHECK(viewer.stage == STAGE_RAYS && viewer.step == step);
    }
    press(&viewer, CODE_DOWN);
    CHECK(viewer.stage == STAGE_CANDIDATES && viewer.step == 0);
    viewer_free(&viewer);
}

TEST(switching_connector_keeps_the_rooms) {
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth += 3) {
        Viewer viewer = started(depth, (LevelRequest){0});
        uint8_t rooms[MAP_DEFAULT_WIDTH * MAP_DEFAULT_HEIGHT];
        for (int32_t seed = 0; seed < test_cases(10, 2000); seed++) {
            press(&viewer, 'n');
            memcpy(rooms, viewer.trace.tiles, sizeof rooms);
            const RdConnector before = viewer.trace.exported.level->connector;
            const int32_t attempts = viewer.trace.attempts;
            press(&viewer, 'c');
            CHECK(viewer.trace.exported.level->connector != before);
            CHECK(attempts != viewer.trace.attempts ||
                  memcmp(rooms, viewer.trace.tiles, sizeof rooms) == 0);
        }
        viewer_free(&viewer);
    }
}

/* A level that must be one ring is often drawn again, after its rooms have been joined. */
TEST(a_later_attempt_has_the_same_rooms_with_any_connector) {
    int32_t compared = 0;
    for (uint64_t seed = 0; seed < 100000 && compared < test_cases(10, 300); seed++) {
        const int32_t depth = 2 + (int32_t)(seed % (LAST_DEPTH - 2));
        if (level_id(seed, depth, 0).condition != KIND_ONE_RING)
            continue;
        Viewer viewer = {.seed = {.value = seed}, .depth = depth};
        CHECK(viewer_start(&viewer, &(Failure){0}));
        uint8_t rooms[MAP_DEFAULT_WIDTH * MAP_DEFAULT_HEIGHT];
        memcpy(rooms, viewer.trace.tiles, sizeof rooms);
        const int32_t attempts = viewer.trace.attempts;
        press(&viewer, 'c');
        if (attempts > 1 && attempts == viewer.trace.attempts) {
            CHECK(memcmp(rooms, viewer.trace.tiles, sizeof rooms) == 0);
            compared++;
        }
        viewer_free(&viewer);
    }
    CHECK_INT(compared, test_cases(10, 300));
}

TEST(a_level_that_cannot_be_made_leaves_the_last_one_with_a_notice) {
    Viewer viewer = started(1, (LevelRequest){0});
    viewer.request =
        (LevelRequest){.options = {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_TREE},
                       .has_layout = true,
                       .has_connector = true};
    press(&viewer, 'n');
    CHECK_HAS(viewer.notice.text, "bsp");
    CHECK(viewer.trace.exported.seed.value == 42 &&
          viewer.trace.exported.level->connector == RD_CONNECT_NEAREST);
    press(&viewer, CODE_RIGHT);
    CHECK_TEXT(viewer.notice.text, "");
    viewer_free(&viewer);
}

TEST(any_keys_in_any_window_fill_that_window) {
    static const char keys[] = "hjklHJKLwasdnpc1234567890 ?";
    const RdOptions options = {.size = {100, 30}};
    Viewer viewer = started(4, (LevelRequest){.options = options});
    Canvas canvas = {0};
    Rng rng = {1};
    for (int32_t i = 0; i < test_cases(400, 50000); i++) {
        press(&viewer, (uint8_t)keys[rng_below(&rng, COUNT_OF(keys) - 1)]);
        if (viewer.playing)
            viewer_tick(&viewer);
        Size window = {rng_between(&rng, 1, 120), 0};
        window.height = rng_between(&rng, 1, 40);
        viewer_draw(&viewer, window, &canvas);
        CHECK(canvas.size.width == window.width && canvas.size.height == window.height);
        CHECK(size_contains(options.size, viewer.corner));
    }
    canvas_free(&canvas);
    viewer_free(&viewer);
}

static bool window_has(Viewer *viewer, Size window, const char *text) {
    Canvas canvas = {0};
    viewer_draw(viewer, window, &canvas);
    char *all = memory_new(size_area(window) + 1, 1);
    for (int32_t i = 0; i < size_area(window); i++)
        all[i] = (char)canvas.cells[i].glyph.ascii;
    const bool found = strstr(all, text);
    free(all);
    canvas_free(&canvas);
    return found;
}

TEST(at_80x24_every_stage_shows_a_legend_and_has_help_with_all_of_it) {
    const Size window = {80, 24};
    Viewer viewer = started(5, (LevelRequest){0});
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        CHECK(window_has(&viewer, window, "? help"));
        const int32_t entries = viewer.slide.legend.count;
        const char *last = viewer.slide.legend.items[entries - 1].meaning;
        CHECK(window_has(&viewer, window, stage == STAGE_FINISHED ? "stairs" : last));
        press(&viewer, '?');
        CHECK(window_has(&viewer, window, "play or pause") && window_has(&viewer, window, last));
        press(&viewer, 'q');
        CHECK(viewer.stage == stage && !window_has(&viewer, window, "play or pause"));
        press(&viewer, CODE_RIGHT);
    }
    viewer_free(&viewer);
}

TEST(a_small_window_follows_the_scan) {
    Viewer viewer = started(1, (LevelRequest){0});
    press(&viewer, '3');
    press(&viewer, CODE_DOWN);
    for (int32_t step = 1; step < stage_last_step(&viewer.trace, STAGE_RUNS); step++) {
        press(&viewer, CODE_DOWN);
        CHECK(window_has(&viewer, (Size){40, 14}, "@"));
        CHECK(rect_contains((Rect){viewer.corner.x, viewer.corner.y, 40, 7}, viewer.slide.focus));
    }
    viewer_free(&viewer);
}

TEST(explain_steps_through_on_a_terminal) {
    Pty *pty = PTY_RUN("explain", "42");
    pty_expect(pty, "1/10 Placing rooms");
    pty_expect(pty, "q quit");
    pty_type(pty, "\033[C");
    pty_expect(pty, "2/10 Labelling");
    pty_type(pty, "cn");
    pty_expect(pty, "7/10 Spanning tree");
    pty_expect(pty, "Seed 43, random");
    pty_resize(pty, (Size){80, 15});
    pty_expect(pty, "wasd pan");
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK(pty_is_restored(pty));
    pty_free(pty);
}
