/* The question that each monster of the Ice House asks, and the answer to it. */
#include "../maps.h"

#include "game/rules/world.h"

TEST(a_blockhead_led_over_ice_arrives_worn_down) {
    Game *game = SCENE("###########", "#@......D>#", "###########");
    scene_rouse();
    scene_play("..........");
    CHECK_INT(game->actors[1].health, game->actors[1].max_health);

    game = SCENE("###########", "#@.\\\\\\\\.D>#", "###########");
    scene_rouse();
    scene_play("....");
    CHECK_AT(game->actors[1].at, 2, 1);
    CHECK_INT(game->actors[1].max_health - game->actors[1].health, 16);
}

TEST(a_sleeter_hits_one_who_walks_at_it_and_not_one_who_slides) {
    SCENE(HALL("#@.....l..#"));
    scene_rouse();
    scene_play(".u");
    CHECK(scene_damage(KIND_SLEETER, KIND_PLAYER) > 0);

    const Game *game = SCENE(HALL("#@\\\\\\\\.l..#"));
    scene_rouse();
    scene_play(".l");
    CHECK_INT(scene_damage(KIND_SLEETER, KIND_PLAYER), 0);
    CHECK_INT(point_distance(game->view.at, scene_monster(KIND_SLEETER)->at), 1);
}

TEST(a_glazier_hurts_only_one_who_flinches_and_leaves_ice) {
    SCENE(HALL("#..@...N..#"));
    scene_rouse();
    scene_play(".k");
    CHECK(scene_damage(KIND_GLAZIER, KIND_PLAYER) > 0);

    SCENE(HALL("#.M@...N..#"));
    scene_rouse();
    scene_play("..");
    CHECK_INT(scene_damage(KIND_GLAZIER, KIND_PLAYER), 0);
    CHECK(scene_damage(KIND_GLAZIER, KIND_MANGLER) > 0);
    CHECK_INT(scene_spot(4, 2).cover, KIND_ICE);
    CHECK_INT(scene_spot(3, 2).cover, KIND_NONE);
}

static int32_t chill_taken(const char *moves) {
    SCENE(HALL("#.@e......#"));
    scene_set_health(99, 99);
    scene_rouse();
    scene_play(moves);
    return scene_damage(KIND_FROSTBITE, KIND_PLAYER);
}

TEST(a_chilblains_chill_lasts_until_a_step) {
    CHECK(chill_taken(".....") >= 4);
    CHECK_INT(chill_taken(".k..."), 0);
}

TEST(a_frozen_ox_gives_ten_turns_and_then_gores) {
    SCENE(TWO_ROOMS("#....@',,,'.....#"));
    scene_hunter(KIND_FROZEN_OX, 4, 2);
    scene_play("...........");
    CHECK_INT(scene_damage(KIND_FROZEN_OX, KIND_PLAYER), 0);
    scene_play(".");
    CHECK(scene_damage(KIND_FROZEN_OX, KIND_PLAYER) > 0);
}

TEST(a_frozen_ox_that_is_left_stays_in_its_room_and_freezes_again) {
    SCENE(TWO_ROOMS("#....@',,,'.....#"));
    const Actor *ox = scene_hunter(KIND_FROZEN_OX, 4, 2);
    scene_play("........llllllk");
    for (int32_t i = 0; i < 40; i++)
        scene_play(".");
    CHECK_INT(scene_damage(KIND_FROZEN_OX, KIND_PLAYER), 0);
    CHECK_INT(ox->mood, MOOD_ASLEEP);
    CHECK(ox->at.x <= 5);
    scene_rouse();
    scene_play(".");
    CHECK(status_turns(&ox->statuses, KIND_THAWING) > 0);
}

TEST(a_curler_bowls_a_friend_into_the_player_or_else_the_wall) {
    SCENE(HALL("#.@....D..#"));
    scene_hunter(KIND_CURLER, 8, 1);
    scene_play("..");
    CHECK(scene_damage(KIND_CURLER, KIND_PLAYER) > 0);
    CHECK_AT(scene_monster(KIND_BLOCKHEAD)->at, 3, 2);

    SCENE(HALL("#.@....D..#"));
    scene_hunter(KIND_CURLER, 8, 1);
    scene_play(".k");
    CHECK_INT(scene_damage(KIND_CURLER, KIND_PLAYER), 0);
    CHECK(scene_damage(KIND_CURLER, KIND_BLOCKHEAD) > 0);
    CHECK_AT(scene_monster(KIND_BLOCKHEAD)->at, 1, 2);
}

TEST(a_curler_with_no_friend_goes_itself) {
    SCENE(HALL("#.@.......#"));
    const Actor *curler = scene_hunter(KIND_CURLER, 7, 2);
    scene_play(".k");
    CHECK_AT(curler->at, 1, 2);
    CHECK(curler->health < curler->max_health);
}

TEST(a_block_ices_the_floor_and_salt_melts_it) {
    SCENE(HALL("#.@.~.....#"));
    scene_put(KIND_ICE_BLOCK, 3, 2);
    scene_put(KIND_SALT_BIN, 2, 1);
    CHECK_INT(scene_act(COMMAND_TIP, 3, 2), ACCEPTED);
    CHECK(scene_spot(4, 2).cover == KIND_ICE && scene_spot(5, 2).cover == KIND_ICE);
    CHECK_INT(scene_act(COMMAND_TIP, 2, 1), ACCEPTED);
    CHECK_INT(scene_spot(5, 2).cover, KIND_WATER);
}
