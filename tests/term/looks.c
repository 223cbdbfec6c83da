/* Colours, characters and window sizes. */
#include "base/canvas.h"
#include "base/memory.h"
#include "hall.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t coloured, own_background, black; /* cells */
} Survey;

/* Also checks that nothing is drawn in the colour of its background. */
static Survey survey(const char *const *environment, const char *option) {
    Pty *pty =
        pty_start((PtyCall){PTY_WORDS("42", "--wander", option), .environment = environment});
    hall_turn(pty);
    Survey found = {0};
    for (int32_t i = 0; i < 80 * 24 - 1; i++) {
        const PtyCell cell = pty_cell(pty, grid_point((Size){80, 24}, i));
        found.coloured += cell.fore != PTY_DEFAULT_COLOUR;
        found.own_background += cell.back == PTY_DEFAULT_COLOUR;
        found.black += cell.back == 0 && cell.fore != PTY_DEFAULT_COLOUR;
        CHECK(cell.character == ' ' || cell.fore != cell.back || cell.fore == PTY_DEFAULT_COLOUR);
    }
    CHECK(!point_equal(pty_find(pty, '@'), NOWHERE));
    pty_free(pty);
    return found;
}

static bool is_colourless(Survey found) {
    return found.coloured == 0 && found.own_background == 80 * 24 - 1;
}

/* The user's background may be light or dark, so it is either left alone or painted all over. */
static bool is_basic(Survey found) {
    return found.coloured > 0 && found.own_background == 80 * 24 - 1;
}

static bool is_on_black(Survey found) {
    return found.black == 80 * 24 - 1;
}

static bool is_full(Survey found) {
    return found.coloured > 0 && found.own_background == 0 && !is_on_black(found);
}

TEST(colour_follows_the_terminal) {
    CHECK(is_colourless(survey(PTY_WORDS("TERM=vt100"), NULL)));
    CHECK(is_on_black(survey(PTY_WORDS("TERM=xterm"), NULL)));
    CHECK(is_on_black(survey(PTY_WORDS("TERM=screen"), NULL)));
    CHECK(is_basic(survey(PTY_WORDS("TERM=linux"), NULL)));
    CHECK(is_full(survey(PTY_WORDS("TERM=xterm-256color"), NULL)));
    CHECK(is_full(survey(PTY_WORDS("TERM=screen-256color"), NULL)));
    CHECK(is_full(survey(PTY_WORDS("TERM=a-terminal-of-the-future"), NULL)));
}

TEST(colour_follows_no_color_and_the_option) {
    CHECK(is_colourless(survey(PTY_WORDS("NO_COLOR=1"), NULL)));
    CHECK(is_full(survey(PTY_WORDS("NO_COLOR="), NULL)));
    CHECK(is_colourless(survey(NULL, "--colour=none")));
    CHECK(is_basic(survey(PTY_WORDS("NO_COLOR=1"), "--colour=basic")));
    CHECK(is_basic(survey(PTY_WORDS("TERM=xterm"), "--colour=basic")));
    CHECK(is_full(survey(PTY_WORDS("TERM=xterm"), "--colour=full")));
}

/* GNU screen erases to its own background, whatever colour is set, so each blank must be written.
 */
TEST(full_colour_does_not_trust_a_terminal_to_erase_in_colour) {
    static const char *const terminals[] = {"TERM=screen", "TERM=screen.unheard-of", "TERM=vt100"};
    for (int32_t t = 0; t < COUNT_OF(terminals); t++) {
        Pty *pty = pty_start(
            (PtyCall){PTY_WORDS("42", "--colour=full"), .environment = PTY_WORDS(terminals[t])});
        hall_turn(pty);
        int32_t spaces = 0, blanks = 0;
        for (const char *byte = pty_output(pty); *byte; byte++)
            spaces += *byte == ' ';
        for (int32_t i = 0; i < 80 * 24 - 1; i++)
            blanks += pty_cell(pty, grid_point((Size){80, 24}, i)).character == ' ';
        CHECK_HAS(pty_output(pty), "48;5;233m");
        CHECK_THAT(spaces >= blanks, "%s: %d spaces for %d blanks", terminals[t], spaces, blanks);
        pty_free(pty);
    }
}

TEST(a_frame_sends_only_what_has_changed) {
    Pty *pty = hall_enter(NULL, NULL);
    const size_t before = strlen(pty_output(pty));
    pty_type(pty, "\x7f");
    pty_settle(pty);
    CHECK_TEXT(pty_output(pty) + before, "");
    pty_type(pty, ".");
    pty_settle(pty);
    CHECK(strlen(pty_output(pty)) > before && !strstr(pty_output(pty) + before, "Depth"));
    pty_free(pty);
}

TEST(sixteen_and_direct_colour) {
    hall_need_entry("xterm-direct");
    CHECK(is_on_black(survey(PTY_WORDS("TERM=xterm-16color"), NULL)));
    Pty *pty = hall_enter(PTY_WORDS("TERM=xterm-direct"), NULL);
    CHECK_HAS(pty_output(pty), "48:2::18:18:18m");
    CHECK(!strstr(pty_output(pty), "2::0:0:233m"));
    pty_free(pty);
}

static void check_seven_bit(const char *const *environment, const char *option) {
    Pty *pty =
        pty_start((PtyCall){PTY_WORDS("--seed", "café", option), .environment = environment});
    hall_turn(pty);
    pty_type(pty, "oxé?i\x7fmQy");
    pty_settle(pty);
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    for (const char *byte = pty_output(pty); *byte; byte++)
        CHECK((uint8_t)*byte < 0x80);
    pty_free(pty);
}

TEST(the_c_locale_and_ascii_send_seven_bits_only) {
    check_seven_bit(PTY_WORDS("LANG=C"), NULL);
    check_seven_bit(NULL, "--ascii");
    Pty *pty = hall_enter(NULL, NULL);
    CHECK_HAS(pty_screen(pty), "··");
    pty_free(pty);
}

TEST(no_usable_terminal_gets_one_line_and_starts_no_run) {
    CHECK_REFUSED(RUN("42"), 1, "raydelve map");
    Pty *pty = pty_start((PtyCall){.environment = PTY_WORDS("TERM=dumb")});
    CHECK_INT(pty_finish(pty), 1);
    CHECK_HAS(pty_output(pty), "`raydelve map`");
    CHECK(!strchr(pty_output(pty), '\033') && strchr(pty_output(pty), '\n')[1] == '\0');
    CHECK(program_shell("test -e data").status != 0);
    pty_free(pty);
}

static void resize_and_settle(Pty *pty, Size size) {
    pty_resize(pty, size);
    pty_settle(pty);
}

TEST(resizing_in_any_mode_redraws_and_costs_no_turn) {
    static const char *const modes[] = {"", "x", "i", "?", "m", "Q"};
    Pty *pty =
        pty_start((PtyCall){PTY_WORDS("42"), .environment = PTY_WORDS("LINES=24", "COLUMNS=80")});
    hall_turn(pty);
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        pty_type(pty, modes[i]);
        pty_settle(pty);
        char *before = strdup(pty_screen(pty));
        resize_and_settle(pty, (Size){1, 1});
        resize_and_settle(pty, (Size){39, 12});
        CHECK_HAS(pty_screen(pty), "40x12");
        resize_and_settle(pty, i == 0 ? (Size){300, 100} : (Size){40, 12});
        CHECK(!strstr(pty_screen(pty), "too small") && strlen(pty_screen(pty)) > 80);
        resize_and_settle(pty, (Size){80, 24});
        CHECK_TEXT(pty_screen(pty), before);
        free(before);
        pty_type(pty, "\x7f");
    }
    pty_free(pty);
}

TEST(the_smallest_window_is_playable) {
    Pty *pty = pty_start((PtyCall){PTY_WORDS("42", "--wander", "--effects=off"), .size = {40, 12}});
    hall_turn(pty);
    pty_type(pty, "v>");
    pty_settle(pty);
    CHECK(!point_equal(pty_find(pty, '@'), NOWHERE));
    pty_type(pty, ">");
    pty_expect(pty, "Depth 2");
    pty_free(pty);
}

static void photograph(const Pty *pty, PtyCell cells[80 * 24]) {
    for (int32_t i = 0; i < 80 * 24; i++)
        cells[i] = pty_cell(pty, grid_point((Size){80, 24}, i));
}

static bool look_alike(PtyCell a, PtyCell b) {
    const bool blank = a.character == ' ' && !a.reverse;
    return a.character == b.character && a.back == b.back && a.reverse == b.reverse &&
           (blank || (a.fore == b.fore && a.bold == b.bold));
}

/* Only changes are sent, so a slip would stay on the screen until Ctrl-L draws it all again. */
TEST(a_screen_built_of_changes_equals_one_drawn_afresh) {
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=screen-256color",
                                            "TERM=linux", "TERM=vt100"};
    static const char *const bursts[] = {"lo", "\t", "i", "\x7fxl", "\x7f?", "\x7fo", "hjk", ">"};
    for (int32_t t = 0; t < COUNT_OF(terminals); t++) {
        Pty *pty = pty_start(
            (PtyCall){PTY_WORDS("42", "--effects=off"), .environment = PTY_WORDS(terminals[t])});
        hall_turn(pty);
        for (int32_t i = 0; i < test_cases(1, 50) * COUNT_OF(bursts); i++) {
            PtyCell built[80 * 24], afresh[80 * 24];
            pty_type(pty, bursts[i % COUNT_OF(bursts)]);
            pty_settle(pty);
            photograph(pty, built);
            const size_t before = strlen(pty_output(pty));
            pty_type(pty, "\014");
            pty_settle(pty);
            CHECK_HAS(pty_output(pty) + before, "J"); /* the screen was erased */
            photograph(pty, afresh);
            for (int32_t cell = 0; cell < 80 * 24; cell++)
                CHECK_THAT(look_alike(built[cell], afresh[cell]), "%s, cell %d:\n%s", terminals[t],
                           cell, pty_screen(pty));
        }
        pty_free(pty);
    }
}
