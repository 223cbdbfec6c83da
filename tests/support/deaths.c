#include "support/deaths.h"

#include "bot/trials/trial.h"
#include "test.h"
#include "ui/plain.h"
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

const char *death_last_line(const Play *play) {
    static CommandLine line;
    const CommandList *commands = &play->timeline.commands;
    Game *game = timeline_game(&play->timeline, commands->count - 1);
    line = plain_command_line(game_view(game), commands->items[commands->count - 1]);
    game_free(game);
    return line.text;
}

bool death_timeline(uint64_t seed, Policy policy, Timeline *timeline) {
    static Trial trial;
    trial_start(&trial, &(Seed){.value = seed}, policy,
                (Start){.trade = (int32_t)(seed % TRADE_COUNT)});
    timeline_begin(timeline, trial.game);
    while (!trial_is_over(&trial)) {
        const Command command = bot_choose(trial.bot, trial.view);
        trial_apply(&trial, command);
        if (trial.view->level.depth != game_view(timeline->start)->level.depth)
            timeline_begin(timeline, trial.game);
        else if (trial.refusal == ACCEPTED)
            LIST_PUSH(timeline->commands, command);
    }
    const bool died = trial.view->phase == PHASE_DEAD;
    trial_free(&trial);
    return died;
}
