#include "desk.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static Desk *open_log(int32_t count) {
    Desk *desk = desk_play(1);
    for (int32_t i = 1; i <= count; i++) {
        char text[32];
        snprintf(text, sizeof text, "Message %d.", i);
        journal_add(&desk->journal, i, TONE_PLAIN, text);
    }
    desk_type(desk, "m");
    return desk;
}

/* The lines under the map hold the newest message too, so this looks for its turn beside it. */
static bool shows(Desk *desk, Size window, int32_t number) {
    char text[48];
    snprintf(text, sizeof text, "%d  Message %d.", number, number);
    desk->window = window;
    return strstr(desk_screen(desk), text) != NULL;
}

TEST(the_log_keeps_its_newest_line_in_any_window) {
    for (int32_t count = 1; count < 60; count += 7) {
        Desk *desk = open_log(count);
        CHECK(shows(desk, (Size){80, 24}, count));
        CHECK(shows(desk, (Size){80, 14}, count));
        CHECK(shows(desk, (Size){120, 70}, count));
        CHECK(shows(desk, (Size){40, 12}, count));
        desk_free(desk);
    }
}

TEST(a_log_that_is_scrolled_back_keeps_its_place) {
    Desk *desk = open_log(50);
    desk_type(desk, "kkkkkkkkkk");
    CHECK(shows(desk, (Size){80, 24}, 22) && !shows(desk, (Size){80, 24}, 50));
    CHECK(shows(desk, (Size){80, 14}, 22));
    desk_press(desk, CODE_END);
    CHECK(shows(desk, (Size){80, 12}, 50));
    desk_free(desk);
}
