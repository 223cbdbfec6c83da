/* Lessons on screen, through the real binary. */
#include "support/pty.h"
#include "test.h"

#include "game/lesson.h"

#include <string.h>

static const char *row_of(const char *screen, int32_t row) {
    for (; row > 0; row--)
        screen = strchr(screen, '\n') + 1;
    return screen;
}

TEST(every_lesson_shows_its_goal_and_three_lines_of_text_at_80_by_24) {
    enum { KEYS_ROW = 2 + LESSON_TEXT_LINES };
    Pty *pty = PTY_RUN("lesson", "--effects=off");
    for (int32_t number = 1; number <= lesson_count(); number++) {
        const Lesson *lesson = lesson_numbered(number);
        pty_expect(pty, "leave the lessons");
        pty_type(pty, number == 1 ? "\r" : "j\r");
        pty_expect_gone(pty, "leave the lessons");
        pty_settle(pty);
        const char *screen = pty_screen(pty), *keys = strstr(screen, "diagonals");
        CHECK_HAS(screen, lesson->goal);
        CHECK_THAT(keys && keys < row_of(screen, KEYS_ROW + 1),
                   "the text of %s takes more than three lines:\n%s", lesson->path, screen);
        pty_type(pty, "\033");
    }
    pty_free(pty);
}

TEST(a_lesson_counts_as_passed_only_when_the_player_does_it) {
    Pty *pty = PTY_RUN("42", "--effects=off");
    pty_expect(pty, "the lessons");
    pty_type(pty, "\033");
    pty_expect(pty, "Close this menu");
    pty_type(pty, "t\r\rv");
    pty_expect(pty, "That is one answer.");
    pty_type(pty, "\033");
    pty_expect(pty, "leave the lessons");
    CHECK(!strstr(pty_screen(pty), "passed"));
    for (const char *key = "\rjjk"; *key; key++) {
        pty_type(pty, (char[]){*key, '\0'});
        pty_settle(pty);
    }
    pty_expect(pty, "Lesson passed in 3 turns.");
    pty_type(pty, "\r");
    pty_expect(pty, "Lesson 2: Doorways");
    pty_type(pty, "\033");
    pty_expect(pty, "leave the lessons");
    pty_type(pty, "\033");
    pty_expect(pty, "Seed 42");
    pty_free(pty);
    pty = PTY_RUN("lesson");
    pty_expect(pty, "passed");
    pty_expect(pty, lesson_numbered(2)->goal);
    pty_free(pty);
}
