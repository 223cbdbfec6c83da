/* The record's screen. */
#include "record/progress.h"
#include "test.h"
#include "ui/screen/desk.h"

#include <string.h>

enum { SUNDAY = 20821 }; /* 2027-01-03 */

static PlayerProgress progress = {.today = SUNDAY};

static Desk *open_record(void) {
    Desk *desk = desk_drawn("#@#\n");
    ui_set_progress(desk->ui, &progress);
    desk_press(desk, CODE_ESCAPE);
    desk_type(desk, "r");
    desk_press(desk, CODE_ENTER);
    return desk;
}

static void add_runs(void) {
    record_add_run(&progress.record, &(FinishedRun){.seed = 20270102,
                                                    .start.rank = 1,
                                                    .day_begun = SUNDAY - 1,
                                                    .daily = true,
                                                    .phase = PHASE_DEAD,
                                                    .cause = "keg ram",
                                                    .depth = 7});
    record_add_slain(&progress.record, "keg ram", 12);
    record_feat_entry(&progress.record, "Undertaker")->best = 2;
}

TEST(the_records_first_page_is_whole_from_80_by_24_up) {
    add_runs();
    Desk *desk = open_record();
    const char *screen = desk_screen(desk);
    CHECK_HAS(screen, "1 run. Your best is level 7");
    CHECK_HAS(screen, "Streak: 1 day now");
    CHECK(!strstr(screen, " more "));
    CHECK_INT(desk_find(desk, "level 7   ").x, desk_find(desk, "rank 1   ").x - 1);
    CHECK_INT(desk_find(desk, "  7   ?").x, desk_find(desk, "Sat").x);
    for (desk->window = (Size){100, 26}; desk->window.width <= 220; desk->window.width += 20) {
        desk->window.height += 4;
        CHECK(!strstr(desk_screen(desk), " more ") && strstr(desk_screen(desk), " Relics "));
    }
    desk_free(desk);
}

TEST(the_records_pages_turn_by_key_and_by_click_and_name_only_what_was_met) {
    add_runs();
    Desk *desk = open_record();
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "2/3 Undertaker");
    desk_click(desk, CODE_CLICK, desk_find(desk, "Monsters 1/"));
    CHECK_HAS(desk_screen(desk), "You killed 12. It killed you once.");
    CHECK_HAS(desk_screen(desk), " more to meet.");
    CHECK(!strstr(desk_screen(desk), "tattle"));
    desk_type(desk, "hh");
    CHECK_HAS(desk_screen(desk), "Best runs");
    desk_press(desk, CODE_ESCAPE);
    CHECK(!strstr(desk_screen(desk), "Best runs"));
    desk_free(desk);
}

TEST(the_smallest_window_scrolls_to_all_of_the_record) {
    add_runs();
    Desk *desk = open_record();
    desk->window = (Size){40, 12};
    desk_press(desk, CODE_END);
    CHECK_HAS(desk_screen(desk), "keg ram");
    desk_type(desk, "l");
    desk_press(desk, CODE_END);
    CHECK_HAS(desk_screen(desk), FEATS[FEAT_COUNT - 1].name);
    desk_free(desk);
}

TEST(the_status_line_names_a_daily) {
    Desk *desk = desk_play(20270103);
    CHECK_HAS(desk_screen(desk), "Seed 20270103");
    progress.attempt = 1;
    ui_set_progress(desk->ui, &progress);
    CHECK_HAS(desk_screen(desk), "Daily 20270103");
    desk_free(desk);
}

TEST(an_ending_offers_the_ranks_that_earlier_runs_earned) {
    progress.record.totals.rank_earned = 2;
    Desk *desk = desk_drawn("#@#\n");
    ui_set_progress(desk->ui, &progress);
    desk->drawn.phase = PHASE_DEAD;
    desk_type(desk, ">>");
    CHECK_HAS(desk_screen(desk), "mason, rank 2");
    desk_free(desk);
}
