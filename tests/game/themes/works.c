/* The chandler, the suet and the stove. The other monsters of the Works are in ../monsters.c. */
#include "game/preview.h"
#include "game/rules/ground/fire.h"
#include "open_floor.h"

TEST(a_stove_lights_the_grease_beside_it_and_spares_one_on_bare_floor) {
    SCENE(FLOOR("#.@.;;;.....#"));
    scene_put(KIND_STOVE, 3, 3);
    CHECK_INT(scene_act(COMMAND_TIP, 3, 3), ACCEPTED);
    scene_play("....");
    CHECK_INT(scene_spot(6, 3).cover, KIND_NONE);
    CHECK_INT(scene_damage(KIND_FIRE, KIND_PLAYER), 0);
}

TEST(a_chandler_roots_the_player_in_a_slick_that_burns_only_him) {
    for (int32_t lights = 0; lights < 2; lights++) {
        Game *game = SCENE(FLOOR("#..@........#"));
        scene_put(KIND_STOVE, 3, 2);
        const Actor *chandler = scene_hunter(KIND_CHANDLER, 4, 3);
        scene_play("..");
        CHECK(view_has(&game->view, TAG_ROOTED) && scene_spot(4, 3).cover == KIND_GREASE);
        cover_with(game, KIND_GREASE, game->view.at);
        if (lights)
            CHECK_INT(scene_act(COMMAND_TIP, 3, 2), ACCEPTED);
        scene_play("....");
        CHECK_INT(scene_damage(KIND_FIRE, KIND_PLAYER), 0);
        CHECK_INT(chandler->health < kind_info(KIND_CHANDLER)->health / 2, lights);
    }
}

TEST(a_preview_does_not_count_on_wax_that_is_about_to_run_out) {
    for (int32_t turns = 1; turns <= 2; turns++) {
        Game *game = SCENE(FLOOR("#..@........#"));
        status_set(&game->actors[PLAYER].statuses, KIND_WAXED, 1 + turns);
        ignite(game, game->view.at);
        scene_play(".");
        CHECK_INT(preview_of_waiting(&game->view).harm > 0, turns == 1);
    }
}

TEST(a_suet_outlasts_four_blows_but_not_a_fire_on_its_trail) {
    for (int32_t lights = 0; lights < 2; lights++) {
        Game *game = SCENE(FLOOR("#..@........#"));
        scene_put(KIND_STOVE, 4, 2);
        scene_hunter(KIND_SUET, 8, 3);
        while (point_distance(scene_monster(KIND_SUET)->at, game->view.at) > 1)
            scene_play(".");
        const Point at = scene_monster(KIND_SUET)->at;
        for (int32_t i = 0; i < 4 && scene_monster(KIND_SUET); i++)
            if (lights && i == 0)
                CHECK_INT(scene_act(COMMAND_TIP, 4, 2), ACCEPTED);
            else
                CHECK_INT(scene_act(COMMAND_STRIKE, at.x, at.y), ACCEPTED);
        CHECK_INT(scene_monster(KIND_SUET) == NULL, lights);
    }
}
