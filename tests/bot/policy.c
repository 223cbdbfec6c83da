/* What each policy does that the others do not. */
#include "../game/maps.h"
#include "bot/trials/trial.h"
#include "game/rules/graph/escape.h"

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

TEST(a_careful_bot_pulls_a_keystone_on_a_hunter_in_its_corridor) {
    Game *game = SCENE(LOOP("#....@A,,,A.....#"));
    scene_play("lh");
    scene_hunter(KIND_MANGLER, 8, 2);
    hunted_as(KIND_THIEF, game)->hero.verb_uses = 0;
    game_refresh(game);
    CHECK_INT(play(game, POLICY_CAREFUL, 3, COMMAND_PULL), 1);
    CHECK(!scene_monster(KIND_MANGLER));
}

static Game *beset_as(Kind trade) {
    Game *game = SCENE_AT(4, "#############", "#@.sss......#", "#..........>#", "#############");
    scene_set_health(30, 30);
    scene_give(kind_info(trade_kit(trade))->holds[0].kind);
    return hunted_as(trade, game);
}

TEST(a_careful_bot_of_any_trade_turns_its_verb_on_a_crowd_and_a_lazy_one_does_not) {
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        CHECK(play(beset_as(trade_kind(trade)), POLICY_CAREFUL, 6, COMMAND_USE) > 0);
        CHECK_INT(play(beset_as(trade_kind(trade)), POLICY_LAZY, 6, COMMAND_USE), 0);
    }
}

TEST(the_expert_loses_less_to_a_crowd_than_blows_do) {
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        play(beset_as(trade_kind(trade)), POLICY_RECKLESS, 12, COMMAND_USE);
        const int32_t by_blows = scene_damage(KIND_SOPLING, KIND_PLAYER);
        play(beset_as(trade_kind(trade)), POLICY_EXPERT, 12, COMMAND_USE);
        CHECK_THAT(2 * scene_damage(KIND_SOPLING, KIND_PLAYER) < by_blows,
                   "as a %s, it lost %d against %d", kind_info(trade_kind(trade))->name,
                   scene_damage(KIND_SOPLING, KIND_PLAYER), by_blows);
    }
}

/* What the commands of the first levels were, by what happened rather than by command_is_trick. */
typedef struct {
    int32_t verbs, grounds;
    uint64_t digest;
} Usage;

static Usage usage_of(uint64_t seed, uint32_t forbidden) {
    static Events events;
    Game *game =
        game_start(&(Seed){.value = seed}, (Start){.trade = (int32_t)seed % TRADE_COUNT}, &events);
    Bot *bot = bot_new(POLICY_EXPERT);
    Usage usage = {0};
    bot_forbid(bot, forbidden);
    while (!phase_is_over(game->phase) && game->level.depth <= 4) {
        const Command command = bot_choose(bot, &game->view);
        usage.verbs += command.type == COMMAND_USE && command.slot == VERB_SLOT;
        usage.grounds += command.type == COMMAND_PULL || command.type == COMMAND_SHUT;
        game_apply(game, command, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++)
            usage.grounds += event->type == EVENT_TIPPED ||
                             (event->type == EVENT_USED && kind_info(event->what)->element);
        usage.digest = usage.digest * 31 + (uint64_t)(game->view.at.x + game->view.health);
    }
    bot_free(bot);
    game_free(game);
    return usage;
}

TEST(the_expert_repeats_itself_and_keeps_off_what_it_is_forbidden) {
    Usage sum = {0};
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(4, 200); seed++) {
        const Usage free_hand = usage_of(seed, 0), no_verb = usage_of(seed, 1U << TRICK_VERB),
                    no_ground = usage_of(seed, 1U << TRICK_GROUND);
        CHECK(usage_of(seed, 0).digest == free_hand.digest);
        CHECK_INT(no_verb.verbs, 0);
        CHECK_INT(no_ground.grounds, 0);
        sum.verbs += no_ground.verbs;
        sum.grounds += no_verb.grounds;
    }
    CHECK(sum.verbs > 0 && sum.grounds > 0);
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

TEST(the_expert_does_not_wait_for_ever_where_the_only_way_on_is_deadly) {
    Game *game = SCENE("#####  ######", "#.@.',,'...>#", "#####  ######");
    scene_set_health(1, 20);
    scene_hunter(KIND_FROZEN_OX, 8, 1);
    scene_play("...........");
    game->hero.verb_uses = 0;
    game_refresh(game);
    play(game, POLICY_EXPERT, 2500, COMMAND_MOVE);
    CHECK_INT(game->phase, PHASE_DEAD);
    CHECK(game->turn > 1000);
}

/* As on a last level that release 2 saved. */
TEST(a_bot_searches_for_a_plumb_that_has_no_sign_although_the_corridors_are_falling) {
    Game *game = SCENE_AT(LAST_DEPTH, "#####      #####", "#@>.',,,,,,+...#", "#####      #####");
    scene_put(KIND_PLUMB, 14, 1);
    scene_set_health(200, 200);
    escape_begin(game);
    game_refresh(game);
    CHECK_INT(signs_find(&game->view.signs, KIND_PLUMB), NO_DESTINATION);
    play(game, POLICY_CAREFUL, 40, COMMAND_MOVE);
    CHECK_INT(game->phase, PHASE_WON);
}
