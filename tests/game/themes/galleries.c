/* The monsters of the Propped Galleries: each one's trick, and the answer to it. */
#include "game/rules/ground/knock.h"
#include "game/rules/ground/light.h"
#include "game/rules/noise.h"
#include "store/save.h"
#include "support/scene.h"

/* Two rooms that face each other through rock, and are joined only by way of a third. */
/* clang-format off */
#define WORKINGS(row) \
    "#########   #########", \
    "#.......#   #.......#", \
    row, \
    "#.......#   #.......#", \
    "###+#####   #####+###", \
    "   ,             ,   ", \
    "###+#############+###", \
    "#..................>#", \
    "#####################"

#define STALL(row) \
    "###############", \
    "#.............#", \
    "#.............#", \
    row, \
    "#.............#", \
    "#............>#", \
    "###############"
/* clang-format on */

TEST(a_hewer_sleeps_through_silence_and_digs_to_a_noise_that_no_door_lets_by) {
    Game *game = SCENE(WORKINGS("#..@....#   #.......#"));
    scene_sleeper(KIND_HEWER, 15, 2);
    const Actor *neighbour = scene_sleeper(KIND_STAMPER, 19, 1);
    scene_play("..........");
    CHECK_INT(game->layout.corridors.count, 2);
    make_noise(game, game->view.at, 1);
    scene_play("..................");
    CHECK(game->layout.corridors.count == 3 && !save_find_flaw(game));
    CHECK(scene_damage(KIND_HEWER, KIND_PLAYER) > 0 && neighbour->mood == MOOD_ASLEEP);
    CHECK_INT(scene_spot(3, 4).ground, GROUND_DOOR_SHUT);
}

TEST(a_tributer_digs_out_for_help_unless_the_player_is_between_him_and_the_wall) {
    for (int32_t blocks = 0; blocks < 2; blocks++) {
        Game *game = blocks ? SCENE(WORKINGS("#......@#   #.......#"))
                            : SCENE(WORKINGS("#@......#   #.......#"));
        scene_sleeper(KIND_TRIBUTER, 3, 2);
        scene_rouse();
        const Actor *help = scene_sleeper(KIND_STAMPER, 19, 1);
        scene_play("........");
        CHECK_INT(game->layout.corridors.count, blocks ? 2 : 3);
        CHECK_INT(help->mood, blocks ? MOOD_ASLEEP : MOOD_HUNTING);
    }
}

TEST(a_knocker_drops_its_roof_on_whoever_stays_under_it) {
    for (int32_t dodges = 0; dodges < 2; dodges++) {
        Game *game = SCENE(STALL("#....@........#"));
        scene_put(KIND_PROP, 3, 3);
        hang_roofs(game);
        scene_sleeper(KIND_KNOCKER, 2, 3);
        scene_rouse();
        scene_sleeper(KIND_STAMPER, 4, 1);
        scene_play(".");
        CHECK(scene_known(5, 3).flags & SPOT_MARKED);
        scene_play(dodges ? "l" : ".");
        CHECK_INT(scene_damage(KIND_LOOSE_ROOF, KIND_PLAYER) == 0, dodges);
        CHECK(scene_damage(KIND_LOOSE_ROOF, KIND_STAMPER) >= 10);
    }
}

TEST(no_step_escapes_a_stamper_but_one_that_ends_beside_a_prop) {
    for (int32_t shelters = 0; shelters < 2; shelters++) {
        SCENE(STALL("#......@......#"));
        scene_put(KIND_PROP, 7, 1);
        scene_sleeper(KIND_STAMPER, 5, 3);
        scene_rouse();
        scene_play(shelters ? ".k" : ".l");
        CHECK_INT(scene_damage(KIND_STAMPER, KIND_PLAYER) == 0, shelters);
        CHECK_INT(scene_spot(7, 1).fixture, KIND_PROP);
    }
}

TEST(a_pillar_robber_fells_a_loop_door_and_must_fight_at_any_other) {
    for (int32_t loop = 0; loop < 2; loop++) {
        /* clang-format off */
        Game *game = SCENE("#######   #######",
                           "#....@',,,'.....#",
                           "#.....#   #.....#",
                    loop ? "#.....',,,'....>#"
                         : "#.....#   #....>#",
                           "#######   #######");
        /* clang-format on */
        scene_play("l");
        scene_sleeper(KIND_PILLAR_ROBBER, 3, 1);
        scene_rouse();
        scene_play("..");
        CHECK_INT(scene_spot(8, 1).ground, loop ? GROUND_RUBBLE : GROUND_CORRIDOR);
        CHECK_INT(scene_damage(KIND_PILLAR_ROBBER, KIND_PLAYER) >= 10, loop);
        CHECK(!save_find_flaw(game));
    }
}

TEST(firedamp_explodes_in_lamplight_and_only_nips_in_the_dark) {
    for (int32_t dark = 0; dark < 2; dark++) {
        Game *game = SCENE(STALL("#......@......#"));
        if (dark)
            snuff_room(game, 0);
        scene_put(KIND_PROP, 3, 2);
        scene_sleeper(KIND_FIREDAMP, 5, 3);
        scene_rouse();
        scene_play("..");
        const int32_t harm =
            dark ? kind_info(KIND_FIREDAMP)->harm : kind_info(KIND_FIREDAMP)->heavy;
        CHECK_INT(scene_damage(KIND_FIREDAMP, KIND_PLAYER), harm);
        CHECK_INT(scene_monster(KIND_FIREDAMP) != NULL, dark);
        CHECK_INT(scene_spot(3, 2).fixture, dark ? KIND_PROP : KIND_NONE);
    }
}
