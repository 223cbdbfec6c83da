/* What each policy does that the others do not. */
#include "../game/maps.h"
#include "bot/trials/trial.h"

/* Lets a bot play a scene for so many commands, and says how many were of a type. */
static int32_t play(Game *game, Policy policy, int32_t commands, CommandType counted) {
    Bot *bot = bot_new(policy);
    const int32_t depth = game->level.depth;
    int32_t count = 0;
    while (commands-- > 0 && game->phase == PHASE_PLAYING && game->level.depth == depth) {
        const Command command = bot_choose(bot, &game->view);
        CHECK_INT(scene_apply(command), ACCEPTED);
        count += command.type == counted;
    }
    bot_free(bot);
    return count;
}

static Game *hunted_as(Kind trade, Game *game) {
    game->hero.trade = trade;
    game->hero.verb_uses = 2;
    scene_rouse();
    game_refresh(game);
    return game;
}

TEST(a_careful_mason_leads_a_hunter_into_a_corridor_and_brings_it_down) {
    Game *game = SCENE(LOOP("#....@',,,'....M#"));
    scene_play("lllll");
    hunted_as(KIND_MASON, game);
    CHECK_INT(play(game, POLICY_CAREFUL, 14, COMMAND_PULL), 1);
    CHECK(!scene_monster(KIND_MANGLER));
}

TEST(a_careful_thief_slips_away_from_a_hard_fight) {
    Game *game = hunted_as(KIND_THIEF, SCENE(TWO_ROOMS("#M..@.+,,,+.....#")));
    CHECK_INT(play(game, POLICY_CAREFUL, 2, COMMAND_USE), 1);
    CHECK_AT(game->view.at, 7, 2);
    CHECK(scene_monster(KIND_MANGLER)->mood != MOOD_HUNTING);
}

TEST(a_careful_lamplighter_snuffs_the_lamp_on_a_hunter_and_a_lazy_one_does_not) {
    CHECK_INT(play(hunted_as(KIND_LAMPLIGHTER, SCENE(HALL("#@.....M..#"))), POLICY_CAREFUL, 1,
                   COMMAND_USE),
              1);
    CHECK(scene_monster(KIND_MANGLER)->mood != MOOD_HUNTING);
    CHECK_INT(
        play(hunted_as(KIND_LAMPLIGHTER, SCENE(HALL("#@.....M..#"))), POLICY_LAZY, 9, COMMAND_USE),
        0);
}

TEST(the_lazy_bot_heals_and_the_reckless_one_does_not) {
    for (Policy policy = POLICY_LAZY; policy <= POLICY_RECKLESS; policy++) {
        Game *game = SCENE(HALL("#@........#"));
        scene_give(KIND_POULTICE);
        scene_set_health(2, 20);
        CHECK_INT(play(game, policy, 1, COMMAND_USE), policy == POLICY_LAZY);
    }
}

typedef struct {
    int32_t digs, second_stairs, prizes, turns;
} Habits;

static Habits first_levels(Policy policy, int32_t trade) {
    enum { DEEPEST = 4 };
    static Trial trial;
    Habits habits = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        trial_start(&trial, &(Seed){.value = seed}, policy, (Start){.trade = trade});
        while (!trial_is_over(&trial) && trial.view->level.depth <= DEEPEST) {
            trial.game->actors[PLAYER].health = trial.view->max_health;
            trial_step(&trial);
            habits.digs += trial.view->hero.verb_uses < hero_verb_limit(&trial.view->hero);
        }
        const TrialResult result = trial_result(&trial);
        CHECK(result.outcome != OUTCOME_STALLED);
        habits.second_stairs += result.path[1] == 'b';
        habits.prizes += result.prizes[FATE_TAKEN];
        habits.turns += result.turns;
        trial_free(&trial);
    }
    return habits;
}

TEST(reading_the_signs_gets_more_prizes_in_fewer_turns_than_touring) {
    const int32_t sapper = trade_number(KIND_SAPPER);
    const Habits careful = first_levels(POLICY_CAREFUL, sapper),
                 tourist = first_levels(POLICY_TOURIST, sapper);
    CHECK(careful.prizes > tourist.prizes);
    CHECK(careful.turns < tourist.turns);
    CHECK_BETWEEN(careful.second_stairs, 1, 11);
    CHECK(careful.digs > 0);
}

TEST(no_policy_stalls) {
    static Trial trial;
    for (int32_t seed = 0; seed < test_cases(32, 4000); seed++) {
        const Start start = {.trade = seed / POLICY_COUNT % TRADE_COUNT,
                             .rank = seed % 7 % (LAST_RANK + 1)};
        trial_start(&trial, &(Seed){.value = (uint64_t)seed}, (Policy)(seed % POLICY_COUNT), start);
        while (!trial_is_over(&trial))
            trial_step(&trial);
        CHECK_THAT(trial_result(&trial).outcome != OUTCOME_STALLED, "seed %d stalled", seed);
        trial_free(&trial);
    }
}

TEST(the_careful_bot_does_not_mirror_a_fleeing_monster_for_ever) {
    Game *game = SCENE(LOOP("#..t..',,,'.@...#"));
    scene_monster(KIND_TATTLE)->mood = MOOD_FLEEING;
    CHECK_INT(play(game, POLICY_CAREFUL, 600, COMMAND_DESCEND), 1);
}
