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

TEST(a_stiffshirt_walks_round_water_if_it_can) {
    SCENE("#########", "#.~~~...#", "#@~~~I..#", "#......>#", "#########");
    scene_rouse();
    scene_play("....");
    CHECK_AT(scene_monster(KIND_STIFFSHIRT)->at, 2, 3);
    CHECK_INT(status_turns(&scene_monster(KIND_STIFFSHIRT)->statuses, KIND_LIMP), 0);
}

static Mood after_the_soaper(const char *way_to_the_door) {
    SCENE("#######   #####   #####", "#.~...#   #...#   #...#", "#.v@..+,,,+...+,,,+..M#",
          "#>....#   #...#   #...#", "#######   #####   #####");
    scene_monster(KIND_SOAPER)->health = 1;
    scene_play("h");
    scene_play(way_to_the_door);
    scene_play("llllll");
    return scene_monster(KIND_MANGLER)->mood;
}

TEST(a_soapers_powder_wakes_the_rooms_ahead_unless_it_is_washed_off) {
    CHECK_INT(after_the_soaper("ll"), MOOD_HUNTING);
    CHECK_INT(after_the_soaper("ynll"), MOOD_ASLEEP);
}

TEST(a_tipped_copper_shakes_off_hunters) {
    SCENE(HALL("#@...M....#"));
    scene_put(KIND_COPPER, 2, 2);
    scene_rouse();
    CHECK_INT(scene_act(COMMAND_TIP, 2, 2), ACCEPTED);
    CHECK_INT(scene_monster(KIND_MANGLER)->mood, MOOD_WANDERING);
}
