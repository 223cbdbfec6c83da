/* Trades and their kits, ranks, the choice of upgrades, and stealth. */
#include "game/earshot.h"
#include "game/level/descent.h"
#include "game/rules/ground/seep.h"
#include "game/rules/noise.h"
#include "game/trade.h"
#include "maps.h"

#include <string.h>

static Events events;

static Game *as(Kind trade, Game *game) {
    game->hero.trade = trade;
    game->hero.verb_uses = 2;
    game_refresh(game);
    return game;
}

TEST(a_verb_runs_out_and_the_stairs_restore_it) {
    Game *game = as(KIND_MASON, SCENE(LOOP("#....@+,,,+.....#")));
    game->hero.verb_uses = 0;
    CHECK(scene_trade(6, 2) != ACCEPTED);
    descend(game);
    CHECK_INT(game->hero.verb_uses, 2);
}

TEST(a_thief_sees_through_a_shut_door_and_slips_through_it_unfollowed) {
    Game *game = as(KIND_MASON, SCENE("########## #####", "#.H.....@+,+..>#", "########## #####"));
    CHECK_INT(scene_known(10, 1).ground, GROUND_UNKNOWN);
    as(KIND_THIEF, game);
    CHECK_INT(scene_known(10, 1).ground, GROUND_CORRIDOR);
    scene_rouse();
    CHECK_INT(scene_trade(9, 1), ACCEPTED);
    CHECK_AT(game->view.at, 10, 1);
    CHECK_INT(scene_spot(9, 1).ground, GROUND_DOOR_SHUT);
    CHECK(game->actors[PLAYER + 1].mood != MOOD_HUNTING);
}

TEST(a_thief_senses_a_monster_beyond_a_door_without_being_seen) {
    Game *game = as(KIND_THIEF, SCENE(TWO_ROOMS("#....@+,,,+..H..#")));
    scene_play("llll");
    CHECK(game->view.sighting_count == 1 && game->view.sightings[0].sensed);
    CHECK_INT(game->view.sightings[0].mood, MOOD_ASLEEP);
}

TEST(a_lamplighter_darkens_the_room_loses_its_hunters_and_keeps_the_flame_for_one_level) {
    Game *game = as(KIND_LAMPLIGHTER, SCENE(HALL("#@.......H#")));
    scene_rouse();
    CHECK_INT(scene_trade(1, 2), ACCEPTED);
    CHECK_INT(scene_spot(5, 2).light, 0);
    CHECK(game->actors[PLAYER + 1].mood != MOOD_HUNTING);
    CHECK_INT(game->view.sighting_count, 1);
    CHECK_INT(game->hero.pack[0].kind, KIND_LAMP_FLAME);

    descend(game);
    CHECK_INT(game->hero.pack[0].kind, KIND_NONE);
}

static Point find_item(const Game *game, Kind kind) {
    for (int32_t i = 0; i < size_area(game->size); i++)
        if (grid_get(&game->spots, i).item.kind == kind)
            return grid_point(game->size, i);
    return NOWHERE;
}

static void stand_at(Game *game, Point at) {
    game->actors[PLAYER].at = at;
    game_restore(game);
}

TEST(taking_a_kit_is_free_and_gives_what_starting_with_it_does) {
    for (int32_t i = 0; i < test_cases(60, 6000); i++) {
        const Seed seed = {.value = (uint64_t)i};
        Game *game = game_start(&seed, (Start){.trade = i % TRADE_COUNT}, &events);
        for (int32_t step = 1; step <= TRADE_COUNT; step++) {
            const int32_t trade = (i + step) % TRADE_COUNT;
            const Point kit = find_item(game, trade_kit(trade_kind(trade)));
            CHECK_THAT(room_at(game, kit) == room_at(game, game->layout.start), "seed %d", i);
            stand_at(game, kit);
            CHECK_INT(game_apply(game, (Command){.type = COMMAND_TAKE, .target = kit}, &events),
                      ACCEPTED);
            Game *born = game_start(&seed, (Start){.trade = trade}, &events);
            const Hero *hero = &game->hero, *same = &born->view.hero;
            CHECK(hero->trade == same->trade && hero->weapon.kind == same->weapon.kind);
            CHECK(memcmp(hero->pack, same->pack, sizeof hero->pack) == 0);
            game_free(born);
        }
        stand_at(game, game->layout.exit);
        game_apply(game, (Command){.type = COMMAND_WAIT}, &events);
        for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
            CHECK(point_equal(find_item(game, trade_kit(trade_kind(trade))), NOWHERE));
        game_free(game);
    }
}

static Refusal take_kit(Game *game, Kind trade) {
    const Point kit = find_item(game, trade_kit(trade));
    stand_at(game, kit);
    return game_apply(game, (Command){.type = COMMAND_TAKE, .target = kit}, &events);
}

TEST(a_spent_use_of_the_trade_stays_spent_through_any_change_of_kit) {
    Game *game = game_start(&(Seed){0}, (Start){.trade = trade_number(KIND_LAMPLIGHTER)}, &events);
    CHECK_INT(game_apply(game, (Command){.type = COMMAND_USE, .slot = VERB_SLOT}, &events),
              ACCEPTED);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        CHECK_INT(take_kit(game, trade_kind(trade)), ACCEPTED);
        CHECK_INT(game->hero.verb_uses, kind_info(trade_kind(trade))->uses - 1);
    }
    game_free(game);
}

TEST(a_kit_cannot_be_changed_once_an_item_of_it_is_used_up) {
    Game *game = game_start(&(Seed){0}, (Start){.trade = trade_number(KIND_THIEF)}, &events);
    CHECK_INT(game->hero.pack[1].kind, KIND_SOOT_BAG);
    const Command throw = {.type = COMMAND_USE, .slot = 1, .target = game->view.at};
    CHECK_INT(game_apply(game, throw, &events), ACCEPTED);
    CHECK_INT(take_kit(game, KIND_MASON), REFUSED_KIT_SPENT);
    game_free(game);
}

TEST(changing_kits_takes_back_what_was_dropped_and_leaves_what_was_found) {
    Game *game = game_start(&(Seed){0}, (Start){0}, &events);
    CHECK(game->hero.pack[0].kind == KIND_POULTICE && game->hero.pack[1].kind == KIND_BRICKBAT);
    game->hero.pack[0].count++;
    CHECK_INT(game_apply(game, (Command){.type = COMMAND_DROP, .slot = 1}, &events), ACCEPTED);
    const Point dropped = game->view.at;
    CHECK_INT(spot_at(game, dropped).item.kind, KIND_BRICKBAT);
    CHECK_INT(take_kit(game, KIND_THIEF), ACCEPTED);
    CHECK_INT(spot_at(game, dropped).item.kind, KIND_NONE);
    CHECK_INT(game->hero.pack[0].count, 2);
    game_free(game);
}

TEST(a_run_with_a_fixed_trade_has_no_other_kits) {
    Game *game = game_start(&(Seed){0}, (Start){.trade_is_fixed = true}, &events);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
        CHECK(point_equal(find_item(game, trade_kit(trade_kind(trade))), NOWHERE));
    game_free(game);
}

static Game *at_depth_two(uint64_t seed, int32_t rank) {
    Game *game = game_start(&(Seed){.value = seed}, (Start){.rank = rank}, &events);
    game->actors[PLAYER].max_health = 120;
    game->actors[PLAYER].health = 1;
    game->hero.verb_uses = 0;
    stand_at(game, game->layout.exit);
    game_apply(game, (Command){.type = COMMAND_DESCEND}, &events);
    return game;
}

static int32_t elites(Game *game) {
    int32_t count = 0;
    EACH_MONSTER(monster, game) {
        count += monster->elite != KIND_NONE;
    }
    return count;
}

TEST(each_rank_adds_one_rule_and_keeps_those_before_it) {
    Game *first = at_depth_two(1, 0);
    for (int32_t rank = 1; rank <= LAST_RANK; rank++) {
        Game *game = at_depth_two(1, rank);
        CHECK(first->view.health == 41 && game->view.health == 19);
        CHECK(first->hero.verb_uses == 2 && game->hero.verb_uses == 1);
        CHECK_INT(game->seep_turns < first->view.seep_turns, rank >= 2);
        CHECK_INT(quiet_steps(first) - quiet_steps(game), rank >= 3);
        CHECK_INT(elites(game) > elites(first), rank >= 4);
        game_free(game);
    }
    game_free(first);
}

TEST(from_rank_three_a_silent_kill_wakes_the_room) {
    for (int32_t rank = 2; rank <= 3; rank++) {
        Game *game = SCENE(HALL("#@c......S#"));
        game->hero.rank = rank;
        scene_give(KIND_AWL);
        scene_play("l");
        CHECK(!scene_monster(KIND_CRUMBLER));
        CHECK_INT(scene_monster(KIND_SOT)->mood == MOOD_ASLEEP, rank == 2);
    }
}

TEST(at_the_last_rank_a_hunter_follows_into_every_level) {
    for (int32_t rank = LAST_RANK - 1; rank <= LAST_RANK; rank++) {
        Game *game = SCENE_AT(2, "#####          ######          #####",
                              "#@..+,,,,,,,,,,+....+,,,,,,,,,,+.>H#",
                              "#####          ######          #####");
        game->hero.rank = rank;
        for (int32_t turn = 0; turn < 50 && game->view.at.x < 32; turn++)
            scene_play("l");
        CHECK_INT(game->follower_came && game->actors[PLAYER + 2].mood == MOOD_HUNTING,
                  rank == LAST_RANK);
    }
}

TEST(from_rank_two_each_sting_of_the_seep_ruins_a_missile) {
    for (int32_t rank = 1; rank <= 2; rank++) {
        Game *game = SCENE_AT(2, HALL("#@........#"));
        game->hero.rank = rank;
        scene_give(KIND_BRICKBAT);
        scene_give(KIND_POULTICE);
        seep_flood(game, 0);
        scene_play("................");
        CHECK_INT(game->hero.pack[0].count, rank == 1);
        CHECK_INT(game->hero.pack[1].count, 1);
    }
}

TEST(a_sleeper_wakes_on_exactly_the_step_that_it_shows) {
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        Game *game = as(trade_kind(trade), SCENE(HALL("#@..H.....#")));
        const Sighting *sleeper = &game->view.sightings[0];
        scene_play("..........");
        for (int32_t left = sleeper->steps_to_wake; left > 0; left--) {
            CHECK(sleeper->mood == MOOD_ASLEEP && sleeper->steps_to_wake == left);
            scene_play(game->view.at.x == 1 ? "l" : "h");
        }
        CHECK_INT(sleeper->mood, MOOD_HUNTING);
    }
}

TEST(the_rooms_shown_as_hearing_a_noise_are_those_whose_sleepers_wake) {
    static const Kind weapons[] = {KIND_AWL, KIND_TROWEL, KIND_THRESHING_CHAIN, KIND_PAVING_RAMMER};
    bool counts[4] = {false};
    for (int32_t i = 0; i < COUNT_OF(weapons); i++) {
        Game *game = SCENE("###### ##### #####", "#@H..','.H.','.H>#", "###### ##### #####");
        scene_give(weapons[i]);
        const Command blow = {.type = COMMAND_STRIKE, .target = {2, 1}};
        const Earshot earshot = view_earshot(&game->view, blow);
        CHECK_INT(scene_apply(blow), ACCEPTED);
        for (int32_t room = 1; room < 3; room++)
            CHECK_INT(game->actors[PLAYER + 1 + room].mood != MOOD_ASLEEP, earshot.hears[room]);
        counts[earshot.rooms] = true;
    }
    CHECK(counts[0] && counts[1] && counts[2] && counts[3]);
}
