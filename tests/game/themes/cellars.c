/* The Tithe Cellars' casks and doors, and the monsters that they answer. */
#include "game/maps.h"

#include "game/level/deal/roster.h"
#include "game/preview.h"

static void strike_until_dead(Kind monster, char move) {
    for (int32_t i = 0; i < 20 && scene_monster(monster); i++)
        scene_move(move);
    CHECK(!scene_monster(monster));
}

TEST(a_sober_sot_gives_as_good_as_he_gets) {
    SCENE(HALL("#...@S....#"));
    scene_rouse();
    strike_until_dead(KIND_SOT, 'l');
    CHECK(scene_damage(KIND_SOT, KIND_PLAYER) >= 4);
}

TEST(a_sot_leaves_the_fight_for_a_tipped_cask_and_never_lands_a_blow) {
    SCENE(HALL("#...@S....#"));
    scene_put(KIND_CASK, 5, 1);
    scene_rouse();
    CHECK_INT(scene_act(COMMAND_TIP, 5, 1), ACCEPTED);
    CHECK(status_turns(&scene_monster(KIND_SOT)->statuses, KIND_DROWSED) > 0);
    strike_until_dead(KIND_SOT, 'l');
    CHECK_INT(scene_damage(KIND_SOT, KIND_PLAYER), 0);
}

TEST(a_draught_fought_from_the_doorway_is_slow_work) {
    SCENE(TWO_ROOMS("#....@',,,'w....#"));
    scene_play("lllll");
    scene_rouse();
    strike_until_dead(KIND_DRAUGHT, 'l');
    CHECK(scene_damage(KIND_DRAUGHT, KIND_PLAYER) >= 2);
}

TEST(a_draught_dies_when_its_last_door_is_shut_from_either_side) {
    static const char *const walks[] = {"llll", "llllll"};
    for (int32_t i = 0; i < COUNT_OF(walks); i++) {
        const Game *game = SCENE(TWO_ROOMS("#....@',,,'....w#"));
        scene_play(walks[i]);
        scene_rouse();
        scene_play(".");
        CHECK_INT(scene_act(COMMAND_SHUT, 10, 2), ACCEPTED);
        CHECK(!scene_monster(KIND_DRAUGHT));
        CHECK_INT(game->hero.kills, 1);
        CHECK_INT(scene_damage(KIND_DRAUGHT, KIND_PLAYER), 0);
    }
}

TEST(a_draught_dies_even_if_it_is_stunned_when_its_door_is_shut) {
    SCENE(TWO_ROOMS("#....@',,,'....w#"));
    scene_play("llll");
    scene_rouse();
    scene_play(".");
    status_set(&scene_monster(KIND_DRAUGHT)->statuses, KIND_STUNNED, 3);
    CHECK_INT(scene_act(COMMAND_SHUT, 10, 2), ACCEPTED);
    scene_play("...");
    CHECK(!scene_monster(KIND_DRAUGHT));
}

TEST(a_draught_lives_while_another_door_is_open) {
    SCENE(LOOP("#w...@',,,'.....#"));
    scene_rouse();
    scene_act(COMMAND_SHUT, 6, 2);
    CHECK(scene_monster(KIND_DRAUGHT));
}

TEST(a_draught_that_is_roused_behind_shut_doors_waits) {
    SCENE(TWO_ROOMS("#....@+,,,+....w#"));
    scene_rouse();
    scene_play(".....");
    CHECK(scene_monster(KIND_DRAUGHT));
}

TEST(no_draught_strays_into_the_doorless_caves) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        const Roster roster = roster_of(seed, (LevelId){.depth = 3, .theme = THEME_TOADSTOOLS});
        CHECK(!roster_has(&roster, KIND_DRAUGHT));
    }
}

TEST(a_keg_ram_staves_in_a_cask_and_the_sot_drinks_it) {
    SCENE(HALL("#.0.@...RS#"));
    scene_rouse();
    scene_play(".k");
    CHECK_INT(scene_spot(2, 2).fixture, KIND_NONE);
    CHECK_INT(scene_spot(2, 2).cover, KIND_WATER);
    scene_play("hhh......");
    CHECK(status_turns(&scene_monster(KIND_SOT)->statuses, KIND_DROWSED) > 0);
}

TEST(a_barrel_stack_flattens_its_row_as_previewed) {
    const Game *game = SCENE(HALL("#c.@4...c.#"));
    const Command topple = {.type = COMMAND_TIP, .target = {4, 2}};
    const Preview preview = preview_of(&game->view, topple);
    CHECK_INT(preview.own_harm, 0);
    CHECK(preview.outcomes[0].harm > 0 && preview.outcomes[1].harm > 0);
    CHECK_INT(scene_apply(topple), ACCEPTED);
    CHECK(!scene_monster(KIND_CRUMBLER));
    CHECK_INT(game->view.health, game->view.max_health);
}
