/* Every way in which terminals send keys, and what must not count as one. */
#include "base/memory.h"
#include "hall.h"
#include "support/program.h"
#include "test.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

/* Each row is in the order of Direction. */
static const char *const SPELLINGS[][DIRECTIONS] = {
    {"\033[A", "\033[C", "\033[B", "\033[D", "\033[5~", "\033[6~", "\033[F", "\033[H"},
    {"\033OA", "\033OC", "\033OB", "\033OD", "9", "3", "\033OF", "\033OH"},
    {"\033Ox", "\033Ov", "\033Or", "\033Ot", "\033Oy", "\033Os", "\033Oq", "\033Ow"},
    {"8", "6", "2", "4", "u", "n", "\033[4~", "\033[1~"},
};

static void check_keypad(const char *terminal) {
    static const char *const waits[] = {"5", ".", "\033OE", "\033[E", "\033[G", "\033Ou", "\033On"};
    Pty *pty = hall_enter(PTY_WORDS(terminal), NULL);
    for (int32_t row = 0; row < COUNT_OF(SPELLINGS); row++)
        for (Direction way = 0; way < (Direction)DIRECTIONS; way++)
            hall_check_step(pty, SPELLINGS[row][way], way);
    const Point at = pty_find(pty, '@');
    for (int32_t i = 0; i < COUNT_OF(waits); i++) {
        const int32_t turn = hall_turn(pty);
        pty_type(pty, waits[i]);
        CHECK_INT(hall_turn(pty), turn + 1);
        CHECK(point_equal(pty_find(pty, '@'), at));
    }
    pty_free(pty);
}

TEST(arrows_and_keypads_work_under_common_terminals) {
    check_keypad("TERM=xterm-256color");
    check_keypad("TERM=tmux-256color");
    check_keypad("TERM=screen");
    check_keypad("TERM=linux");
    check_keypad("TERM=vt100");
}

TEST(arrows_and_keypads_work_under_putty) {
    hall_need_entry("putty");
    check_keypad("TERM=putty");
}

TEST(a_russian_layout_moves_by_the_place_of_the_key) {
    static const char *const keys[DIRECTIONS] = {"л", "д", "о", "р", "г", "т", "и", "н"};
    static const char *const locales[] = {"LANG=C.UTF-8", "LANG=C"};
    for (int32_t i = 0; i < COUNT_OF(locales); i++) {
        Pty *pty = hall_enter(PTY_WORDS(locales[i]), NULL);
        for (Direction way = 0; way < (Direction)DIRECTIONS; way++)
            hall_check_step(pty, keys[way], way);
        pty_type(pty, "й");
        CHECK_INT(pty_finish(pty), 0);
        pty_free(pty);
    }
}

TEST(shift_and_a_direction_runs) {
    static const char *const keys[] = {"L", "\033[1;2D", "Д", "\033[d", "\033[1;5C"};
    Pty *pty = hall_enter(NULL, NULL);
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        const Point from = pty_find(pty, '@');
        pty_type(pty, keys[i]);
        pty_settle(pty);
        CHECK((pty_find(pty, '@').x - from.x) * (i % 2 ? -1 : 1) > 1);
    }
    pty_free(pty);
}

TEST(ctrl_and_an_arrow_runs_in_rxvt) {
    static const char *const terminals[] = {"TERM=rxvt-unicode-256color", "TERM=xterm"};
    static const char *const keys[] = {"\033Oa", "\033Oc", "\033Ob", "\033Od"};
    for (int32_t t = 0; t < COUNT_OF(terminals); t++) {
        Pty *pty = hall_enter(PTY_WORDS(terminals[t]), NULL);
        for (Direction way = 0; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
            const Point from = pty_find(pty, '@');
            pty_type(pty, keys[way]);
            pty_settle(pty);
            CHECK(point_distance(from, pty_find(pty, '@')) > 1);
            CHECK_INT(direction_towards(from, pty_find(pty, '@')), way);
        }
        pty_free(pty);
    }
}

/* With no delay for Esc, a program at rest has given up waiting for the tail. */
static void type_in_two(Pty *pty, const char *keys, size_t head) {
    char first[32];
    snprintf(first, sizeof first, "%.*s", (int)head, keys);
    pty_type(pty, first);
    pty_settle(pty);
    pty_type(pty, keys + head);
    pty_settle(pty);
}

TEST(a_key_split_anywhere_is_that_key_or_nothing) {
    static const char *const wests[] = {"\033[D", "\033OD", "\033Ot", "\033[<0;40;11M",
                                        "\033[M H+"};
    static const char *const noises[] = {"\033[15;2~", "\033[<66;44;11M", "\033[M#ll",
                                         "\033[[B",    "\033[3$",         "\033[200~jj\033[201~"};
    Pty *pty = hall_enter(PTY_WORDS("ESCDELAY=0"), NULL);
    const Point middle = pty_find(pty, '@');
    for (int32_t i = 0; i < COUNT_OF(wests); i++)
        for (size_t head = 1; head < strlen(wests[i]); head++) {
            const int32_t turn = hall_turn(pty);
            type_in_two(pty, wests[i], head);
            const int32_t steps = hall_turn(pty) - turn;
            CHECK_INT(steps, head > 2); /* one or two bytes alone are Esc, or Alt and a key */
            CHECK(point_equal(pty_find(pty, '@'), (Point){middle.x - steps, middle.y}));
            pty_type(pty, steps ? "l" : "");
        }
    for (int32_t i = 0; i < COUNT_OF(noises); i++)
        for (size_t head = 1; head < strlen(noises[i]); head++) {
            const int32_t turn = hall_turn(pty);
            type_in_two(pty, noises[i], head);
            CHECK_INT(hall_turn(pty), turn);
            hall_check_step(pty, "l", EAST);
        }
    pty_free(pty);
}

TEST(left_in_slow_pieces_is_not_taken_for_letters) {
    static const char *const pieces[] = {"\033", "[", "D", "\033O", "D"};
    program_shell("mkdir -p config/raydelve");
    folder_write("config/raydelve/config", "north = k D\n");
    Pty *pty = hall_enter(NULL, NULL);
    const Point from = pty_find(pty, '@');
    const int32_t turn = hall_turn(pty);
    for (int32_t i = 0; i < COUNT_OF(pieces); i++) {
        nanosleep(&(struct timespec){.tv_nsec = i ? 250000000 : 0}, NULL);
        pty_type(pty, pieces[i]);
    }
    const int32_t steps = hall_turn(pty) - turn;
    CHECK(point_equal(pty_find(pty, '@'), (Point){from.x - steps, from.y}));
    hall_check_step(pty, "l", EAST);
    pty_free(pty);
}

TEST(a_bound_bracket_is_still_a_key_after_escape) {
    program_shell("mkdir -p config/raydelve");
    folder_write("config/raydelve/config", "north = k [\n");
    Pty *pty = hall_enter(PTY_WORDS("ESCDELAY=0"), NULL);
    pty_type(pty, "?");
    pty_expect(pty, "Help");
    pty_type(pty, "\033");
    hall_check_step(pty, "[", NORTH);
    pty_free(pty);
}

TEST(pastes_and_unknown_sequences_play_nothing) {
    static const char *const noises[] = {
        "\033[200~jjj\nq\033[Allй\033[201~",
        "\033[99;5u",
        "\033[?62;4c",
        "\033[I",
        "\033[15;2~",
        "\033OP",
        "\033[[A",
        "\033[1;3A",
        "\033]11;rgb:2828/2c2c/3434\a",
        "\033P>|kitty(0.26)\033\\",
        "\033j",
        "\033[M#ll",
        "\033[<35;8;4M",
        "\033[<66;44;11M", /* scrolling sideways, and a thumb button, in both encodings */
        "\033[<67;44;11M",
        "\033[<128;44;11M\033[<128;44;11m",
        "\033[MbL+",
        "\033[McL+",
        "\033[MdL+",
        "\033[M\xA0L+",
        "\033[M#\177l", /* column 95 is the byte of Backspace */
        "\033[2$",
        "\xFF\x80\xE9", /* stray bytes */
        "\023",         /* Ctrl-S */
    };
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=screen", "TERM=vt100"};
    for (int32_t t = 0; t < COUNT_OF(terminals); t++) {
        Pty *pty = hall_enter(PTY_WORDS(terminals[t]), NULL);
        for (int32_t i = 0; i < COUNT_OF(noises); i++) {
            char keys[80];
            snprintf(keys, sizeof keys, "%sl", noises[i]);
            hall_check_step(pty, keys, EAST);
        }
        pty_free(pty);
    }
}

TEST(a_lone_escape_leaves_a_mode) {
    Pty *pty = hall_enter(NULL, NULL);
    pty_type(pty, "?");
    pty_expect(pty, "messages");
    pty_type(pty, "\033");
    pty_expect_gone(pty, "messages");
    hall_check_step(pty, "l", EAST);
    pty_free(pty);
}

TEST(alt_with_a_key_that_could_begin_a_sequence_is_escape_and_swallows_nothing) {
    Pty *pty = hall_enter(NULL, NULL);
    for (const char *key = "]PX_^[O"; *key; key++) {
        pty_type(pty, "?");
        pty_expect(pty, "messages");
        pty_type(pty, (const char[]){'\033', *key, '\0'});
        pty_expect_gone(pty, "messages");
        hall_check_step(pty, "4", WEST);
    }
    pty_free(pty);
}

TEST(a_stray_bracket_after_escape_swallows_no_digit) {
    Pty *pty = hall_enter(PTY_WORDS("ESCDELAY=0"), NULL);
    type_in_two(pty, "\033[", 1);
    hall_check_step(pty, "4", WEST);
    pty_free(pty);
}

TEST(a_sequence_that_never_ends_is_given_up_though_keys_keep_coming) {
    static const char *const starts[] = {"\033]11", "\033[11"};
    Pty *ptys[COUNT_OF(starts)];
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        ptys[i] = hall_enter(NULL, NULL);
        pty_type(ptys[i], starts[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        for (int32_t keys = 0, turn = hall_turn(ptys[i]); hall_turn(ptys[i]) == turn; keys++) {
            CHECK_THAT(keys < 100, "every key is swallowed");
            nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
            pty_type(ptys[i], "5");
        }
        pty_free(ptys[i]);
    }
}

TEST(a_wheel_that_is_not_reported_is_kept_from_sending_arrows) {
    static const char *const ways[][2] = {{"TERM=xterm", "--mouse=off"}, {"TERM=vt100", NULL}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        Pty *pty = hall_enter(PTY_WORDS(ways[i][0]), ways[i][1]);
        CHECK_HAS(pty_output(pty), "\033[?1007l");
        CHECK(!strstr(pty_output(pty), "\033[?1007h"));
        pty_type(pty, "q");
        CHECK_INT(pty_finish(pty), 0);
        CHECK_HAS(pty_output(pty), "\033[?1007h\033[?1007r");
        pty_free(pty);
    }
}

TEST(a_click_travels_in_both_mouse_encodings) {
    static const char *const clicks[][2] = {
        {"TERM=xterm-256color", "\033[<0;45;12M\033[<0;45;12m"},
        {"TERM=screen", "\033[M M,\033[M#M,"},
    };
    for (int32_t i = 0; i < COUNT_OF(clicks); i++) {
        Pty *pty = hall_enter(PTY_WORDS(clicks[i][0]), NULL);
        pty_type(pty, clicks[i][1]);
        pty_settle(pty);
        CHECK(point_equal(pty_find(pty, '@'), (Point){44, 11}));
        hall_check_step(pty, "h", WEST);
        pty_free(pty);
    }
    Pty *pty = hall_enter(NULL, "--mouse=off");
    CHECK(!strstr(pty_output(pty), "1000h"));
    pty_free(pty);
}

TEST(the_wheel_and_the_right_button_work_in_both_encodings) {
    static const char *const events[][2] = {{"\033[<64;44;11M", "Messages"},
                                            {"\033[M`L+", "Messages"},
                                            {"\033[<2;44;11M", "go there"},
                                            {"\033[M\"L+", "go there"}};
    Pty *pty = hall_enter(NULL, NULL);
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        pty_type(pty, events[i][0]);
        pty_expect(pty, events[i][1]);
        pty_type(pty, "\x7f");
        pty_expect_gone(pty, events[i][1]);
    }
    pty_free(pty);
}

TEST(keys_follow_the_settings_file) {
    program_shell("mkdir -p config/raydelve");
    folder_write("config/raydelve/config", "north = k z ы\nquit = Z\n");
    Pty *pty = hall_enter(NULL, NULL);
    hall_check_step(pty, "qz", NORTH);
    hall_check_step(pty, "ы", NORTH);
    pty_type(pty, "Z");
    CHECK_INT(pty_finish(pty), 0);
    pty_free(pty);
}
