/* The last level, checked after every turn while its corridors fall. */
#include "player.h"

#include "base/rng.h"
#include "bot/policy.h"
#include "game/level/descent.h"
#include "test.h"

static Game *arrive_at_the_end(uint64_t seed, Events *events) {
    Game *game = game_start(&(Seed){.value = seed}, (Start){.trade = (int32_t)(seed % 4)}, events);
    game->events = events;
    CHECK(enter_level(game, level_id(seed, LAST_DEPTH, 0), &(Failure){0}));
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 100;
    game->hero.whetstones = 15;
    game_refresh(game);
    return game;
}

/* Each count that was shown has run down by the turns that passed, and has ended as it said. */
static void check_counts(const View *before, const Game *game, bool left_alone) {
    for (const Fall *fall = before->falls.doors; fall < before->falls.doors + before->falls.count;
         fall++) {
        const int32_t left = fall->turns - (game->turn - before->turn);
        const Fall *now = fall_at(&game->view.falls, fall->door);
        const bool fallen = grid_get(&game->spots, cell_of(fall->door)).ground == GROUND_RUBBLE;
        CHECK_INT(now ? now->turns : 0, fallen ? 0 : max32(0, left));
        if (left_alone && left == 0)
            CHECK_INT(fallen, fall->shuts);
    }
}

static void apply_checked(Game *game, Command command) {
    static Events events;
    static View before;
    game->actors[PLAYER].health = game->view.health = game->view.max_health;
    before = game->view;
    const int32_t corridors = game->layout.corridors.count;
    if (game_apply(game, command, &events) != ACCEPTED || game->phase == PHASE_WON)
        return;
    bool meddled = command.type != COMMAND_WAIT || game->layout.corridors.count != corridors;
    for (const Event *event = events.items; event < events.items + events.count; event++)
        meddled |= event->type == EVENT_COLLAPSE && category_of(event->who) == CATEGORY_MONSTER;
    check_level(game);
    check_counts(&before, game, !meddled);
}

/* Once the corridors fall: some go straight out, some do anything at all, and some do nothing. */
typedef enum { MANNER_BRISK, MANNER_RANDOM, MANNER_IDLE, MANNERS } Manner;

static Command command_in_manner(Game *game, Bot *bot, Rng *rng, Manner manner, bool dawdles) {
    if (manner == MANNER_RANDOM && rng_percent(rng, dawdles ? 90 : 20)) {
        if (rng_percent(rng, 12))
            provide(game, rng);
        return random_command(rng, &game->view);
    }
    return manner == MANNER_IDLE && dawdles && game->phase == PHASE_PLAYING
               ? (Command){.type = COMMAND_WAIT}
               : bot_choose(bot, &game->view);
}

TEST(there_is_a_way_out_after_every_turn_of_the_end_however_it_is_played) {
    enum { ALL_FALLEN = 260, MOST_COMMANDS = 4000 };
    static Events events;
    for (int32_t seed = 0; seed < test_cases(6, 600); seed++) {
        Game *game = arrive_at_the_end((uint64_t)seed, &events);
        const View *view = &game->view;
        Bot *bot = bot_new(seed % 2 ? POLICY_TOURIST : POLICY_CAREFUL);
        Rng rng = {(uint64_t)seed};
        int32_t taken = 0;
        for (int32_t i = 0; i < MOST_COMMANDS && !phase_is_over(view->phase); i++) {
            taken = view->falls.begun ? taken : view->turn;
            const bool dawdles = view->falls.begun && view->turn < taken + ALL_FALLEN;
            apply_checked(game,
                          command_in_manner(game, bot, &rng, (Manner)(seed % MANNERS), dawdles));
        }
        CHECK_THAT(view->phase == PHASE_WON, "seed %d ends in phase %d at %d,%d, %s the plumb",
                   seed, view->phase, view->at.x, view->at.y,
                   hero_has_prize(&view->hero) ? "with" : "without");
        bot_free(bot);
        game_free(game);
    }
}
