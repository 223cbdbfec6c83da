/* Each wager, on a drawn scene: what it says it costs is what it costs. */
#include "auto/action.h"
#include "bot/policy.h"
#include "game/level/descent.h"
#include "game/monsters/ai.h"
#include "game/preview.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/wager.h"
#include "maps.h"
#include "store/save.h"
#include "ui/words/terms.h"

#include <stdlib.h>

static void fit(Game *game, Kind fixture, Kind prize, int32_t x, int32_t y) {
    scene_put(prize ? prize : fixture, x, y);
    scene_put(fixture, x, y);
    wagers_survey(game);
    game_refresh(game);
}

static Refusal take(int32_t x, int32_t y, int32_t option) {
    return scene_apply((Command){.type = COMMAND_WAGER, .slot = option, .target = {x, y}});
}

static const char *price(const Game *game, int32_t index) {
    static char text[WORDS_SIZE];
    CHECK(index < game->view.terms_count);
    return price_words(&game->view.terms[index], text);
}

static void wait_for(int32_t turns) {
    while (turns-- > 0)
        scene_play(".");
}

static int32_t held(const Game *game, Kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        count += game->hero.pack[i].kind == kind ? game->hero.pack[i].count : 0;
    return count;
}

/* Saves and loads the game, and checks that the copy has the same terms and allies. */
static Game *reloaded(Game *game) {
    Game *loaded = scene_reloaded(game);
    const View *copy = &loaded->view;
    CHECK_INT(copy->terms_count, game->view.terms_count);
    CHECK_INT(copy->ally_count, game->view.ally_count);
    for (int32_t i = 0; i < copy->terms_count; i++) {
        char words[WORDS_SIZE];
        CHECK_TEXT(price_words(&copy->terms[i], words), price(game, i));
    }
    return loaded;
}

TEST(taking_one_offering_sinks_the_others) {
    Game *game = SCENE(HALL("#@........#"));
    fit(game, KIND_OFFERING_PLINTH, KIND_POULTICE, 2, 2);
    fit(game, KIND_OFFERING_PLINTH, KIND_WHETSTONE, 5, 2);
    fit(game, KIND_OFFERING_PLINTH, KIND_LODESTONE, 8, 2);
    char text[WORDS_SIZE];
    CHECK_HAS(wager_words(&game->view, KIND_OFFERING_PLINTH, text),
              "poultice, or whetstone, or lodestone. Price: you can take only one");
    CHECK_INT(take(5, 2, 0), REFUSED_NOTHING_THERE);
    CHECK_INT(take(2, 2, 1), REFUSED_NOTHING_THERE);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    CHECK_INT(held(game, KIND_POULTICE), 1);
    CHECK(!scene_spot(5, 2).item.kind && !scene_known(8, 2).item.kind);
    CHECK_INT(game->view.terms_count, 0);
}

TEST(walking_and_exploring_never_take_a_wager_and_exploring_stops_to_show_it) {
    Game *game = SCENE(TWO_ROOMS("#@....+,,,+.....#"));
    fit(game, KIND_SEEP_BUNG, KIND_POULTICE, 13, 1);
    CHECK_INT(game->view.terms_count, 0);
    AutoAction *action = auto_new();
    Command command;
    const Stop stops[] = {STOP_WAGER, STOP_EXPLORED};
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        Stop stop;
        auto_start(action, &game->view, (AutoGoal){.type = AUTO_EXPLORE});
        while ((stop = auto_next(action, &game->view, &command)) == STOP_NONE)
            scene_apply(command);
        CHECK_INT(stop, stops[i]);
        CHECK(i > 0 || (game->view.at.x == 10 && scene_event(EVENT_WAGER_SEEN)));
    }
    auto_start(action, &game->view, (AutoGoal){.type = AUTO_TRAVEL, .target = {13, 1}});
    while (auto_next(action, &game->view, &command) == STOP_NONE)
        scene_apply(command);
    auto_free(action);
    command = (Command){.type = COMMAND_MOVE,
                        .direction = direction_towards(game->view.at, (Point){13, 1})};
    CHECK_INT(scene_apply(command), REFUSED_BLOCKED);
    CHECK_INT(scene_act(COMMAND_TAKE, 13, 1), REFUSED_NOTHING_THERE);
    CHECK_INT(scene_spot(13, 1).item.kind, KIND_POULTICE);
}

TEST(a_wager_shows_from_its_door_even_behind_a_pillar) {
    Game *game = SCENE(TWO_ROOMS("#.....',,@+.....#"));
    for (int32_t y = 1; y <= 3; y++)
        scene_put(KIND_PILLAR, 12, y);
    fit(game, KIND_SEEP_BUNG, KIND_POULTICE, 14, 2);
    scene_play("l");
    CHECK_INT(scene_known(14, 2).item.kind, KIND_POULTICE);
    CHECK_INT(game->view.terms_count, 1);
}

TEST(the_bung_starts_the_seep_as_early_as_it_says) {
    Game *game = SCENE_AT(2, TWO_ROOMS("#@....+,,,+.....#"));
    game->seep_turns = 90;
    fit(game, KIND_SEEP_BUNG, KIND_POULTICE, 2, 2);
    CHECK_HAS(price(game, 0), "the Seep starts to flood now, 89 turns early");
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    CHECK(game->seep_risen && held(game, KIND_POULTICE) == 1);
}

TEST(the_altar_bars_the_doors_and_wakes_its_statues_a_turn_late) {
    Game *game = SCENE(TWO_ROOMS("#.@...',,,+.....#"));
    scene_put(KIND_CLAY_STATUE, 1, 1);
    scene_put(KIND_CLAY_STATUE, 5, 3);
    fit(game, KIND_GUARDED_ALTAR, KIND_WHETSTONE, 3, 2);
    CHECK_HAS(price(game, 0), "2 statues attack you (each has 7 HP, 3 damage a hit), and the doors "
                              "are bolted shut for 12 turns");
    CHECK_INT(take(3, 2, 0), ACCEPTED);
    CHECK_INT(game->view.sighting_count, 2);
    CHECK_INT(game->view.health, game->view.max_health);
    scene_set_health(500, 500);
    wait_for(10);
    CHECK(scene_spot(6, 2).flags & SPOT_BOLTED);
    wait_for(1);
    CHECK(!(scene_spot(6, 2).flags & SPOT_BOLTED));
    CHECK(scene_damage(KIND_CLAY_SEXTON, KIND_PLAYER) > 0);
}

TEST(the_kingpost_leaves_no_loop_and_every_room_in_reach) {
    Game *game = SCENE(LOOP("#@....',,,'.....#"));
    fit(game, KIND_KINGPOST, KIND_WHETSTONE, 2, 2);
    CHECK_INT(game->view.terms[0].cost, 1);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    int32_t fallen = 0;
    for (int32_t i = 0; i < game->layout.corridors.count; i++)
        fallen += corridor_has_fallen(game, i);
    CHECK_INT(fallen, 1);
    CHECK(!save_find_flaw(game));
}

TEST(the_bell_wakes_each_room_that_is_entered_until_it_falls_off) {
    Game *game = SCENE(TWO_ROOMS("#....@',,,'....c#"));
    fit(game, KIND_BELL_PEG, KIND_WHETSTONE, 4, 2);
    CHECK_INT(take(4, 2, 0), ACCEPTED);
    CHECK_INT(status_turns(&game->view.statuses, KIND_BELLED), 119);
    scene_play("lllll");
    CHECK_INT(scene_monster(KIND_CRUMBLER)->mood, MOOD_ASLEEP);
    scene_play("l");
    CHECK_INT(scene_monster(KIND_CRUMBLER)->mood, MOOD_HUNTING);
}

TEST(a_freed_hound_fights_the_hunters_and_they_fight_it) {
    Game *game = SCENE(HALL("#@......L.#"));
    fit(game, KIND_HOUND_CAGE, KIND_NONE, 2, 2);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    wait_for(3);
    CHECK_INT(scene_monster(KIND_LATCH_CLERK)->mood, MOOD_ASLEEP);
    scene_rouse();
    wait_for(6);
    CHECK(scene_damage(KIND_BOND_HOUND, KIND_LATCH_CLERK) > 0);
    CHECK(scene_damage(KIND_LATCH_CLERK, KIND_BOND_HOUND) > 0);
    CHECK_INT(scene_damage(KIND_BOND_HOUND, KIND_PLAYER), 0);
}

TEST(an_ally_is_no_enemy_gives_way_and_turns_when_it_said_it_would) {
    Game *game = SCENE("#######", "#@...>#", "#######");
    fit(game, KIND_HOUND_CAGE, KIND_NONE, 2, 1);
    CHECK_INT(take(2, 1, 0), ACCEPTED);
    CHECK(game->view.ally_count == 1 && game->view.sighting_count == 0);
    CHECK_INT(preview_of_waiting(&game->view).harm, 0);
    CHECK_INT(scene_act(COMMAND_STRIKE, 2, 1), REFUSED_NO_TARGET);
    scene_play("l");
    CHECK_AT(game->view.at, 2, 1);
    CHECK_AT(scene_monster(KIND_BOND_HOUND)->at, 1, 1);
    CHECK(actor_at(game, (Point){1, 1}) && actor_at(game, (Point){2, 1}));
    game_free(reloaded(game));
    wait_for(118);
    CHECK_INT(game->view.ally_count, 1);
    wait_for(1);
    CHECK(game->view.ally_count == 0 && game->view.sighting_count == 1);
    wait_for(3);
    CHECK(scene_damage(KIND_BOND_HOUND, KIND_PLAYER) > 0);
}

TEST(sweeps_and_shots_pass_an_ally_by) {
    Game *game = SCENE("#########", "#@..L..>#", "#########");
    fit(game, KIND_HOUND_CAGE, KIND_NONE, 2, 1);
    CHECK_INT(take(2, 1, 0), ACCEPTED);
    scene_give(KIND_ELBOW_SLING);
    CHECK_INT(scene_act(COMMAND_STRIKE, 4, 1), ACCEPTED);
    CHECK(scene_damage(KIND_PLAYER, KIND_LATCH_CLERK) > 0);
    scene_give(KIND_THRESHING_CHAIN);
    scene_play("ll");
    const Point clerk = scene_monster(KIND_LATCH_CLERK)->at;
    CHECK_INT(scene_act(COMMAND_STRIKE, clerk.x, clerk.y), ACCEPTED);
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_BOND_HOUND), 0);
}

TEST(the_seep_opens_the_float_safe_on_the_turn_shown_and_ruins_any_other) {
    Game *game = SCENE_AT(2, TWO_ROOMS("#@....+,,,+.....#"));
    game->seep_turns = 7;
    fit(game, KIND_FLOAT_SAFE, KIND_WHETSTONE, 2, 2);
    fit(game, KIND_BELL_PEG, KIND_POULTICE, 4, 2);
    CHECK_HAS(price(game, 0), "in 7 turns");
    CHECK_INT(take(2, 2, 0), REFUSED_SHUT);
    wait_for(6);
    CHECK_INT(game->view.terms_count, 2);
    wait_for(1);
    CHECK(!scene_spot(4, 2).fixture && !scene_spot(4, 2).item.kind);
    scene_play("l");
    CHECK_INT(game->hero.whetstones, 1);
}

TEST(the_watch_clock_opens_for_a_whole_loop_and_not_for_going_to_and_fro) {
    static Events events;
    Game *game = SCENE(LOOP("#....@',,,'.....#"));
    fit(game, KIND_WATCH_CLOCK, KIND_WHETSTONE, 1, 1);
    scene_play(".llllllhhhhhhllllllllnhjjjjhhhhhhhhhhk");
    scene_play("j");
    CHECK_INT(game->view.terms_count, 1);
    Game *copy = reloaded(game);
    for (int32_t i = 0; i < 4; i++) {
        CHECK_INT(copy->view.terms_count, 1);
        game_apply(copy, (Command){.type = COMMAND_MOVE, .direction = NORTH}, &events);
    }
    CHECK_INT(copy->view.terms_count, 0);
    CHECK(view_would_take(&copy->view, (Point){1, 1}));
    game_free(copy);
}

TEST(the_keeper_walks_under_his_keystone_and_its_fall_opens_the_coffer) {
    Game *game = SCENE(LOOP("#....@A,,,'.....#"));
    Actor *keeper = monster_add(game, KIND_COFFER_KEEPER, (Point){12, 2}, MOOD_WANDERING);
    fit(game, KIND_KEEPERS_COFFER, KIND_WHETSTONE, 1, 1);
    CHECK_HAS(price(game, 0), "kill the coffer keeper (36 HP, 13 damage a hit)");
    scene_play("khhh");
    for (int32_t turn = 0; !point_equal(keeper->at, (Point){7, 2}); turn++) {
        CHECK(turn < 100);
        scene_play(".");
    }
    scene_play("lll");
    CHECK_INT(scene_act(COMMAND_PULL, 6, 2), ACCEPTED);
    CHECK(view_would_take(&game->view, (Point){1, 1}));
}

TEST(the_still_fills_when_it_says_and_no_further) {
    Game *game = SCENE(HALL("#@........#"));
    fit(game, KIND_SLOW_STILL, KIND_POULTICE, 2, 2);
    wait_for(39);
    CHECK_HAS(price(game, 0), "makes one more in 1 turn,");
    game_free(reloaded(game));
    CHECK_INT(game->view.terms[0].gain.count, 1);
    wait_for(1);
    CHECK_INT(game->view.terms[0].gain.count, 2);
    wait_for(100);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    CHECK_INT(held(game, KIND_POULTICE), 3);
}

TEST(the_font_shocks_for_what_a_preview_says_unless_it_is_drained) {
    for (int32_t way = 0; way < 3; way++) {
        Game *game = SCENE(TWO_ROOMS("#~~~@.',,,'.....#"));
        fit(game, KIND_LIVE_FONT, KIND_WHETSTONE, 3, 2);
        fit(game, KIND_STOPCOCK, KIND_NONE, 12, 2);
        if (way == 1)
            scene_give(KIND_OILSKIN);
        if (way == 2) {
            scene_play("lllllll");
            CHECK_INT(take(12, 2, 0), ACCEPTED);
            scene_play("hhhhhhh");
        }
        const int32_t shocks[] = {12, 6, 0};
        const Command command = wager_command(&game->view.terms[0]);
        scene_set_health(12, 20);
        CHECK_INT(game->view.terms[0].cost, shocks[way]);
        CHECK_INT(preview_of(&game->view, command).dies, way == 0);
        scene_set_health(19, 20);
        CHECK_INT(scene_apply(command), ACCEPTED);
        CHECK_INT(game->view.health, 19 - shocks[way]);
        CHECK(!scene_spot(12, 2).fixture);
    }
}

TEST(the_winch_bridges_the_pit) {
    Game *game = SCENE(TWO_ROOMS("#.....',,,'@....#"));
    for (int32_t i = 0; i < 9; i++)
        scene_put(KIND_PIT, 2 + i % 3, 1 + i / 3);
    fit(game, KIND_ISLAND_MOULD, KIND_WHETSTONE, 3, 2);
    fit(game, KIND_BRIDGE_WINCH, KIND_NONE, 12, 2);
    CHECK_HAS(price(game, 0), "find the bridge winch");
    CHECK_INT(take(12, 2, 0), ACCEPTED);
    scene_play("hhhhhhh");
    CHECK_INT(take(3, 2, 0), ACCEPTED);
    CHECK_INT(game->hero.whetstones, 1);
}

TEST(the_forge_moves_a_trait_and_melts_the_piece_that_had_it) {
    Game *game = SCENE(HALL("#@........#"));
    fit(game, KIND_FORGE, KIND_NONE, 2, 2);
    scene_give(KIND_BOATHOOK);
    CHECK_INT(take(2, 2, 0), REFUSED_CANNOT_PAY);
    game->hero.pack[1] = one_of(KIND_AWL);
    game->hero.pack[3] = (Item){KIND_TROWEL, KIND_SHOVING, 1};
    game->hero.pack[4] = one_of(KIND_ELBOW_SLING);
    game_refresh(game);
    CHECK_INT(game->view.terms_count, 2);
    CHECK_HAS(price(game, 1), "your shoving trowel is destroyed");
    CHECK_INT(take(2, 2, 1), ACCEPTED);
    CHECK_TEXT(item_name(game->hero.weapon).text, "sly boathook");
    CHECK(held(game, KIND_AWL) == 0 && held(game, KIND_TROWEL) == 1);
}

TEST(the_pawnbroker_deals_once_either_way_and_never_in_what_is_owned) {
    for (int32_t sells = 0; sells < 2; sells++) {
        Game *game = SCENE(HALL("#@........#"));
        scene_give(KIND_CORK_SOLES);
        fit(game, KIND_PAWNBROKER, KIND_CORK_SOLES, 2, 2);
        const Kind relic = game->view.terms[0].gain.kind;
        CHECK(category_of(relic) == CATEGORY_RELIC && relic != KIND_CORK_SOLES);
        scene_set_health(13, 13);
        CHECK_INT(take(2, 2, 0), REFUSED_CANNOT_PAY);
        scene_set_health(18, 20);
        CHECK_INT(scene_apply(wager_command(&game->view.terms[sells])), ACCEPTED);
        CHECK_INT(game->view.max_health, sells ? 26 : 14);
        CHECK_INT(game->view.health, sells ? 24 : 14);
        CHECK_INT(hero_owns(&game->hero, relic), !sells);
        CHECK_INT(hero_owns(&game->hero, KIND_CORK_SOLES), !sells);
        CHECK(game->view.terms_count == 0 && !scene_spot(2, 2).item.kind);
    }
}

TEST(the_scale_takes_worn_armour_but_not_in_a_fight) {
    Game *game = SCENE(HALL("#@.......c#"));
    fit(game, KIND_TITHE_SCALES, KIND_WHETSTONE, 2, 2);
    CHECK_INT(take(2, 2, 0), REFUSED_CANNOT_PAY);
    scene_give(KIND_FELT_COAT);
    scene_rouse();
    CHECK_INT(take(2, 2, 0), REFUSED_IN_FIGHT);
    scene_monster(KIND_CRUMBLER)->mood = MOOD_ASLEEP;
    game_refresh(game);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    CHECK(!game->hero.armour.kind && game->hero.whetstones == 1);
}

TEST(the_cot_heals_for_sixty_turns_of_the_seeps_clock) {
    Game *game = SCENE_AT(2, TWO_ROOMS("#@....+,,,+.....#"));
    game->seep_turns = 60;
    fit(game, KIND_PORTERS_COT, KIND_NONE, 2, 2);
    CHECK_INT(take(2, 2, 0), REFUSED_TOO_LATE);
    game->seep_turns = 100;
    scene_set_health(3, 20);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    CHECK(game->view.health == 20 && game->seep_turns == 40);
}

TEST(a_prize_that_does_not_fit_in_the_pack_is_left_lying) {
    Game *game = SCENE(HALL("#@........#"));
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        game->hero.pack[i] = one_of(KIND_AWL);
    fit(game, KIND_OFFERING_PLINTH, KIND_POULTICE, 2, 2);
    CHECK_INT(take(2, 2, 0), ACCEPTED);
    CHECK(scene_event(EVENT_PACK_FULL) && scene_known(2, 2).item.kind == KIND_POULTICE);
}

TEST(the_careful_bot_takes_a_wager_that_it_can_afford_and_leaves_one_that_it_cannot) {
    for (int32_t health = 14; health <= 40; health += 26) {
        Game *game = SCENE(HALL("#@....~~~.#"));
        scene_set_health(health, 40);
        fit(game, KIND_LIVE_FONT, KIND_WHETSTONE, 7, 2);
        Bot *bot = bot_new(POLICY_CAREFUL);
        for (int32_t turn = 0; game->level.depth == 1; turn++) {
            CHECK(turn < 40);
            CHECK_INT(scene_apply(bot_choose(bot, &game->view)), ACCEPTED);
        }
        bot_free(bot);
        CHECK_INT(game->hero.whetstones, health == 40);
    }
}

static bool is_under_keystone(const Game *game, const Actor *monster) {
    const int32_t corridor = corridor_at(game, monster->at);
    return corridor_can_fall(game, corridor) &&
           spot_has_keystone(spot_at(game, corridor_cells(game, corridor)[0]));
}

TEST(every_keeper_of_a_real_level_comes_under_a_keystone) {
    static Events events;
    Game *game = game_start(&(Seed){0}, (Start){0}, &events);
    for (int32_t i = 0, keepers = 0; keepers < test_cases(25, 1000); i++) {
        game->seed.value = (uint64_t)i;
        CHECK(enter_level(game, level_id((uint64_t)i, 3 + i % 10, i / 10 % 2), &(Failure){0}));
        Actor *keeper = NULL;
        EACH_MONSTER(monster, game) {
            if (monster->kind == KIND_COFFER_KEEPER)
                keeper = monster;
            else
                *monster = (Actor){0};
        }
        game_restore(game);
        *flags_at(game, player_at(game)) &= (uint8_t)~CELL_OCCUPIED; /* as if they had moved on */
        keepers += keeper != NULL;
        for (int32_t turn = 0; keeper && !is_under_keystone(game, keeper); turn++) {
            CHECK_THAT(turn < 400 && keeper->kind, "seed %d, depth %d", i, game->level.depth);
            game->turn++;
            status_set(&keeper->statuses, KIND_DISTRACTED, 2);
            monster_turn(game, keeper);
        }
    }
    game_free(game);
}
