/* The mouse's moves, as a terminal reports them. */
#include "hall.h"

#include "test.h"

#include <stdio.h>
#include <string.h>

static void add_move(char *reports, size_t size, Point to) {
    const size_t used = strlen(reports);
    snprintf(reports + used, size - used, "\033[<35;%d;%dM", to.x + 1, to.y + 1);
}

TEST(a_sweep_of_the_pointer_draws_only_the_card_where_it_ends_and_spends_no_turn) {
    Pty *pty = PTY_RUN("42", "--effects=off");
    hall_turn(pty);
    CHECK_HAS(pty_output(pty), "\033[?1003h");
    const Point player = pty_find(pty, '@');
    const size_t before = strlen(pty_output(pty));
    char reports[2000] = "";
    EACH_CELL(at, rect_around(player, 4))
        add_move(reports, sizeof reports, at);
    add_move(reports, sizeof reports, player);
    pty_type(pty, reports);
    pty_expect(pty, "You are here");
    CHECK_INT(hall_turn(pty), 0);
    CHECK(!strstr(pty_output(pty) + before, "'s kit"));
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK_HAS(pty_output(pty) + before, "\033[?1003l");
    pty_free(pty);
}

TEST(the_pointer_is_not_followed_with_the_mouse_off) {
    Pty *pty = PTY_RUN("42", "--mouse=off");
    hall_turn(pty);
    CHECK(!strstr(pty_output(pty), "1003h"));
    pty_free(pty);
}
