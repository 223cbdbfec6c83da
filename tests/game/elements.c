/* Toadstools, ice, bells, pits and props, and what a preview makes of them. */
#include "auto/route.h"
#include "game/preview.h"
#include "game/rules/ground/fire.h"
#include "game/rules/motion.h"
#include "maps.h"

static void lay(Game *game, Kind cover, int32_t first_x, int32_t last_x) {
    for (int32_t x = first_x; x <= last_x; x++)
        cover_with(game, cover, (Point){x, 2});
    game_refresh(game);
}

static const Command GO_EAST = {.type = COMMAND_MOVE, .direction = EAST};

TEST(tall_caps_hide_what_is_in_or_behind_them_until_trampled) {
    Game *game = SCENE(HALL("#@..L.M...#"));
    lay(game, KIND_TALL_CAPS, 4, 4);
    CHECK_INT(game->view.sighting_count, 0);
    push(game, scene_monster(KIND_LATCH_CLERK), NORTH, 1);
    game_refresh(game);
    CHECK_INT(scene_spot(4, 2).cover, KIND_NONE);
    CHECK_INT(game->view.sighting_count, 2);
}

TEST(fire_runs_through_tall_caps) {
    Game *game = SCENE(HALL("#@........#"));
    lay(game, KIND_TALL_CAPS, 4, 7);
    CHECK_INT(scene_spot(7, 2).cover, KIND_TALL_CAPS);
    scene_give(KIND_EMBER_JAR);
    CHECK_INT(scene_use(KIND_EMBER_JAR, 3, 2), ACCEPTED);
    scene_play("....");
    CHECK(!scene_spot(7, 2).cover && game->phase == PHASE_PLAYING);
}

TEST(a_puffball_costs_the_player_turns_and_is_previewed) {
    const Game *game = SCENE(HALL("#@o.......#"));
    CHECK_INT(preview_of(&game->view, GO_EAST).hazard, KIND_PUFFBALL);
    scene_play("l");
    CHECK_INT(game->turn, 6);
    CHECK(game->view.statuses.count == 0 && !scene_spot(2, 2).cover);
}

TEST(a_sleeping_player_wakes_when_hurt_and_is_not_killed) {
    const Game *game = SCENE(HALL("#@o..M....#"));
    scene_rouse();
    scene_set_health(2, 40);
    scene_play("l");
    CHECK(game->phase == PHASE_PLAYING && game->view.health == 1 && game->turn == 3);
}

TEST(a_brickbat_bursts_a_puffball_and_the_sleeper_can_be_ambushed) {
    const Game *game = SCENE(HALL("#@...oL...#"));
    scene_give(KIND_BRICKBAT);
    scene_rouse();
    const Preview preview = preview_of(&game->view, (Command){COMMAND_USE, .target = {5, 2}});
    CHECK(preview.outcome_count == 1 && preview.outcomes[0].status == KIND_DROWSED);
    CHECK_INT(scene_use(KIND_BRICKBAT, 5, 2), ACCEPTED);
    scene_play("lllll");
    CHECK(scene_event(EVENT_AMBUSH));
    CHECK_INT(status_turns(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_DROWSED), 0);
}

TEST(ice_slides_to_its_far_side_and_a_step_back_ends_where_the_slide_began) {
    Game *game = SCENE(HALL("#@........#"));
    lay(game, KIND_ICE, 2, 7);
    CHECK_AT(view_landing(&game->view, game->view.at, EAST), 8, 2);
    scene_play("l");
    CHECK_AT(game->view.at, 8, 2);
    scene_play("h");
    CHECK_AT(game->view.at, 2, 2);
}

static bool is_wanted(const View *view, Point at, const void *context) {
    (void)view;
    return point_equal(at, *(const Point *)context);
}

static int32_t plain_cost(const View *view, Point at, const void *context) {
    (void)context;
    return view_can_enter(view, at) ? 1 : ROUTE_BARRED;
}

TEST(routes_reach_every_square_of_a_room_that_is_frozen_over) {
    Route route = {0};
    for (int32_t cell = 0; cell < 27; cell++) {
        Game *game = SCENE(HALL("#@........#"));
        const Point goal = {1 + cell % 9, 1 + cell / 9};
        for (int32_t i = 0; i < 27; i++)
            cover_with(game, KIND_ICE, (Point){1 + i % 9, 1 + i / 9});
        game_refresh(game);
        for (int32_t steps = 0; steps < 30 && !point_equal(game->view.at, goal); steps++) {
            CHECK(route_find(&route, &game->view,
                             (Search){.is_goal = is_wanted, .cost = plain_cost, .context = &goal}));
            scene_apply(route_first_move(&route, &game->view));
        }
        CHECK_AT(game->view.at, goal.x, goal.y);
    }
    route_free(&route);
}

TEST(the_shoved_slide_over_ice_and_slam) {
    Game *game = SCENE(HALL("#@L.......#"));
    lay(game, KIND_ICE, 3, 9);
    scene_give(KIND_PAVING_RAMMER);
    scene_play("l");
    CHECK_AT(scene_monster(KIND_LATCH_CLERK)->at, 9, 2);
    CHECK_INT(scene_damage(KIND_SLAM, KIND_LATCH_CLERK), 2);
}

TEST(cold_freezes_a_wader_in_and_fire_melts_the_ice) {
    lay(SCENE(HALL("#@....L...#")), KIND_WATER, 5, 7);
    scene_give(KIND_FROST_FLASK);
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_FROST_FLASK, 6, 2);
    CHECK(scene_spot(5, 2).cover == KIND_ICE && !scene_spot(4, 2).cover);
    CHECK(status_turns(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_HELD) > 0);
    scene_use(KIND_EMBER_JAR, 4, 2);
    CHECK_INT(scene_spot(5, 2).cover, KIND_WATER);
}

TEST(the_frozen_seep_does_not_sting) {
    Game *game = SCENE(HALL("#@........#"));
    grid_add_flags(&game->spots, grid_index(game->size, game->view.at), SPOT_SEEP);
    game->seep_risen = true;
    CHECK(freeze(game, game->view.at));
    scene_play("........");
    CHECK_INT(game->view.health, 40);
}

TEST(a_bell_stuns_its_room_wakes_the_next_and_must_then_fall_still) {
    const Game *game = SCENE(TWO_ROOMS("#@Q.L.+,,,+..M..#"));
    const Command ring = {.type = COMMAND_TIP, .target = {2, 2}};
    CHECK_INT(preview_of(&game->view, ring).outcomes[0].status, KIND_STUNNED);
    CHECK_INT(scene_apply(ring), ACCEPTED);
    CHECK(status_turns(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_STUNNED) > 0);
    const Actor *far = scene_monster(KIND_MANGLER);
    CHECK(far->mood == MOOD_HUNTING && far->statuses.count == 0 && game->turn == 1);
    CHECK(scene_apply(ring) != ACCEPTED);
    scene_set_health(900, 900);
    scene_play("....................");
    CHECK_INT(scene_spot(2, 2).fixture, KIND_BELL);
}

TEST(a_charge_into_a_bell_costs_the_player_a_turn) {
    SCENE(HALL("#Q@...R...#"));
    scene_rouse();
    scene_play(".k");
    CHECK(scene_spot(1, 2).fixture == KIND_HUMMING_BELL && scene_event(EVENT_TURNS_LOST));
}

TEST(a_pit_takes_the_shoved_and_leaves_what_they_carried) {
    const Game *game = SCENE(HALL("#@L..O....#"));
    scene_monster(KIND_LATCH_CLERK)->carries = one_of(KIND_POULTICE);
    scene_give(KIND_BELLOWS);
    scene_use(KIND_BELLOWS, 2, 2);
    CHECK(!scene_monster(KIND_LATCH_CLERK) && game->hero.kills == 1);
    CHECK_INT(scene_spot(4, 2).item.kind, KIND_POULTICE);
}

TEST(a_pit_stops_steps_but_not_shots_and_a_hook_drags_the_player_to_its_edge) {
    const Game *game = SCENE(HALL("#@O.J.....#"));
    CHECK_INT(scene_move('l'), REFUSED_BLOCKED);
    scene_rouse();
    scene_play(".");
    CHECK_INT(preview_of(&game->view, (Command){.type = COMMAND_WAIT}).harm, 7 + 5);
    scene_play(".");
    CHECK_INT(scene_damage(KIND_PIT, KIND_PLAYER), 5);
    scene_give(KIND_ELBOW_SLING);
    CHECK_INT(scene_act(COMMAND_STRIKE, 4, 2), ACCEPTED);
}

TEST(a_slide_into_a_pit_is_previewed_and_the_player_clings_on) {
    Game *game = SCENE(HALL("#@...O....#"));
    lay(game, KIND_ICE, 2, 4);
    const Preview preview = preview_of(&game->view, GO_EAST);
    CHECK(preview.hazard == KIND_PIT && preview.harm == 5);
    scene_play("l");
    CHECK_AT(game->view.at, 4, 2);
    CHECK_INT(game->view.health, 35);
}

TEST(a_prop_is_safe_from_behind_and_drops_its_roof_on_the_other_side) {
    const Game *game = SCENE(HALL("#@T.L.....#"));
    const Command knock_out = {.type = COMMAND_TIP, .target = {2, 2}};
    CHECK(scene_known(4, 2).fixture == KIND_LOOSE_ROOF && !scene_known(1, 2).fixture);
    const Preview preview = preview_of(&game->view, knock_out);
    CHECK(!preview.own_cause && preview.outcomes[0].harm == 12);
    scene_apply(knock_out);
    CHECK_INT(scene_damage(KIND_LOOSE_ROOF, KIND_LATCH_CLERK), 12);
    CHECK(game->view.health == 40 && !scene_spot(2, 2).fixture && !scene_spot(3, 2).fixture);
}

TEST(a_shot_or_a_fire_fells_a_prop_and_only_then_is_its_roof_a_danger) {
    Game *game = SCENE(HALL("#.T.@.....#"));
    scene_give(KIND_ELBOW_SLING);
    CHECK_INT(preview_of_waiting(&game->view).harm, 0);
    CHECK_INT(preview_of(&game->view, (Command){COMMAND_STRIKE, .target = {2, 2}}).harm, 12);
    CHECK_INT(scene_act(COMMAND_STRIKE, 2, 2), ACCEPTED);
    CHECK_INT(game->view.health, 28);
    game = SCENE(HALL("#.T.@.....#"));
    ignite(game, (Point){1, 1});
    game_refresh(game);
    CHECK_INT(preview_of_waiting(&game->view).harm, 0);
    scene_play(".");
    CHECK_INT(preview_of_waiting(&game->view).harm, 12);
    scene_play(".");
    CHECK_INT(game->view.health, 28);
}
