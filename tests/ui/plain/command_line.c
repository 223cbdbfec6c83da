/* Commands written as lines, and read again. */
#include "support/stored.h"
#include "test.h"
#include "ui/plain.h"
#include "ui/words/practice.h"

static Events events;

static uint64_t result_of(Save *save, Command command) {
    static Bytes text;
    Game *game = save->game;
    save->game = game_clone(game);
    const Refusal refusal = game_apply(save->game, command, &events);
    save_encode(save, &text);
    game_free(save->game);
    save->game = game;
    return refusal == ACCEPTED ? slice_checksum(bytes_from(&text, 0)) : 0;
}

static void check_line(Save *save, Command command) {
    const View *view = game_view(save->game);
    const uint64_t result = result_of(save, command);
    if (result == 0 || command.type == COMMAND_FOLLOW)
        return;
    const CommandLine line = plain_command_line(view, command);
    Order order;
    Failure failure = {0};
    CHECK_THAT(plain_parse(view, &(DoorNumbers){0}, line.text, &order, &failure) &&
                   order.type == ORDER_COMMAND && result_of(save, order.command) == result,
               "turn %d: %s: %s", view->turn, line.text, failure.text);
    CHECK_THAT(move_words(view, command).text[0] != '\0', "%s", line.text);
}

TEST(the_line_for_a_command_does_just_what_the_command_does) {
    static Save save;
    for (int32_t seed = 1; seed <= test_cases(TRADE_COUNT, 24); seed++) {
        stored_new(&save, (uint64_t)seed);
        game_free(save.game);
        save.game = game_start(&(Seed){.value = (uint64_t)seed},
                               (Start){.trade = seed % TRADE_COUNT}, &events);
        const View *view = game_view(save.game);
        Rng rng = rng_stream((uint64_t)seed, "lines", 0);
        Bot *bot = bot_new(POLICY_CAREFUL);
        for (int32_t i = 0; i < test_cases(60, 1500) && !phase_is_over(view->phase); i++) {
            const Command command = bot_choose(bot, view);
            check_line(&save, command);
            check_line(&save, stored_any_command(&rng, view));
            game_apply(save.game, command, &events);
        }
        bot_free(bot);
        game_free(save.game);
    }
}
