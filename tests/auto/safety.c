/* No automatic action takes a deadly turn. The turns are played with nothing to spare the player's
 * last point of health, so that only the action's own care can keep them alive. */
#include "auto/action.h"
#include "game/commands/commands.h"
#include "game/turn.h"
#include "support/secrets.h"
#include "support/stirred.h"
#include "test.h"

#include <stdio.h>

enum { MOST_STEPS = 6, MOST_HEALTH = 8 };

static Events events;

static bool dies_of_a_secret(const Game *before, Command command) {
    static Game bare;
    for (Guess guess = 0; guess < GUESS_COUNT; guess++) {
        game_copy(&bare, before);
        secrets_remove(&bare, guess);
        turn_play(&bare, command, true, &events);
        if (bare.phase != PHASE_DEAD)
            return true;
    }
    return false;
}

static void check_action(Game *game, AutoGoal goal, Tally *tally) {
    static Game before;
    AutoAction *action = auto_new();
    auto_start(action, &game->view, goal);
    Stop stop = STOP_NONE;
    for (int32_t i = 0; i < MOST_STEPS && game->phase == PHASE_PLAYING; i++) {
        Command command;
        stop = auto_next(action, &game->view, &command);
        if (stop || command_check(game, command) != ACCEPTED)
            break;
        game_copy(&before, game);
        turn_play(game, command, true, &events);
        tally->checked++;
        if (game->phase != PHASE_DEAD)
            continue;
        CHECK_THAT(dies_of_a_secret(&before, command), "turn %d: action %d killed", game->turn,
                   goal.type);
        tally->unseen++;
    }
    tally->stopped += stop == STOP_DEADLY;
    auto_free(action);
}

static void check_actions(const Game *game, Command command, Rng *rng, Tally *tally) {
    static Game frail;
    (void)command;
    if (!view_is_in_fight(&game->view) || !rng_percent(rng, 30))
        return;
    for (AutoGoalType type = AUTO_EXPLORE; type <= AUTO_FIGHT; type++) {
        game_copy(&frail, game);
        frail.actors[PLAYER].health = rng_between(rng, 1, MOST_HEALTH);
        game_refresh(&frail);
        AutoGoal goal = {.type = type, .direction = (Direction)rng_below(rng, DIRECTIONS)};
        goal.target = game->layout.rooms.items[rng_below(rng, game->layout.rooms.count)].centre;
        check_action(&frail, goal, tally);
    }
}

static void play(int32_t seed, Tally *tally) {
    (seed % 8 ? play_brawl : play_stirred_run)(seed % 8 ? seed : seed / 8, check_actions, tally);
}

TEST(no_automatic_action_takes_a_deadly_turn) {
    const Tally tally = soak_seeds(test_cases(16, 1600), play);
    if (test_cases(false, true))
        printf("  %d turns and %d stops for a deadly one; %d deaths by something unseen\n",
               tally.checked, tally.stopped, tally.unseen);
    CHECK(tally.checked > 100 && tally.stopped > 100);
}
