/* A card is taught once in all of a player's runs. */
#include "bot/policy.h"
#include "play/driver.h"
#include "play/play.h"
#include "test.h"
#include "ui/screen.h"

#include <string.h>

enum { SEED = 1, TURNS = 150 };

typedef LIST(JournalLine) Cards;

static Play *start(bool teach_again) {
    const PlayOptions options = {
        .seed.value = SEED, .teach_again = teach_again, .draw_frame = screen_draw};
    Play *play = play_new(&options, &(Failure){0});
    CHECK(play_start(play, &(Failure){0}));
    return play;
}

static void leave(Play *play) {
    CHECK(play_leave(play, &(Failure){0}) && play_free(play, &(Failure){0}));
}

/* Plays on, and returns how many of the cards that it is shown are among those seen already. */
static int32_t repeats_in(Play *play, Cards *seen) {
    Driver driver = driver_new(play->journal);
    driver.teacher.taught = play_taught(play);
    Bot *bot = bot_new(POLICY_CAREFUL);
    int32_t repeats = 0;
    for (int32_t turn = 0; turn < TURNS && !play_is_over(play); turn++) {
        const int32_t added = play->journal->added;
        driver_tell(&driver, play->view, play_apply(play, bot_choose(bot, play->view)),
                    &play->events);
        if (play->journal->added == added)
            continue;
        const JournalLine *last = journal_line(play->journal, journal_count(play->journal) - 1);
        if (last->tone != TONE_LESSON)
            continue;
        for (int32_t i = 0; i < seen->count; i++)
            repeats += strcmp(seen->items[i].text, last->text) == 0;
        LIST_PUSH(*seen, *last);
    }
    play_save(play);
    bot_free(bot);
    driver_free(&driver);
    return repeats;
}

static void abandon(Play *play) {
    play_apply(play, (Command){.type = COMMAND_ABANDON});
    play_save(play);
}

TEST(no_card_comes_twice_across_resumes_and_runs_unless_the_setting_asks) {
    static Cards seen;
    Play *play = start(false);
    CHECK_INT(repeats_in(play, &seen), 0);
    CHECK(seen.count > 0);
    leave(play);

    play = start(true);
    CHECK(play_was_resumed(play));
    CHECK_INT(repeats_in(play, &seen), 0);
    abandon(play);
    CHECK(play_switch(play, (NextGame){.type = NEXT_SEED, .seed.value = SEED}, &(Failure){0}));
    CHECK(repeats_in(play, &seen) > 0);
    abandon(play);
    leave(play);

    play = start(false);
    CHECK_INT(repeats_in(play, &seen), 0);
    leave(play);
}
