/* Traps, chests, locks, terrain, noise, and the three mechanics of the room graph. */
#include "maps.h"
#include "support/grids.h"

TEST(a_trap_shows_from_two_squares_away) {
    SCENE(HALL("#@........#"));
    scene_put(KIND_ALARM, 5, 2);
    scene_play("l");
    CHECK_INT(scene_known(5, 2).fixture, KIND_NONE);
    scene_play("l");
    CHECK_INT(scene_known(5, 2).fixture, KIND_ALARM);
}

TEST(darts_hit_the_whole_row_and_monsters_spring_them) {
    SCENE("#########", "#@....L>#", "#########");
    scene_put(KIND_DART_LANE, 5, 1);
    scene_rouse();
    scene_play(".");
    CHECK_INT(scene_damage(KIND_DART_LANE, KIND_LATCH_CLERK), 5);
    CHECK_INT(scene_damage(KIND_DART_LANE, KIND_PLAYER), 5);
    CHECK_INT(scene_known(5, 1).fixture, KIND_DART_LANE);
}

TEST(an_alarm_is_heard_through_shut_doors_for_one_room) {
    SCENE("#### ### ###", "#@.+,+L+,+s#", "#>.# ### ###", "####");
    scene_put(KIND_ALARM, 2, 1);
    scene_play("l");
    CHECK_INT(scene_monster(KIND_LATCH_CLERK)->mood, MOOD_HUNTING);
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_ASLEEP);
}

TEST(a_drop_gate_bars_the_room_for_ten_turns) {
    SCENE(TWO_ROOMS("#...@.',,,'.....#"));
    scene_put(KIND_DROP_GATE, 5, 2);
    scene_play("l........");
    CHECK_INT(scene_move('l'), REFUSED_BOLTED);
    scene_play(".l");
}

TEST(a_grease_spill_greases_the_floor_once) {
    SCENE(HALL("#...@.....#"));
    scene_put(KIND_GREASE_SPILL, 5, 2);
    scene_play("l");
    CHECK_INT(scene_spot(7, 1).cover, KIND_GREASE);
    CHECK_INT(scene_spot(8, 1).cover, KIND_NONE);
    CHECK_INT(scene_spot(5, 2).fixture, KIND_NONE);
}

TEST(grease_slides_everyone_one_square_further) {
    const Game *game = SCENE(HALL("#@;.....;L#"));
    CHECK_AT(view_landing(&game->view, game->view.at, EAST), 3, 2);
    scene_rouse();
    scene_play("l");
    CHECK_AT(game->view.at, 3, 2);
    CHECK_AT(scene_monster(KIND_LATCH_CLERK)->at, 7, 2);
    CHECK_INT(scene_spot(2, 2).cover, KIND_NONE);
}

TEST(fire_runs_along_grease_a_square_a_turn_and_eats_the_door) {
    SCENE("##########  ###", "#@....;;;+,,+>#", "##########  ###");
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 5, 1);
    scene_play(".");
    CHECK_INT(scene_spot(7, 1).haze, KIND_FIRE);
    CHECK_INT(scene_spot(8, 1).haze, KIND_NONE);
    scene_play("......");
    CHECK_INT(scene_spot(9, 1).ground, GROUND_DOORWAY);
    CHECK_INT(scene_spot(8, 1).cover | scene_spot(8, 1).haze, KIND_NONE);
}

TEST(fire_spares_a_locked_door_and_its_key) {
    SCENE("#######  ###", "#@....=,,+>#", "#######  ###");
    scene_put(KIND_BRASS_KEY, 5, 1);
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 5, 1);
    scene_play(".....");
    CHECK_INT(scene_spot(6, 1).ground, GROUND_DOOR_SHUT);
    CHECK_INT(scene_spot(5, 1).item.kind, KIND_BRASS_KEY);
}

TEST(fire_hurts_whoever_stands_in_it) {
    SCENE(HALL("#@........#"));
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 3, 2);
    scene_play("l");
    CHECK_INT(scene_damage(KIND_FIRE, KIND_PLAYER), 3);
}

TEST(fire_on_water_makes_steam_that_blocks_sight) {
    const Game *game = SCENE("#########", "#@..~..L#", "#>..~...#", "#########");
    status_set(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_STUNNED, 20);
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 4, 1);
    CHECK_INT(scene_spot(4, 1).haze, KIND_STEAM);
    CHECK_INT(game->view.sighting_count, 0);
    scene_play("......");
    CHECK_INT(game->view.sighting_count, 1);
}

TEST(water_puts_out_fire) {
    SCENE(HALL("#@........#"));
    scene_give(KIND_EMBER_JAR);
    scene_give(KIND_RAIN_BLADDER);
    scene_use(KIND_EMBER_JAR, 5, 2);
    scene_use(KIND_RAIN_BLADDER, 5, 2);
    CHECK_INT(scene_spot(5, 2).haze, KIND_STEAM);
}

TEST(wading_is_heard_further_than_walking) {
    SCENE("#########", "#@.~.>..#", "#..~...s#", "#########");
    for (int32_t i = 0; i < 20; i++)
        scene_play("lh");
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_ASLEEP);
    scene_play("ll");
    for (int32_t i = 0; i < 20 && scene_monster(KIND_SOPLING)->mood == MOOD_ASLEEP; i++)
        scene_play("jk");
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_HUNTING);
}

TEST(fire_lights_a_dark_room) {
    Game *game = SCENE_AT(10, HALL("#@.......L#"));
    for (int32_t i = 0; i < size_area(game->size); i++)
        GRID_EDIT(&game->spots, i, light = 0);
    scene_give(KIND_EMBER_JAR);
    CHECK_INT(game->view.sighting_count, 0);
    scene_use(KIND_EMBER_JAR, 3, 2);
    CHECK(scene_event(EVENT_ROOM_LIT));
    CHECK_INT(game->view.sighting_count, 1);
}

TEST(vessels_spill_when_tipped_and_a_vat_bursts_in_fire) {
    static const Kind vessels[][2] = {
        {KIND_CASK, KIND_WATER}, {KIND_WASH_TUB, KIND_WATER}, {KIND_TALLOW_VAT, KIND_GREASE}};
    for (int32_t i = 0; i < COUNT_OF(vessels); i++) {
        SCENE(HALL("#@........#"));
        scene_put(vessels[i][0], 2, 2);
        CHECK_INT(scene_move('l'), REFUSED_BLOCKED);
        CHECK_INT(scene_act(COMMAND_TIP, 2, 2), ACCEPTED);
        CHECK_INT(scene_spot(3, 2).cover, vessels[i][1]);
    }
    SCENE(HALL("#@........#"));
    scene_put(KIND_TALLOW_VAT, 6, 2);
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 5, 2);
    CHECK_INT(scene_spot(8, 2).cover, KIND_GREASE);
}

TEST(a_chest_takes_three_loud_turns) {
    const Game *game = SCENE("#### ####", "#@&+,+L>#", "#..# ####", "####");
    scene_put(KIND_AWL, 2, 1);
    CHECK_INT(scene_known(2, 1).item.kind, KIND_NONE);
    scene_play("ll");
    CHECK_INT(scene_monster(KIND_LATCH_CLERK)->mood, MOOD_HUNTING);
    CHECK_INT(scene_spot(2, 1).fixture, KIND_CHEST);
    scene_play("ll");
    CHECK_INT(game->hero.pack[0].kind, KIND_AWL);
}

TEST(a_shut_door_counts_as_one_more_room_to_noise) {
    SCENE("##### ####", "#@L.',+s>#", "##### ####");
    scene_give(KIND_THRESHING_CHAIN);
    scene_play("l");
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_ASLEEP);
    SCENE("##### ####", "#@L.','s>#", "##### ####");
    scene_give(KIND_THRESHING_CHAIN);
    scene_play("l");
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_HUNTING);
}

TEST(a_key_opens_its_lock_once) {
    const Game *game = SCENE("#### ###", "#.@=,+>#", "#### ###");
    scene_put(KIND_BRASS_KEY, 1, 1);
    CHECK_INT(scene_move('l'), REFUSED_LOCKED);
    scene_play("hll");
    CHECK_INT(scene_spot(3, 1).ground, GROUND_DOOR_OPEN);
    CHECK(!hero_owns(&game->hero, KIND_BRASS_KEY));
}

TEST(no_single_turn_kills_from_full_health) {
    const Game *game = SCENE("#####", "#LLL#", "#L@L#", "#L>L#", "#####");
    scene_set_health(10, 10);
    scene_rouse();
    scene_play(".");
    CHECK_INT(game->view.health, 1);
    scene_play(".");
    CHECK_INT(game->phase, PHASE_DEAD);
    CHECK_INT(game->cause, KIND_LATCH_CLERK);
    CHECK_INT(scene_move('.'), REFUSED_NOT_NOW);
}

TEST(stairs_restore_a_third) {
    const Game *game = SCENE("####", "#@>#", "####");
    scene_set_health(5, 30);
    CHECK_INT(scene_act(COMMAND_DESCEND, 0, 0), REFUSED_NO_STAIRS);
    scene_play("l");
    scene_act(COMMAND_DESCEND, 0, 0);
    CHECK_INT(game->level.depth, 2);
    CHECK_INT(game->view.health, 15);
}

TEST(a_keystone_turns_a_loop_into_the_only_way_and_then_holds_fast) {
    Game *game = SCENE(LOOP("#....@A,,,AL....#"));
    GRID_EDIT(&game->spots, grid_index(game->size, (Point){3, 4}), fixture = KIND_KEYSTONE);
    CHECK_INT(scene_known(3, 4).lintel, LINTEL_LOOP);
    scene_rouse();
    scene_monster(KIND_LATCH_CLERK)->cooldown = 9;
    scene_play("...");
    CHECK_INT(scene_act(COMMAND_PULL, 6, 2), ACCEPTED);
    CHECK(!scene_monster(KIND_LATCH_CLERK));
    CHECK_INT(scene_known(3, 4).lintel, LINTEL_WAY_ON);
    CHECK_INT(scene_spot(13, 6).lintel, LINTEL_DEAD_END);
    scene_play("b");
    CHECK_INT(scene_act(COMMAND_PULL, 3, 4), REFUSED_HOLDS_FAST);
}

TEST(a_bridges_mark_turns_round_once_it_is_crossed) {
    SCENE(TWO_ROOMS("#....@',,,'.....#"));
    CHECK_INT(scene_known(6, 2).lintel, LINTEL_WAY_ON);
    scene_play("lll");
    CHECK_INT(scene_known(6, 2).lintel, LINTEL_DEAD_END);
    CHECK_INT(scene_known(10, 2).lintel, LINTEL_WAY_ON);
    scene_play("lll");
    CHECK_INT(scene_known(10, 2).lintel, LINTEL_DEAD_END);
}

static void wait_for_the_seep(const Game *game) {
    for (int32_t turns = game->seep_turns; turns > 0; turns--)
        scene_play(".");
}

#define THREE_IN_A_ROW "#### ### ####", "#.@+,+>+,+&.#", "#### ### ####"

TEST(the_seep_takes_the_stair_room_last_and_ruins_chests) {
    const Game *game = SCENE_AT(2, THREE_IN_A_ROW);
    wait_for_the_seep(game);
    CHECK(scene_known(1, 1).flags & SPOT_SEEP);
    CHECK_INT(scene_spot(10, 1).fixture, KIND_CHEST);
    wait_for_the_seep(game);
    CHECK_INT(scene_spot(10, 1).fixture, KIND_NONE);
    CHECK(!(scene_spot(6, 1).flags & SPOT_SEEP));
    const int32_t stings = game->seep_pace / kind_info(KIND_SEEP)->period;
    CHECK(stings > 0);
    CHECK_BETWEEN(scene_damage(KIND_SEEP, KIND_PLAYER), stings, 2 * (stings + 1));
    wait_for_the_seep(game);
    CHECK(scene_spot(6, 1).flags & scene_spot(4, 1).flags & SPOT_SEEP);
    CHECK_INT(game->seep_turns, NO_SEEP);
    scene_play("llll");
}

TEST(a_wedge_holds_the_seep_back) {
    const Game *game = SCENE_AT(2, THREE_IN_A_ROW);
    scene_give(KIND_DOOR_WEDGE);
    wait_for_the_seep(game);
    scene_use(KIND_DOOR_WEDGE, 3, 1);
    wait_for_the_seep(game);
    wait_for_the_seep(game);
    CHECK(!((scene_spot(11, 1).flags | scene_spot(6, 1).flags) & SPOT_SEEP));
}

TEST(level_one_has_no_seep) {
    CHECK_INT(SCENE(THREE_IN_A_ROW)->view.seep_turns, NO_SEEP);
}
