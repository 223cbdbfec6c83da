/* What each trade's verb does in a fight, and how the dungeon's harm keeps up with depth. */
#include "maps.h"

static Game *as(Kind trade, Game *game) {
    game->hero.trade = trade;
    game->hero.verb_uses = 2;
    scene_set_health(90, 90);
    game_refresh(game);
    return game;
}

static Actor *stout(Actor *monster) {
    monster->health = monster->max_health = 100;
    return monster;
}

TEST(a_mason_drops_the_roof_by_a_wall_and_spares_the_open_floor_and_the_player) {
    Game *game = as(KIND_MASON, SCENE(HALL("#@........#")));
    const Actor *by_wall = stout(scene_sleeper(KIND_SOT, 3, 1));
    const Actor *in_open = stout(scene_sleeper(KIND_SOT, 4, 2));
    const Actor *far_off = stout(scene_sleeper(KIND_SOT, 7, 1));
    game_refresh(game);
    CHECK_INT(scene_trade(4, 2), REFUSED_IN_THE_OPEN);
    CHECK_INT(scene_trade(3, 1), ACCEPTED);
    CHECK_INT(by_wall->health, 94);
    CHECK_INT(in_open->health, 100);
    CHECK_INT(far_off->health, 100);
    CHECK_INT(scene_damage(KIND_MASONRY, KIND_PLAYER), 0);
}

TEST(a_mason_fells_a_whole_loop_corridor_but_never_the_only_way) {
    as(KIND_MASON, SCENE(LOOP("#...@.',,,'.....#")));
    scene_hunter(KIND_MANGLER, 8, 2);
    CHECK_INT(scene_trade(8, 2), ACCEPTED);
    CHECK(!scene_monster(KIND_MANGLER));
    CHECK_INT(scene_spot(10, 2).ground, GROUND_RUBBLE);

    as(KIND_MASON, SCENE(TWO_ROOMS("#...@.',,,'.....#")));
    const Actor *mangler = scene_hunter(KIND_MANGLER, 8, 2);
    CHECK_INT(scene_trade(8, 2), ACCEPTED);
    CHECK_INT(mangler->max_health - mangler->health, 6);
    CHECK_INT(scene_spot(8, 2).ground, GROUND_CORRIDOR);
}

TEST(a_sappers_trench_hurts_and_holds_all_in_its_line) {
    Game *game = as(KIND_SAPPER, SCENE(HALL("#@........#")));
    const Actor *near = stout(scene_hunter(KIND_SOT, 3, 2));
    const Actor *behind = stout(scene_hunter(KIND_SOT, 7, 2));
    const Actor *aside = stout(scene_hunter(KIND_SOT, 7, 1));
    game_refresh(game);
    CHECK_INT(scene_trade(3, 2), ACCEPTED);
    scene_play(".");
    CHECK(near->health == 95 && behind->health == 95 && aside->health == 100);
    CHECK_AT(near->at, 3, 2);
    CHECK_AT(behind->at, 7, 2);
}

TEST(a_tally_stick_gives_nothing_back_for_the_trades_own_kill) {
    Game *game = as(KIND_SAPPER, SCENE(HALL("#@........#")));
    scene_give(KIND_TALLY_STICK);
    scene_hunter(KIND_SOT, 4, 2)->health = 1;
    const int32_t uses = game->hero.verb_uses;
    CHECK_INT(scene_trade(4, 2), ACCEPTED);
    CHECK(!scene_monster(KIND_SOT));
    CHECK_INT(game->hero.verb_uses, uses - 1);
}

TEST(a_thief_leaves_a_monster_to_take_the_blows_and_then_surprises_it) {
    Game *game = as(KIND_THIEF, SCENE_AT(4, HALL("#...@.....#")));
    Actor *dupe = stout(scene_hunter(KIND_STIFFSHIRT, 5, 2));
    scene_hunter(KIND_SOPLING, 3, 2);
    scene_hunter(KIND_SOPLING, 4, 1);
    dupe->statuses = (Statuses){2, {{KIND_LIMP, 9}, {KIND_WARY, 1}}};
    game_refresh(game);
    CHECK_INT(scene_trade(5, 2), ACCEPTED);
    CHECK_AT(game->view.at, 5, 2);
    CHECK_INT(game->view.health, 90);
    CHECK_INT(dupe->health, 100 - 10 - 2 * 8);
    scene_play("h");
    CHECK(scene_event(EVENT_AMBUSH));
}

TEST(a_lamplighter_dazzles_a_room_by_snuffing_it_and_by_lighting_it) {
    Game *game = as(KIND_LAMPLIGHTER, SCENE(HALL("#@........#")));
    scene_hunter(KIND_MANGLER, 2, 2);
    for (int32_t use = 0; use < 2; use++) {
        CHECK_INT(scene_trade(1, 2), ACCEPTED);
        CHECK_INT(scene_spot(5, 2).light > 0, use);
        scene_play("..");
        CHECK_INT(game->view.health, 90);
    }
    CHECK_INT(game->hero.pack[0].count, 2);
    scene_play(".");
    CHECK(game->view.health < 90);
}

TEST(the_dungeon_hurts_monsters_more_in_each_act_and_the_player_no_more) {
    static const int32_t times[] = {1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4};
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
        Game *game = as(KIND_MASON, SCENE_AT(depth, HALL("#@........#")));
        stout(scene_sleeper(KIND_SOT, 2, 2));
        scene_give(KIND_SPARK_COIL);
        scene_give(KIND_BRICKBAT);
        CHECK_INT(scene_use(KIND_BRICKBAT, 2, 2), ACCEPTED);
        CHECK_INT(scene_damage(KIND_PLAYER, KIND_SOT), 2 * 5);
        CHECK_INT(scene_use(KIND_SPARK_COIL, 2, 2), ACCEPTED);
        CHECK_INT(scene_damage(KIND_SPARK_COIL, KIND_SOT), 8 * times[depth - 1]);
        CHECK_INT(scene_damage(KIND_SPARK_COIL, KIND_PLAYER), 8);
        CHECK_INT(game->level.depth, depth);
    }
}

TEST(two_kills_by_the_dungeon_in_a_turn_give_a_use_back_and_one_does_not) {
    for (int32_t crumblers = 1; crumblers <= 2; crumblers++) {
        Game *game = as(KIND_SAPPER, SCENE(HALL("#@........#")));
        for (int32_t i = 0; i < crumblers; i++)
            scene_sleeper(KIND_CRUMBLER, 4 + i, 2);
        game_refresh(game);
        CHECK_INT(scene_trade(4, 2), ACCEPTED);
        CHECK_INT(game->hero.verb_uses, crumblers);
    }
}

TEST(a_monster_is_surprised_once_whatever_puts_it_back_to_sleep) {
    Game *game = as(KIND_MASON, SCENE(HALL("#@........#")));
    const Actor *sot = stout(scene_sleeper(KIND_SOT, 2, 2));
    scene_give(KIND_SPORE_POUCH);
    game_refresh(game);
    scene_play("l");
    CHECK_INT(sot->health, 100 - 2 * 3);
    CHECK_INT(scene_use(KIND_SPORE_POUCH, 3, 2), ACCEPTED);
    CHECK_INT(sot->mood, MOOD_ASLEEP);
    scene_play("l");
    CHECK_INT(sot->health, 100 - 3 * 3);
}
