/* Leaving one game for another, and for a replay, through the menu on Esc. */
#include "hall.h"

#include "test.h"

static void choose(Pty *pty, const char *letter) {
    pty_type(pty, "\033");
    pty_expect(pty, "Close this menu");
    pty_type(pty, letter);
    pty_type(pty, "\r");
}

static Pty *play_three_turns(const char *seed) {
    Pty *pty = PTY_RUN(seed, "--effects=off");
    hall_turn(pty);
    for (int32_t i = 0; i < 3; i++) {
        pty_type(pty, ".");
        pty_settle(pty);
    }
    CHECK_INT(hall_turn(pty), 3);
    return pty;
}

TEST(a_run_that_is_left_for_a_new_one_can_be_taken_up_again) {
    Pty *pty = play_three_turns("42");
    choose(pty, "n");
    pty_expect(pty, "Turn 0");
    choose(pty, "o");
    pty_expect(pty, "mason, depth 1, 3 turns");
    pty_type(pty, "\r");
    pty_expect(pty, "Seed 42");
    CHECK_INT(hall_turn(pty), 3);
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    pty_free(pty);
    pty = PTY_RUN("--effects=off");
    CHECK_INT(hall_turn(pty), 3);
    pty_free(pty);
}

TEST(a_daily_that_is_open_elsewhere_leaves_the_run_as_it_was) {
    Pty *other = play_three_turns("--daily");
    choose(other, "d");
    pty_expect(other, "You are playing that run now.");
    Pty *pty = play_three_turns("42");
    choose(pty, "d");
    pty_expect_gone(pty, "Everyone plays");
    pty_type(pty, ".");
    pty_expect(pty, "Turn 4");
    CHECK_HAS(pty_screen(pty), "Seed 42");
    pty_type(other, "q");
    CHECK_INT(pty_finish(other), 0);
    choose(pty, "d");
    pty_expect(pty, "Turn 3");
    pty_free(other);
    pty_free(pty);
}

TEST(a_replay_is_watched_from_the_menu_and_play_goes_on) {
    Pty *pty = play_three_turns("42");
    choose(pty, "p");
    pty_expect(pty, "mason, depth 1, unfinished");
    pty_type(pty, "\r");
    pty_expect_gone(pty, "Replays");
    pty_type(pty, "q");
    pty_expect(pty, "Replays");
    pty_type(pty, "\033");
    pty_expect(pty, "Close this menu");
    pty_type(pty, "\r.");
    pty_expect(pty, "Turn 4");
    pty_free(pty);
}
