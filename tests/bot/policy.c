#include "bot/policy.h"

#include "game/game.h"
#include "test.h"

/* On these seeds a fleeing tattle and the bot each keep turning to go round the other. */
TEST(the_careful_bot_does_not_mirror_a_fleeing_monster_for_ever) {
    static const uint64_t seeds[] = {2009947, 2011354};
    static Events events;
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        Game *game = game_new(&(Seed){.value = seeds[i]}, &events);
        const View *view = game_view(game);
        Bot *bot = bot_new(POLICY_CAREFUL);
        for (int32_t turn = 0; turn < 600 && view->level.depth == 1; turn++)
            game_apply(game, bot_choose(bot, view), &events);
        CHECK_INT(view->level.depth, 2);
        bot_free(bot);
        game_free(game);
    }
}
