/* What an ending says of the record. */
#include "test.h"
#include "ui/words/record.h"

#include <string.h>

static PlayerProgress progress;
static RunTally tally;
static View view;
static char text[WORDS_SIZE];

static void add_run(Phase phase, int32_t depth, int32_t turns) {
    record_add_run(&progress.record,
                   &(FinishedRun){.phase = phase, .cause = "", .depth = depth, .turns = turns});
}

static void end_run(Phase phase, int32_t depth, int32_t turns) {
    view.phase = phase;
    view.level.depth = depth;
    view.turn = turns;
    view.hero.trade = KIND_MASON;
    progress_begin(&progress, &tally, &view, NO_DAY);
}

static const char *comparison(Phase phase, int32_t depth, int32_t turns) {
    end_run(phase, depth, turns);
    add_run(phase, depth, turns); /* the words are the same once the record has it */
    return against_best_words(&progress, &view, text);
}

TEST(a_run_is_compared_with_the_best_before_it) {
    CHECK_HAS(comparison(PHASE_DEAD, 3, 1), "Your first run");
    CHECK_TEXT(comparison(PHASE_DEAD, 2, 1), "Your best is level 3.");
    CHECK_TEXT(comparison(PHASE_DEAD, 3, 1), "As deep as your best run.");
    CHECK_TEXT(comparison(PHASE_DEAD, 5, 1), "Your deepest run yet: your best was level 3.");
    CHECK_TEXT(comparison(PHASE_WON, 13, 900), "Your first win, on run 5.");
    CHECK_TEXT(comparison(PHASE_WON, 13, 800),
               "Your fastest win yet, by 100 turns. 2 wins in a row.");
    CHECK_TEXT(comparison(PHASE_DEAD, 5, 1), "You have won 2 of 7 runs.");
    CHECK_TEXT(comparison(PHASE_WON, 13, 850), "Your fastest win took 800 turns.");
}

TEST(the_news_is_what_the_record_lacked_and_fits_a_line) {
    record_kind_entry(&progress.record, "sot")->met = true;
    view.hero.met[KIND_SOT] = true;
    end_run(PHASE_DEAD, 1, 1);
    CHECK_TEXT(news_words(&progress, &view, text), "");
    view.hero.met[KIND_TATTLE] = tally.new_feats[0] = true;
    end_run(PHASE_WON, LAST_DEPTH, 1);
    CHECK_TEXT(news_words(&progress, &view, text), "New: rank 1, the feat Cutthroat, tattle.");
    EACH_KIND(kind)
        view.hero.met[kind] = true;
    end_run(PHASE_WON, LAST_DEPTH, 1);
    CHECK_HAS(news_words(&progress, &view, text), " more firsts.");
    CHECK(strlen(text) <= 76);
}

TEST(the_line_to_share_has_the_result_the_stairs_and_the_command) {
    end_run(PHASE_DEAD, 3, 1);
    view.seed = (Seed){77, "it's $x"};
    view.cause = KIND_KEG_RAM;
    view.path[2] = 1;
    view.hero.trade = KIND_THIEF;
    view.hero.rank = 2;
    CHECK_TEXT(share_words(&progress, &view, text),
               "Killed by a keg ram on level 3. Way down: 1 2a 3b. "
               "Try it: raydelve 77 --trade thief --rank 2");
}

TEST(after_a_daily_the_next_run_goes_back_to_the_players_own_rank) {
    add_run(PHASE_WON, LAST_DEPTH, 1);
    view = (View){.phase = PHASE_DEAD, .hero = {.trade = KIND_THIEF, .rank = 2}};
    progress_begin(&progress, &tally, &view, 20821);
    CHECK_INT(progress_next_start(&progress, &view).rank, 1);
    view.phase = PHASE_WON;
    CHECK_INT(progress_next_start(&progress, &view).rank, 3);
}
