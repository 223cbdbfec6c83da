#include "ui/replay.h"

#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"
#include "test.h"

enum { LENGTH = 1300, PAUSE = 100 };

static Moment moments[LENGTH];

/* A hundred frames a level. */
static Replay start(void) {
    for (int32_t i = 0; i < LENGTH; i++)
        moments[i] = (Moment){i, 1 + i / 100, {i % 80, i % 20}, PAUSE};
    return replay_start(moments, LENGTH);
}

static int32_t after(Replay *replay, const char *keys) {
    for (; *keys; keys++)
        CHECK(replay_press(replay, (Key){.code = (uint32_t)*keys}));
    return replay->at;
}

/* Returns the milliseconds that it took. */
static int32_t play_out(Replay *replay) {
    int32_t time = 0;
    for (int32_t delay; (delay = replay_delay(replay)) != REPLAY_STILL; time += delay)
        replay_tick(replay);
    return time;
}

TEST(a_replay_plays_at_each_speed_both_ways) {
    Replay replay = start();
    CHECK_INT(play_out(&replay), (LENGTH - 1) * PAUSE);
    CHECK_INT(replay.at, LENGTH - 1);
    after(&replay, "+r");
    CHECK_INT(play_out(&replay), (LENGTH - 1) * PAUSE / 2);
    CHECK(replay.at == 0 && replay.paused);
    after(&replay, "++++++++ ");
    CHECK(replay_delay(&replay) >= 20);
    CHECK(abs32(play_out(&replay) - LENGTH * PAUSE / 64) < 100);
    CHECK_INT(after(&replay, "---------- "), 0);
    CHECK_INT(replay_delay(&replay), 4 * PAUSE);
}

TEST(a_replay_steps_and_jumps) {
    Replay replay = start();
    CHECK_INT(after(&replay, ",...,"), 2);
    CHECK_INT(replay_delay(&replay), REPLAY_STILL);
    CHECK_INT(after(&replay, ">>]"), 250);
    CHECK_INT(after(&replay, "<"), 200);
    CHECK_INT(after(&replay, "<"), 100);
    CHECK_INT(after(&replay, "7"), 600);
    CHECK_INT(after(&replay, "12"), 1100);
    CHECK_INT(after(&replay, "11"), 1000);
    CHECK_INT(after(&replay, "14"), 300);
    after(&replay, "1");
    replay_press(&replay, (Key){.code = '2', .time = 5000});
    CHECK_INT(replay.at, 100);
    CHECK_INT(after(&replay, "G>."), LENGTH - 1);
    CHECK_INT(after(&replay, "?gg"), 0);
    CHECK(!replay_press(&replay, (Key){.code = CODE_ESCAPE}));
}

TEST(in_a_small_window_the_camera_keeps_the_player_in_sight) {
    static const Size windows[] = {{80, 24}, {40, 12}, {79, 23}, {20, 6}, {300, 100}, {1, 1}};
    Replay replay = start();
    Canvas frame = {0}, canvas = {0};
    for (replay.at = 0; replay.at < 240; replay.at += 7) {
        const Size window = windows[replay.at % COUNT_OF(windows)];
        const Point focus = moments[replay.at].focus;
        canvas_reset(&frame, (Size){80, 24});
        canvas_text(&frame, (Point){focus.x, focus.y + 1}, INK_PLAIN, "@");
        replay_draw(&replay, &frame, window, &canvas);
        int32_t players = 0;
        for (int32_t i = 0; i < size_area(window); i++)
            players += canvas.cells[i].glyph.ascii == '@';
        CHECK_INT(players, window.height > 1);
    }
    replay_draw(&replay, &frame, windows[0], &canvas);
    const Point last = {replay.track.x + replay.track.width - 1, replay.track.y};
    replay_press(&replay, (Key){.code = CODE_CLICK, .at = last});
    CHECK_INT(replay.at, LENGTH - 1);
    canvas_free(&frame);
    canvas_free(&canvas);
}

TEST(the_real_binary_replays_a_run) {
    SavedRun *run = stored_open(42);
    stored_play(run, POLICY_CAREFUL, 2);
    stored_close(run);
    Pty *pty = PTY_RUN("replay");
    pty_expect(pty, "Playing 1x");
    pty_type(pty, " g..");
    pty_expect(pty, "Paused");
    pty_expect(pty, "Turn 2 ");
    pty_type(pty, "2");
    pty_expect(pty, "Depth 2");
    pty_resize(pty, (Size){40, 12});
    pty_type(pty, "?");
    pty_expect(pty, "rewind");
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK(pty_is_restored(pty));
    pty_free(pty);
}

TEST(a_cast_follows_the_colour_and_ascii_settings) {
    RUN_WITH_INPUT("wait\n", "42", "--plain");
    const char *full = RUN("replay", "--format", "cast").out;
    const char *basic = RUN("replay", "--format", "cast", "--colour", "basic").out;
    const char *none = RUN("replay", "--format", "cast", "--colour", "none", "--ascii").out;
    CHECK(strstr(full, "[38;5;") && strstr(full, "═"));
    CHECK(!strstr(basic, "[38;5;") && strstr(basic, "[0;33m"));
    CHECK(!strstr(none, ";33m") && !strstr(none, "═") && strstr(none, "[0;1;7m"));
}
