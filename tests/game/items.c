/* Weapons, armour, consumables, upgrades and relics. */
#include "game/rules/wager.h"
#include "game/view/damage.h"
#include "maps.h"

static int32_t dealt_to(Kind monster) {
    return scene_damage(KIND_PLAYER, monster);
}

TEST(an_unaware_target_takes_double) {
    const Game *game = SCENE(HALL("#@H.......#"));
    CHECK_INT(game->view.sightings[0].dealt, 6);

    scene_play("l");
    CHECK_INT(dealt_to(KIND_FLUE_HOG), 6);
    CHECK_INT(game->view.sightings[0].dealt, 3);
}

TEST(a_boathook_reaches_two_squares) {
    const Game *game = SCENE(HALL("#@.H.H....#"));
    scene_give(KIND_BOATHOOK);
    CHECK_INT(scene_act(COMMAND_STRIKE, 5, 2), REFUSED_OUT_OF_RANGE);
    scene_rouse();
    scene_play("l");
    CHECK_INT(dealt_to(KIND_FLUE_HOG), 4);
    CHECK_AT(game->view.at, 1, 2);
}

TEST(a_paving_rammer_knocks_back_every_other_blow_and_is_loud) {
    SCENE("#######   #####", "#@L...+,,,+.s>#", "#######   #####");
    scene_give(KIND_PAVING_RAMMER);
    scene_play("l");
    CHECK_AT(scene_monster(KIND_LATCH_CLERK)->at, 3, 1);
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_HUNTING);
    scene_play(".l");
    CHECK_INT(scene_damage(KIND_LATCH_CLERK, KIND_PLAYER), 0);
    scene_play("l");
    CHECK(scene_damage(KIND_LATCH_CLERK, KIND_PLAYER) > 0);
}

TEST(an_awl_triples_and_wakes_nobody) {
    SCENE(HALL("#@H......s#"));
    scene_give(KIND_AWL);
    scene_play("l");
    CHECK_INT(dealt_to(KIND_FLUE_HOG), 12);
    CHECK_INT(scene_monster(KIND_SOPLING)->mood, MOOD_ASLEEP);
}

TEST(a_threshing_chain_sweeps_a_room_and_is_feeble_in_a_doorway) {
    const Game *game = SCENE("#####   ###", "#.H.#   #>#", "#L.@',,,'.#", "#.E.#   ###", "#####");
    scene_give(KIND_THRESHING_CHAIN);
    scene_play("y");
    CHECK(dealt_to(KIND_FLUE_HOG) >= 8 && dealt_to(KIND_EARWARDEN) >= 8);
    CHECK_INT(dealt_to(KIND_LATCH_CLERK), 0);
    scene_play("l");
    CHECK_INT(game->view.damage, 2);
}

TEST(an_elbow_sling_shoots_round_a_bend_every_other_turn) {
    SCENE("#####", "#>.@',,", "##### ,", "    ##'##", "    #.H.#", "    #####");
    scene_give(KIND_ELBOW_SLING);
    scene_play("llnkh");
    const int32_t health = scene_monster(KIND_FLUE_HOG)->health;
    status_set(&scene_monster(KIND_FLUE_HOG)->statuses, KIND_STUNNED, 9);
    const Point hog = scene_monster(KIND_FLUE_HOG)->at;
    CHECK_INT(scene_act(COMMAND_STRIKE, hog.x, hog.y), ACCEPTED);
    CHECK(scene_monster(KIND_FLUE_HOG)->health < health);
    CHECK_INT(scene_act(COMMAND_STRIKE, hog.x, hog.y), REFUSED_RELOADING);
    scene_play(".");
    CHECK_INT(scene_act(COMMAND_STRIKE, hog.x, hog.y), ACCEPTED);
}

TEST(each_armour_takes_its_share_off_a_blow) {
    static const struct {
        Kind armour;
        int32_t bite, shock, breath;
    } cases[] = {{KIND_FELT_COAT, 3, 7, 6}, {KIND_SLATE_VEST, 2, 7, 6}, {KIND_OILSKIN, 3, 3, 8}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Game *game = SCENE(HALL("#@..n..H..#"));
        scene_give(cases[i].armour);
        CHECK_INT(game->view.sightings[0].taken, cases[i].bite);
        CHECK_INT(game->view.sightings[0].heavy, cases[i].shock);
        CHECK_INT(game->view.sightings[1].heavy, cases[i].breath);
    }
}

/* Paces to and fro, three squares from a sleeper. */
static Mood after_pacing(Kind armour) {
    SCENE(HALL("#@..s.....#"));
    scene_give(armour);
    for (int32_t i = 0; i < 20 && scene_monster(KIND_SOPLING)->mood == MOOD_ASLEEP; i++)
        scene_play("kj");
    return scene_monster(KIND_SOPLING)->mood;
}

TEST(a_felt_coat_is_quiet_and_a_slate_vest_is_loud) {
    CHECK_INT(after_pacing(KIND_FELT_COAT), MOOD_ASLEEP);
    CHECK_INT(after_pacing(KIND_SLATE_VEST), MOOD_HUNTING);
}

TEST(a_poultice_heals_half_and_is_not_wasted) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_POULTICE);
    CHECK_INT(scene_use(KIND_POULTICE, 0, 0), REFUSED_UNHURT);
    scene_set_health(5, 40);
    scene_play("..........");
    CHECK_INT(scene_use(KIND_POULTICE, 0, 0), ACCEPTED);
    CHECK_INT(game->view.health, 25);
    CHECK_INT(scene_use(KIND_POULTICE, 0, 0), REFUSED_NO_ITEM);
}

TEST(a_brickbat_needs_a_monster_in_range) {
    SCENE(HALL("#@...H...L#"));
    scene_give(KIND_BRICKBAT);
    CHECK_INT(scene_use(KIND_BRICKBAT, 3, 2), REFUSED_NO_TARGET);
    CHECK_INT(scene_use(KIND_BRICKBAT, 9, 2), REFUSED_OUT_OF_RANGE);
    CHECK_INT(scene_use(KIND_BRICKBAT, 5, 2), ACCEPTED);
    CHECK_INT(dealt_to(KIND_FLUE_HOG), 10);
}

TEST(a_throw_lands_where_its_preview_said) {
    static const Kind pots[][2] = {{KIND_GREASE_POT, KIND_GREASE}, {KIND_RAIN_BLADDER, KIND_WATER}};
    for (int32_t i = 0; i < COUNT_OF(pots); i++) {
        const Game *game = SCENE(HALL("#@........#"));
        Flight flight;
        scene_give(pots[i][0]);
        CHECK_INT(view_aim(&game->view, pots[i][0], (Point){5, 2}, &flight), ACCEPTED);
        CHECK_INT(flight.length, 4);
        CHECK_INT(flight.blast_count, 15);
        scene_use(pots[i][0], 5, 2);
        for (int32_t x = 1; x <= 9; x++)
            CHECK_INT(scene_spot(x, 1).cover, x >= 3 && x <= 7 ? pots[i][1] : KIND_NONE);
    }
}

TEST(an_ember_jar_burns_all_round_its_target) {
    SCENE(HALL("#@...LH.E.#"));
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 6, 2);
    CHECK_INT(scene_damage(KIND_EMBER_JAR, KIND_LATCH_CLERK), 8);
    CHECK_INT(scene_damage(KIND_EMBER_JAR, KIND_FLUE_HOG), 0);
    CHECK_INT(scene_damage(KIND_EMBER_JAR, KIND_EARWARDEN), 0);
    CHECK_INT(scene_spot(7, 1).haze, KIND_FIRE);
}

TEST(a_spark_coil_runs_through_water_and_stuns) {
    SCENE("###########", "#@..~~~~~~#", "#>.......L#", "###########");
    scene_give(KIND_SPARK_COIL);
    scene_give(KIND_SPARK_COIL);
    scene_give(KIND_RAIN_BLADDER);
    status_set(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_HELD, 9);
    scene_use(KIND_SPARK_COIL, 4, 1);
    CHECK_INT(scene_damage(KIND_SPARK_COIL, KIND_LATCH_CLERK), 0);
    scene_use(KIND_RAIN_BLADDER, 8, 2);
    scene_use(KIND_SPARK_COIL, 4, 1);
    CHECK_INT(scene_damage(KIND_SPARK_COIL, KIND_LATCH_CLERK), 8);
    CHECK(scene_event(EVENT_AFFLICTED_BRIEFLY));
}

TEST(soot_hides_the_player_from_a_hunter) {
    const Game *game = SCENE(HALL("#@.....L..#"));
    scene_give(KIND_SOOT_BAG);
    scene_rouse();
    scene_use(KIND_SOOT_BAG, 6, 2);
    CHECK_INT(game->view.sighting_count, 0);
    CHECK_INT(scene_monster(KIND_LATCH_CLERK)->mood, MOOD_WANDERING);
}

TEST(a_clacker_draws_a_hunter_off) {
    SCENE(HALL("#@L.......#"));
    scene_give(KIND_CLACKER);
    scene_rouse();
    scene_use(KIND_CLACKER, 8, 2);
    scene_play("........");
    CHECK_INT(scene_damage(KIND_LATCH_CLERK, KIND_PLAYER), 0);
    CHECK(scene_monster(KIND_LATCH_CLERK)->at.x >= 6);
}

TEST(a_wedge_stops_monsters_but_not_the_player) {
    SCENE(TWO_ROOMS("#....@',,,'..L..#"));
    scene_give(KIND_DOOR_WEDGE);
    scene_rouse();
    CHECK_INT(scene_use(KIND_DOOR_WEDGE, 4, 2), REFUSED_NO_DOOR);
    CHECK_INT(scene_use(KIND_DOOR_WEDGE, 6, 2), ACCEPTED);
    scene_give(KIND_DOOR_WEDGE);
    CHECK_INT(scene_use(KIND_DOOR_WEDGE, 6, 2), REFUSED_ALREADY_FAST);
    scene_play("....................");
    CHECK_INT(scene_spot(6, 2).ground, GROUND_DOOR_SHUT);
    scene_play("l");
    CHECK(!(scene_spot(6, 2).flags & SPOT_WEDGED));
}

TEST(recall_chalk_returns_to_the_last_doorway) {
    const Game *game = SCENE(TWO_ROOMS("#....@',,,'.....#"));
    scene_give(KIND_RECALL_CHALK);
    CHECK_INT(scene_use(KIND_RECALL_CHALK, 0, 0), REFUSED_NO_DOORWAY);
    scene_play("lllllllll");
    CHECK_INT(scene_use(KIND_RECALL_CHALK, 0, 0), ACCEPTED);
    CHECK_AT(game->view.at, 10, 2);
}

TEST(a_trading_bell_swaps_places) {
    const Game *game = SCENE(HALL("#@.....L..#"));
    scene_give(KIND_TRADING_BELL);
    scene_use(KIND_TRADING_BELL, 7, 2);
    CHECK_AT(game->view.at, 7, 2);
    CHECK_AT(scene_monster(KIND_LATCH_CLERK)->at, 1, 2);
}

TEST(upgrades_act_as_they_are_walked_over) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_put(KIND_MARROW_TONIC, 2, 2);
    scene_put(KIND_WHETSTONE, 3, 2);
    scene_play("ll");
    CHECK_INT(game->view.max_health, 46);
    CHECK_INT(game->view.damage, 4);
    CHECK_INT(attack_blow(&game->view, one_of(KIND_BRICKBAT), MOOD_HUNTING).harm, 6);
    CHECK_INT(game->hero.pack[0].kind, KIND_NONE);
}

TEST(a_full_pack_still_takes_keys_and_a_dropped_item_stays_down) {
    const Game *game = SCENE(HALL("#@........#"));
    for (int32_t i = 0; i < PACK_SLOTS * SLOT_STACK; i++)
        scene_give(KIND_BRICKBAT);
    scene_put(KIND_BRASS_KEY, 2, 2);
    scene_put(KIND_AWL, 3, 2);
    scene_play("ll");
    CHECK(hero_owns(&game->hero, KIND_BRASS_KEY) && scene_event(EVENT_PACK_FULL));
    scene_put(KIND_POULTICE, 3, 2);
    CHECK_INT(scene_act(COMMAND_TAKE, 3, 2), REFUSED_PACK_FULL);
    scene_put(KIND_AWL, 3, 2);
    CHECK_INT(scene_apply((Command){.type = COMMAND_DROP, .slot = 7}), ACCEPTED);
    CHECK_INT(scene_act(COMMAND_TAKE, 3, 2), ACCEPTED);
    scene_use(KIND_AWL, 0, 0);
    CHECK_INT(game->hero.weapon.kind, KIND_AWL);
    scene_apply((Command){.type = COMMAND_DROP, .slot = 0});
    scene_play("kj");
    CHECK_INT(game->hero.pack[0].kind, KIND_NONE);
}

TEST(an_ear_trumpet_hears_the_next_room_and_no_further) {
    const Game *game = SCENE("### ### ###", "#@+,+L+,+E#", "#># ### ###", "###");
    CHECK_INT(game->view.sighting_count, 0);
    scene_give(KIND_EAR_TRUMPET);
    CHECK_INT(game->view.sighting_count, 1);
    CHECK(game->view.sightings[0].sensed && game->view.sightings[0].kind == KIND_LATCH_CLERK);
}

TEST(a_masons_thumb_reopens_one_fall_a_level) {
    SCENE(LOOP("#....@A,,,A.....#"));
    scene_act(COMMAND_PULL, 6, 2);
    CHECK_INT(scene_act(COMMAND_REOPEN, 6, 2), REFUSED_NOTHING_THERE);
    scene_give(KIND_MASONS_THUMB);
    CHECK_INT(scene_act(COMMAND_REOPEN, 6, 2), ACCEPTED);
    CHECK_INT(scene_spot(8, 2).ground, GROUND_CORRIDOR);
    CHECK_INT(scene_act(COMMAND_PULL, 6, 2), ACCEPTED);
    CHECK_INT(scene_act(COMMAND_REOPEN, 6, 2), REFUSED_NOTHING_THERE);
}

TEST(cork_soles_spring_no_traps) {
    SCENE(HALL("#@........#"));
    scene_put(KIND_DART_LANE, 2, 2);
    scene_give(KIND_CORK_SOLES);
    scene_play("l");
    CHECK(!scene_event(EVENT_TRAP_SPRUNG));
}

/* Takes the stairs from level 3, and picks the relic whether or not it was offered. */
static Game *arrive_with(Kind relic) {
    Game *game = SCENE_AT(3, "####", "#@>#", "####");
    scene_play("l");
    scene_act(COMMAND_DESCEND, 0, 0);
    CHECK_INT(game->phase, PHASE_CHOOSING);
    CHECK_INT(scene_move('.'), REFUSED_NOT_NOW);
    game->choices[1] = relic;
    CHECK_INT(scene_apply((Command){.type = COMMAND_CHOOSE, .slot = 1}), ACCEPTED);
    CHECK(hero_owns(&game->hero, relic) && game->phase == PHASE_PLAYING);
    return game;
}

TEST(slow_glass_delays_the_seep_by_half) {
    const int32_t usual = arrive_with(KIND_CORK_SOLES)->view.seep_turns;
    CHECK_INT(arrive_with(KIND_SLOW_GLASS)->view.seep_turns, usual + usual / 2);
}

TEST(a_surveyors_cord_shows_every_corridor) {
    const Game *game = arrive_with(KIND_SURVEYORS_CORD);
    for (int32_t i = 0; i < game->layout.paths.count; i++)
        CHECK(ground_is_walkable(view_spot(&game->view, game->layout.paths.items[i]).ground));
}

TEST(a_lodestone_shows_every_chest_but_not_what_is_in_it) {
    const Game *game = arrive_with(KIND_LODESTONE);
    int32_t chests = 0, shown = 0;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        chests += grid_get(&game->spots, i).fixture == KIND_CHEST;
        shown += grid_get(&game->memory, i).fixture == KIND_CHEST &&
                 !grid_get(&game->memory, i).item.kind;
    }
    CHECK(chests > 0);
    CHECK_INT(shown, chests);
}

TEST(an_item_comes_off_the_part_stack_and_a_drop_leaves_the_other_stack) {
    const Item *pack = SCENE(HALL("#@........#"))->view.hero.pack;
    for (int32_t i = 0; i < SLOT_STACK + 2; i++)
        scene_give(KIND_POULTICE);
    scene_set_health(1, 400);
    CHECK_INT(scene_apply((Command){.type = COMMAND_USE, .slot = 0}), ACCEPTED);
    CHECK(pack[0].count == SLOT_STACK && pack[1].count == 1);
    CHECK_INT(scene_apply((Command){.type = COMMAND_DROP, .slot = 0}), ACCEPTED);
    CHECK(pack[0].kind == KIND_NONE && pack[1].count == 1);
}

TEST(a_dropped_stack_lies_in_one_place_and_is_taken_back_whole) {
    const View *view = &SCENE(HALL("#@........#"))->view;
    for (int32_t i = 0; i < SLOT_STACK; i++)
        scene_give(KIND_POULTICE);
    CHECK_INT(scene_apply((Command){.type = COMMAND_DROP, .slot = 0}), ACCEPTED);
    CHECK_INT(view_spot(view, view->at).item.count, SLOT_STACK);
    CHECK_INT(scene_act(COMMAND_TAKE, view->at.x, view->at.y), ACCEPTED);
    CHECK(view->hero.pack[0].count == SLOT_STACK && !view_spot(view, view->at).item.kind);
}

TEST(a_guild_token_waits_until_the_fight_is_over) {
    const Game *game = SCENE(HALL("#@...L....#"));
    scene_put(KIND_GUILD_TOKEN, 2, 2);
    scene_rouse();
    scene_play("l..");
    CHECK(game->phase == PHASE_PLAYING && hero_owns(&game->hero, KIND_GUILD_TOKEN));
    scene_monster(KIND_LATCH_CLERK)->health = 1;
    const Point clerk = scene_monster(KIND_LATCH_CLERK)->at;
    CHECK_INT(scene_act(COMMAND_STRIKE, clerk.x, clerk.y), ACCEPTED);
    CHECK(game->phase == PHASE_CHOOSING && !hero_owns(&game->hero, KIND_GUILD_TOKEN));
    CHECK_INT(game->view.offer_count, 0);
}

TEST(terms_are_up_to_date_on_the_turn_that_a_waiting_token_is_spent) {
    Game *game = SCENE(HALL("#@........#"));
    scene_put(KIND_PAWNBROKER, 5, 2);
    wagers_survey(game);
    scene_give(KIND_CORK_SOLES);
    hero_gain(&game->hero, KIND_GUILD_TOKEN);
    scene_play(".");
    CHECK_INT(game->phase, PHASE_CHOOSING);
    const Terms sale = game->view.terms[game->view.terms_count - 1];
    CHECK(sale.loss.kind == KIND_CORK_SOLES && sale.option == 1);
}

TEST(neither_of_two_guild_tokens_in_one_fight_is_lost) {
    Game *game = SCENE(HALL("#@.......L#"));
    scene_put(KIND_GUILD_TOKEN, 2, 2);
    scene_put(KIND_GUILD_TOKEN, 3, 2);
    scene_rouse();
    scene_play("ll");
    const Command improvement = {.type = COMMAND_CHOOSE, .slot = 1};
    CHECK_INT(scene_apply(improvement), ACCEPTED);
    CHECK_INT(game->phase, PHASE_PLAYING);
    scene_monster(KIND_LATCH_CLERK)->health = 1;
    scene_play("...l");
    CHECK_INT(scene_apply(improvement), ACCEPTED);
    CHECK_INT(game->hero.owned_count, 2);
}

TEST(the_quietest_gear_is_still_heard_from_the_next_square) {
    Game *game = SCENE(HALL("#@.c......#"));
    game->hero.armour = (Item){KIND_FELT_COAT, KIND_DUSKY, 1};
    scene_play("l");
    CHECK(game->view.tread == 1 && scene_monster(KIND_CRUMBLER)->steps_heard == 1);
}
