#include "support/deaths.h"

#include "test.h"
#include "ui/screen.h"

enum { MOST_COMMANDS = 5000, MOST_SEEDS = 20 };

Play *death_open(uint64_t seed) {
    Failure failure;
    Play *play = play_new(&(PlayOptions){.seed.value = seed, .draw_frame = screen_draw}, &failure);
    CHECK_THAT(play && play_start(play, &failure), "%s", failure.text);
    return play;
}

void death_close(Play *play) {
    Failure failure;
    CHECK_THAT(play_leave(play, &failure) && play_free(play, &failure), "%s", failure.text);
}

void death_play_on(Play *play, Policy policy) {
    Bot *bot = bot_new(policy);
    for (int32_t i = 0; i < MOST_COMMANDS && !play_is_over(play); i++)
        play_apply(play, bot_choose(bot, play->view));
    bot_free(bot);
}

Play *death_play(uint64_t from, Policy policy) {
    for (uint64_t seed = from; seed < from + MOST_SEEDS; seed++) {
        Play *play = death_open(seed);
        death_play_on(play, policy);
        play_save(play);
        if (play->view->phase == PHASE_DEAD)
            return play;
        death_close(play);
    }
    FAIL("the bot never died");
}
