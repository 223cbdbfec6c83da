/* The Laundry's starch, soda and steam. Its older monsters are in ../monsters.c. */
#include "../maps.h"

/* Strikes east until the stiffshirt is dead, and counts the blows. */
static int32_t blows_to_kill(void) {
    int32_t blows = 0;
    for (; scene_monster(KIND_STIFFSHIRT); blows++)
        scene_play("l");
    return blows;
}

TEST(a_stiffshirt_is_tough_until_it_is_made_to_wade) {
    const Game *game = SCENE(HALL("#@I.......#"));
    scene_set_health(99, 99);
    scene_rouse();
    CHECK_INT(game->view.sightings[0].dealt, 2);
    const int32_t dry = blows_to_kill();

    game = SCENE("#########", "#.~.....#", "#@~..I..#", "#.~....>#", "#########");
    scene_set_health(99, 99);
    scene_rouse();
    scene_play("...");
    CHECK_INT(game->view.sightings[0].dealt, 3);
    CHECK_AT(scene_monster(KIND_STIFFSHIRT)->at, 2, 2);
    CHECK(blows_to_kill() < dry);
}

TEST(a_stiffshirt_that_sleeps_in_water_is_limp_too) {
    SCENE(HALL("#@......~.#"));
    scene_sleeper(KIND_STIFFSHIRT, 8, 2);
    scene_play(".");
    CHECK(status_turns(&scene_monster(KIND_STIFFSHIRT)->statuses, KIND_LIMP) > 0);
}

TEST(a_stiffshirt_walks_round_water_if_it_can) {
    SCENE("#########", "#.~~~...#", "#@~~~I..#", "#......>#", "#########");
    scene_rouse();
    scene_play("....");
    CHECK_AT(scene_monster(KIND_STIFFSHIRT)->at, 2, 3);
    CHECK_INT(status_turns(&scene_monster(KIND_STIFFSHIRT)->statuses, KIND_LIMP), 0);
}

TEST(a_soapers_soda_weakens_blows_until_it_is_washed_out) {
    const Game *game = SCENE(HALL("#~@v......#"));
    scene_give(KIND_FLAT_IRON);
    scene_rouse();
    scene_play(".");
    CHECK_INT(game->view.damage, 2);
    scene_play("h");
    CHECK_INT(game->view.damage, 5);
}

TEST(a_tipped_copper_shakes_off_hunters) {
    SCENE(HALL("#@...M....#"));
    scene_put(KIND_COPPER, 2, 2);
    scene_rouse();
    CHECK_INT(scene_act(COMMAND_TIP, 2, 2), ACCEPTED);
    CHECK_INT(scene_monster(KIND_MANGLER)->mood, MOOD_WANDERING);
}
