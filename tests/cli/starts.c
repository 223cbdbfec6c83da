/* Choosing the trade and rank of a run: by option, by the day, and when the last has ended. */
#include "support/program.h"
#include "test.h"
#include "ui/screen/desk.h"

#include <string.h>

TEST(a_named_trade_starts_a_new_run_and_the_parting_command_names_it_too) {
    RUN_WITH_INPUT("wait\n", "42", "--plain");
    const char *out = RUN_WITH_INPUT("build\n", "--plain", "--trade", "thief", "--rank", "3").out;
    CHECK_HAS(out, "You are a thief.");
    CHECK_HAS(out, "Rank 3");
    CHECK_HAS(out, " --trade thief --rank 3\n");
    out = RUN_WITH_INPUT("wait\n", "42", "--plain", "--trade", "sapper").out;
    CHECK_HAS(out, "Welcome back.");
    CHECK_HAS(out, "under way (mason)");
}

TEST(a_trade_or_rank_that_cannot_be_is_refused) {
    CHECK_HAS(RUN("--trade", "theif").err, "thief");
    CHECK_HAS(RUN("--rank", "6").err, "0 to 5");
    CHECK_HAS(RUN("--wander", "--trade", "thief").err, "drop --trade");
}

TEST(the_days_go_through_every_trade_and_the_weekend_is_harder) {
    enum { DAY = 86400, SATURDAY = 20820 }; /* 2027-01-02 */
    static const int32_t ranks[] = {1, 2, 0, 0, 0, 0, 0};
    for (int64_t day = 0; day < 28; day++) {
        const Start dawn = start_daily((SATURDAY + day) * DAY);
        const Start dusk = start_daily((SATURDAY + day + 1) * DAY - 1);
        CHECK(dawn.trade == dusk.trade && dawn.rank == dusk.rank);
        CHECK(dawn.trade == day % TRADE_COUNT && dawn.rank == ranks[day % 7]);
    }
    const char *out =
        RUN_WITH_INPUT("", "--plain", "--daily", "--trade", "sapper", "--rank", "4").out;
    CHECK_HAS(out, " --trade sapper --rank 4\n");
}

TEST(the_daily_run_offers_no_change_of_trade) {
    const char *out = RUN_WITH_INPUT("look\n", "--plain", "--daily").out;
    CHECK_HAS(out, "like every player today");
    CHECK(!strstr(out, "'s kit"));
    CHECK_HAS(RUN_WITH_INPUT("look\n", "--plain", "42").out, "'s kit");
}

TEST(lines_can_name_the_next_trade_and_rank) {
    const char *out = RUN_WITH_INPUT("abandon\nyes\nnew baker\nnew lamp rank 2\n", "--plain").out;
    CHECK_HAS(out, "among the trades");
    CHECK_HAS(out, "You are a lamplighter.");
    CHECK_HAS(out, " --trade lamplighter --rank 2\n");
}

TEST(the_ending_offers_every_trade_and_after_a_win_the_next_rank) {
    for (Phase phase = PHASE_DEAD; phase <= PHASE_WON; phase++) {
        Desk *desk = desk_drawn("#@#\n");
        desk->drawn.phase = phase;
        desk->drawn.hero.rank = 1;
        CHECK_HAS(desk_screen(desk),
                  phase == PHASE_WON ? "run: mason, rank 2" : "run: mason, rank 1");
        desk_type(desk, "tt>");
        CHECK_HAS(desk_screen(desk), "new run: thief");
        desk_press(desk, CODE_ENTER);
        CHECK_INT(desk->request.type, REQUEST_NEXT_GAME);
        CHECK(desk->request.next.start.trade == 2 && desk->request.next.start.rank == 0);
        desk_free(desk);
    }
}
