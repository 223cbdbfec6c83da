/* Each monster's trick, and the answer to it. */
#include "maps.h"

#include "game/preview.h"
#include "game/rules/motion.h"

TEST(each_crumbler_beside_the_player_makes_the_others_bite_harder) {
    SCENE("#####", "#cc.#", "#c@>#", "#####");
    scene_rouse();
    scene_play(".");
    CHECK_INT(scene_damage(KIND_CRUMBLER, KIND_PLAYER), 3 * 3);
}

TEST(crumblers_bite_in_their_room_and_not_into_a_doorway) {
    SCENE(TWO_ROOMS("#...c@',,,'.....#"));
    scene_rouse();
    scene_play(".");
    const int32_t bitten = scene_damage(KIND_CRUMBLER, KIND_PLAYER);
    CHECK_INT(bitten, 1);
    scene_play("l.....ll.....");
    CHECK_INT(scene_damage(KIND_CRUMBLER, KIND_PLAYER), bitten);
    CHECK(scene_monster(KIND_CRUMBLER)->at.x <= 5);
}

TEST(a_tattle_wakes_the_next_room) {
    SCENE(TWO_ROOMS("#@...t',,,'....s#"));
    scene_monster(KIND_TATTLE)->mood = MOOD_WANDERING;
    scene_play(".......");
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_ASLEEP);
    scene_play("..");
    CHECK(scene_event(EVENT_SHRIEK));
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_HUNTING);
}

TEST(a_shut_door_holds_a_tattle_for_three_turns) {
    SCENE("#######   #####", "#@...t+,,,'..s#", "#>....#   #####", "#######");
    scene_monster(KIND_TATTLE)->mood = MOOD_HUNTING;
    scene_play("...");
    CHECK_AT(scene_monster(KIND_TATTLE)->at, 5, 1);
    scene_play(".");
    CHECK_AT(scene_monster(KIND_TATTLE)->at, 6, 1);
}

TEST(a_keg_ram_marks_its_line_and_then_charges) {
    SCENE(HALL("#..@...R..#"));
    scene_rouse();
    scene_play(".");
    CHECK(scene_known(3, 2).flags & SPOT_MARKED);
    CHECK(!(scene_known(3, 1).flags & SPOT_MARKED));
    CHECK_INT(scene_damage(KIND_KEG_RAM, KIND_PLAYER), 0);
    scene_play(".");
    CHECK_INT(scene_damage(KIND_KEG_RAM, KIND_PLAYER), 5);
    CHECK_AT(scene_monster(KIND_KEG_RAM)->at, 4, 2);
}

TEST(a_sidestepped_keg_ram_stuns_itself) {
    SCENE(HALL("#..@...R..#"));
    scene_rouse();
    scene_play(".k");
    CHECK_AT(scene_monster(KIND_KEG_RAM)->at, 1, 2);
    CHECK_INT(status_turns(&scene_monster(KIND_KEG_RAM)->statuses, KIND_STUNNED), 2);
    CHECK_INT(scene_damage(KIND_KEG_RAM, KIND_PLAYER), 0);
}

TEST(a_pinchpurse_takes_its_loot_to_a_dead_end) {
    const Game *game = SCENE(LOOP("#@p...A,,,A.....#"));
    scene_give(KIND_POULTICE);
    scene_rouse();
    scene_play("..................................");
    const Actor *thief = scene_monster(KIND_PINCHPURSE);
    CHECK_INT(game->hero.pack[0].kind, KIND_NONE);
    CHECK_INT(thief->carries.kind, KIND_POULTICE);
    CHECK(thief->at.x > 18);
    CHECK_INT(thief->mood, MOOD_ASLEEP);
}

TEST(one_mangler_holds_while_the_other_comes_round_the_loop) {
    const Game *game = SCENE(LOOP("#....@A,,,AMM...#"));
    scene_set_health(400, 400);
    scene_play("lll");
    scene_rouse();
    scene_play("....");
    CHECK(view_has(&game->view, TAG_ROOTED));
    CHECK_INT(scene_move('h'), REFUSED_HELD);
    scene_play("................................");
    CHECK_AT(game->actors[1].at, 9, 2);
    CHECK_AT(game->actors[2].at, 7, 2);
}

TEST(a_sopling_leaves_water_and_heals_only_in_it) {
    SCENE(HALL("#@...s....#"));
    scene_rouse();
    Actor *sopling = scene_monster(KIND_SOPLING);
    sopling->health = 8;
    scene_play("....");
    CHECK_INT(scene_spot(4, 2).cover, KIND_WATER);
    CHECK_INT(sopling->health, 8);
    sopling->health = 3;
    scene_play("..");
    CHECK_INT(sopling->health, 7);
}

TEST(a_rinse_hook_drags_the_player_out_of_a_corridor) {
    const Game *game = SCENE(TWO_ROOMS("#....@',,,'..J..#"));
    scene_play("llll");
    scene_rouse();
    scene_play(".h");
    CHECK_INT(scene_damage(KIND_RINSE_HOOK, KIND_PLAYER), 7);
    CHECK_AT(game->view.at, 12, 2);
}

TEST(a_rinse_hook_misses_a_player_who_leaves_its_line) {
    const Game *game = SCENE(HALL("#..@...J..#"));
    scene_rouse();
    scene_play(".j");
    CHECK(scene_event(EVENT_MISSED));
    CHECK_AT(game->view.at, 3, 3);
}

TEST(a_jolt_newt_shocks_its_whole_pool_but_not_itself) {
    const Game *game = SCENE(HALL("#@~~~~~~nM#"));
    scene_play("l");
    scene_monster(KIND_JOLT_NEWT)->mood = MOOD_HUNTING;
    scene_play("..");
    CHECK_INT(scene_damage(KIND_JOLT_NEWT, KIND_PLAYER), 7);
    CHECK_INT(scene_damage(KIND_JOLT_NEWT, KIND_MANGLER), 7);
    CHECK_INT(game->actors[1].health, game->actors[1].max_health);
}

TEST(a_dripling_trails_grease_and_dies_in_flames) {
    SCENE(HALL("#@....d...#"));
    scene_rouse();
    scene_play("....");
    CHECK_INT(scene_spot(5, 2).cover, KIND_GREASE);
    scene_monster(KIND_DRIPLING)->health = 1;
    scene_play("l");
    CHECK_INT(scene_damage(KIND_DRIPLING, KIND_PLAYER), 3);
    CHECK_INT(scene_spot(1, 2).haze, KIND_FIRE);
    CHECK_INT(scene_spot(2, 2).fixture, KIND_WICK_STUB);
}

TEST(a_flue_hog_fires_a_corridor_and_never_a_room) {
    SCENE(TWO_ROOMS("#....@',,,'H....#"));
    scene_play("ll");
    scene_rouse();
    scene_play("..");
    CHECK_INT(scene_damage(KIND_FLUE_HOG, KIND_PLAYER), 6);
    CHECK_INT(scene_spot(8, 2).haze, KIND_FIRE);
    SCENE(HALL("#@....H...#"));
    scene_rouse();
    scene_play("........");
    CHECK(!scene_event(EVENT_WINDUP));
}

TEST(a_wickwife_relights_a_stub) {
    SCENE(HALL("#@.......W#"));
    scene_put(KIND_WICK_STUB, 5, 1);
    scene_rouse();
    scene_play(".");
    CHECK(scene_monster(KIND_DRIPLING));
    CHECK_AT(scene_monster(KIND_DRIPLING)->at, 5, 1);
    CHECK_INT(scene_spot(5, 1).fixture, KIND_NONE);
}

TEST(a_caromer_warns_before_it_shoots_round_a_bend) {
    const Game *game = SCENE("#####", "#>.@',,,", "#####  ,", "       ,", "     ##'##",
                             "     #.k.#", "     #####");
    scene_play("l");
    scene_rouse();
    scene_play(".");
    CHECK(game->view.sighting_count == 1 && game->view.sightings[0].sensed);
    CHECK_INT(preview_of_waiting(&game->view).harm, 8);
    CHECK(scene_known(4, 1).flags & SPOT_MARKED);
    CHECK_INT(scene_damage(KIND_CAROMER, KIND_PLAYER), 0);
    scene_play(".");
    CHECK_INT(scene_damage(KIND_CAROMER, KIND_PLAYER), 8);
}

TEST(a_latch_clerk_bolts_a_loop_door_for_a_while) {
    SCENE(LOOP("#L...@A,,,A.....#"));
    scene_rouse();
    scene_play(".");
    CHECK_INT(scene_move('l'), REFUSED_BOLTED);
    status_set(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_STUNNED, 20);
    scene_play("...........l");
}

TEST(an_earwarden_ignores_a_silent_player_and_follows_a_noise) {
    SCENE(HALL("#....@E...#"));
    scene_monster(KIND_EARWARDEN)->mood = MOOD_WANDERING;
    status_set(&scene_monster(KIND_EARWARDEN)->statuses, KIND_DISTRACTED, 3);
    scene_play("....");
    scene_give(KIND_GREASE_POT);
    CHECK_INT(scene_use(KIND_GREASE_POT, 1, 1), ACCEPTED);
    CHECK_AT(scene_monster(KIND_EARWARDEN)->goal, 1, 1);
    scene_play("........");
    CHECK(scene_monster(KIND_EARWARDEN)->at.x <= 3);
    CHECK_INT(scene_damage(KIND_EARWARDEN, KIND_PLAYER), 0);
}

TEST(an_earwarden_strikes_at_footsteps) {
    SCENE(HALL("#...@.E...#"));
    scene_monster(KIND_EARWARDEN)->mood = MOOD_WANDERING;
    scene_play("l.");
    CHECK_INT(scene_damage(KIND_EARWARDEN, KIND_PLAYER), 10);
}

TEST(a_roundsman_walks_his_loop_again_and_again) {
    Game *game = SCENE(LOOP("#@.G..A,,,A.....#"));
    actor_throw(game, &game->actors[PLAYER], (Point){20, 7});
    int32_t laps = 0;
    for (int32_t turn = 0, last = 0; turn < 140; turn++) {
        scene_play(".");
        const int32_t x = game->actors[1].at.y == 7 ? game->actors[1].at.x : 0;
        laps += x == 8 && last != 8;
        last = x;
    }
    CHECK_BETWEEN(laps, 3, 4);
    CHECK_INT(scene_damage(KIND_ROUNDSMAN, KIND_PLAYER), 0);
}

TEST(a_roundsman_can_be_robbed_from_behind) {
    const Game *game = SCENE(LOOP("#.@G..A,,,A.....#"));
    scene_monster(KIND_ROUNDSMAN)->carries = one_of(KIND_BRASS_KEY);
    scene_monster(KIND_ROUNDSMAN)->facing = EAST;
    scene_give(KIND_POULTICE);
    CHECK_INT(scene_act(COMMAND_ROB, 3, 2), ACCEPTED);
    CHECK(hero_owns(&game->hero, KIND_BRASS_KEY));
    CHECK_INT(scene_monster(KIND_ROUNDSMAN)->mood, MOOD_WANDERING);
}

TEST(a_buried_roundsman_leaves_his_key_within_reach) {
    Game *game = SCENE(LOOP("#....@A,,,AG....#"));
    scene_monster(KIND_ROUNDSMAN)->carries = one_of(KIND_BRASS_KEY);
    actor_throw(game, scene_monster(KIND_ROUNDSMAN), (Point){8, 2});
    CHECK_INT(scene_act(COMMAND_PULL, 6, 2), ACCEPTED);
    CHECK(!scene_monster(KIND_ROUNDSMAN));
    CHECK_INT(scene_spot(5, 2).item.kind, KIND_BRASS_KEY);
}

TEST(the_last_stair_needs_the_plumb) {
    const Game *game = SCENE_AT(LAST_DEPTH, "#####", "#>@P#", "#####");
    scene_monster(KIND_PLUMBWRIGHT)->carries = one_of(KIND_PLUMB);
    scene_monster(KIND_PLUMBWRIGHT)->health = 1;
    scene_play("lh");
    CHECK_INT(scene_act(COMMAND_DESCEND, 0, 0), REFUSED_NO_PLUMB);
    scene_play("llhh");
    CHECK_INT(scene_act(COMMAND_DESCEND, 0, 0), ACCEPTED);
    CHECK_INT(game->phase, PHASE_WON);
}

TEST(a_hunter_loses_the_trail_behind_a_shut_door) {
    SCENE(TWO_ROOMS("#s...@',,,'.....#"));
    scene_rouse();
    scene_play("ll");
    CHECK_INT(scene_act(COMMAND_SHUT, 6, 2), ACCEPTED);
    scene_play("lllu");
    scene_act(COMMAND_SHUT, 10, 2);
    scene_play("lll......");
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_WANDERING);
}
