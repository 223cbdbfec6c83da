/* The log, the help, and the notices that show over any mode. */
#include "hall.h"

#include "ui/words/descriptions.h"
#include "ui/words/stop_reasons.h"

#include <stdio.h>
#include <string.h>

TEST(the_log_folds_repeats_and_scrolls_from_end_to_end) {
    Desk *desk = desk_drawn(HALL);
    for (int32_t i = 0; i < 100; i++) {
        char text[32];
        snprintf(text, sizeof text, "Line %d.", min32(i, 97));
        journal_add(&desk->journal, desk->view->turn, TONE_PLAIN, text);
    }
    desk_press(desk, CODE_WHEEL_UP);
    CHECK_HAS(desk_screen(desk), "Line 97. (x3)");
    desk_press(desk, 'k');
    CHECK(!strstr(desk_screen(desk), "Line 97."));
    for (int32_t i = 0; i < 5; i++)
        desk_press(desk, CODE_PAGE_UP);
    CHECK_HAS(desk_screen(desk), "Line 0.");
    desk_free(desk);
}

TEST(help_lists_every_action_and_only_what_has_been_seen) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.met[KIND_TATTLE] = true;
    desk_press(desk, '?');
    for (Action action = ACTION_RUN; action < ACTION_COUNT; action++)
        if (action < ACTION_REVEAL || action > ACTION_LESSON)
            CHECK_HAS(desk_screen(desk), action_info(action)->help);
    desk_press(desk, CODE_END);
    CHECK_HAS(desk_screen(desk), "tattle");
    CHECK(!strstr(desk_screen(desk), "keg ram"));
    desk_free(desk);
}

TEST(the_legend_has_the_lamp_and_gives_each_character_one_meaning) {
    Desk *desk = desk_drawn(HALL);
    desk_press(desk, '?');
    desk_press(desk, CODE_PAGE_DOWN);
    CHECK_HAS(desk_screen(desk), "# lamp");
    CHECK_HAS(desk_screen(desk), "B bolted door");
    CHECK_HAS(desk_screen(desk), "+ only way on");
    CHECK(!strstr(desk_screen(desk), "+ shut door"));
    desk_free(desk);
}

TEST(a_notice_is_seen_in_any_mode) {
    for (const char *key = ".xim?Q"; *key; key++) {
        Desk *desk = desk_drawn(HALL);
        desk_press(desk, (uint32_t)*key);
        ui_notice(desk->ui, desk->view, TONE_WARNING, "The disk is full.");
        CHECK_HAS(desk_screen(desk), "The disk is full.");
        desk_free(desk);
    }
}

TEST(a_greeting_lasts_until_a_key_and_is_not_kept) {
    Desk *desk = desk_drawn(HALL);
    ui_notice(desk->ui, desk->view, TONE_PLAIN, "Welcome back.");
    CHECK_HAS(desk_screen(desk), "Welcome back.");
    desk_press(desk, 'm');
    CHECK(!strstr(desk_screen(desk), "Welcome back."));
    desk_free(desk);
}

TEST(the_stop_at_the_seep_gives_its_cost) {
    Desk *desk = desk_drawn(HALL);
    tell_stop(&desk->journal, desk->view, STOP_SEEP, KIND_NONE);
    CHECK_HAS(desk_screen(desk), " damage every ");
    desk_free(desk);
}

TEST(every_stop_of_an_automatic_action_has_words) {
    Desk *desk = desk_drawn(HALL);
    for (Stop stop = STOP_NONE; stop < STOP_COUNT; stop++) {
        const int32_t before = desk->journal.added;
        tell_stop(&desk->journal, desk->view, stop, KIND_TATTLE);
        CHECK_INT(desk->journal.added - before, stop == STOP_FORK ? 2 : stop != STOP_DONE);
    }
    desk_free(desk);
}
