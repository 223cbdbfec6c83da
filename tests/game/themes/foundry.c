/* The monsters of the Bell Foundry: each one's trick, and the answer to it. */
#include "game/preview.h"
#include "game/rules/world.h"
#include "open_floor.h"
#include "store/save.h"

TEST(an_echo_comes_for_one_who_waits_and_follows_a_step_into_a_pit) {
    for (int32_t steps = 0; steps < 2; steps++) {
        SCENE(FLOOR("#..@........#"));
        scene_put(KIND_PIT, 6, 1);
        scene_hunter(KIND_ECHO, 6, 3);
        scene_play(steps ? "kk.." : "....");
        CHECK_INT(scene_monster(KIND_ECHO) == NULL, steps);
        CHECK_INT(scene_damage(KIND_ECHO, KIND_PLAYER) == 0, steps);
    }
}

TEST(a_ringers_peal_cannot_be_sidestepped_but_needs_a_still_bell) {
    for (int32_t hits = 0; hits < 2; hits++) {
        Game *game = SCENE(FLOOR("#..@........#"));
        scene_put(KIND_BELL, 8, 3);
        scene_give(KIND_FROST_FLASK);
        const Actor *ringer = scene_hunter(KIND_RINGER, 10, 1);
        scene_play("..");
        CHECK(ringer->mark_count > 0 && !view_can_step_clear(&game->view));
        if (hits)
            CHECK_INT(scene_use(KIND_FROST_FLASK, 7, 4), ACCEPTED);
        scene_play("jk.....");
        CHECK_INT(ringer->mark_count == 0 && scene_spot(8, 3).fixture == KIND_HUMMING_BELL, hits);
        CHECK_INT(scene_damage(KIND_RINGER, KIND_PLAYER) >= 8, !hits);
    }
}

TEST(a_blow_on_a_bell_crab_buys_free_turns_against_its_friend) {
    for (int32_t beats = 0; beats < 2; beats++) {
        SCENE(FLOOR("#..@........#"));
        scene_hunter(KIND_BELL_CRAB, 2, 3);
        scene_hunter(KIND_MISCAST, 4, 3);
        scene_play(beats ? "hl" : "ll");
        CHECK_INT(scene_damage(KIND_MISCAST, KIND_PLAYER) == 0, beats);
    }
}

TEST(a_bell_crab_does_not_ring_again_until_it_is_still) {
    SCENE(FLOOR("#..@........#"));
    scene_hunter(KIND_BELL_CRAB, 2, 3);
    scene_hunter(KIND_MISCAST, 4, 3);
    scene_play("hhhh");
    CHECK(scene_damage(KIND_MISCAST, KIND_PLAYER) > 0);
}

TEST(a_miscast_falls_to_pieces_while_a_bell_hums) {
    for (int32_t rings = 0; rings < 2; rings++) {
        SCENE(FLOOR("#..@........#"));
        scene_put(KIND_BELL, 2, 3);
        scene_hunter(KIND_MISCAST, 6, 3);
        if (rings)
            CHECK_INT(scene_act(COMMAND_TIP, 2, 3), ACCEPTED);
        scene_play("........");
        CHECK_INT(scene_monster(KIND_MISCAST) == NULL, rings);
        CHECK_INT(scene_damage(KIND_MISCAST, KIND_PLAYER) == 0, rings);
    }
}

TEST(a_pitman_hurts_one_who_stays_and_digs_a_moat_for_one_who_backs_off) {
    for (int32_t backs = 0; backs < 2; backs++) {
        Game *game = SCENE(FLOOR("#...@.......#"));
        scene_hunter(KIND_BELL_CRAB, 5, 3);
        scene_hunter(KIND_PITMAN, 9, 3);
        scene_play(backs ? ".h" : "..");
        CHECK_INT(scene_damage(KIND_PITMAN, KIND_PLAYER) == 0, backs);
        CHECK_INT(scene_spot(4, 3).fixture == KIND_PIT, backs);
        CHECK(!save_find_flaw(game));
    }
}

TEST(a_pitman_sinks_nothing_beside_a_wall) {
    SCENE(FLOOR("#@..........#"));
    const Actor *pitman = scene_hunter(KIND_PITMAN, 6, 3);
    for (int32_t i = 0; i < 6; i++) {
        scene_play(".");
        CHECK_INT(pitman->mark_count, 0);
    }
}

TEST(a_hoister_hauls_one_who_stands_into_the_pit_and_is_dragged_in_by_its_misses) {
    for (int32_t dodges = 0; dodges < 2; dodges++) {
        SCENE(FLOOR("#..@........#"));
        for (int32_t y = 2; y <= 4; y++)
            scene_put(KIND_PIT, 6, y);
        scene_hunter(KIND_HOISTER, 8, 3);
        scene_play(dodges ? ".k.j" : "....");
        CHECK_INT(scene_monster(KIND_HOISTER) == NULL, dodges);
        CHECK_INT(scene_damage(KIND_PIT, KIND_PLAYER) == 0, dodges);
    }
}
