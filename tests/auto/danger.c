/* Each way that an automatic move could end a run, under the real rules. */
#include "auto/action.h"
#include "game/generation.h"
#include "game/maps.h"
#include "game/preview.h"
#include "game/rules/ground/fire.h"
#include "game/rules/world.h"
#include "support/grids.h"

#define GOAL(...) ((AutoGoal){.type = __VA_ARGS__})

static Kind subject;

/* Returns why it stopped. */
static Stop press(const Game *game, AutoGoal goal) {
    static AutoAction *action;
    action = action ? action : auto_new();
    auto_start(action, &game->view, goal);
    Command command;
    Stop stop;
    while ((stop = auto_next(action, &game->view, &command)) == STOP_NONE)
        CHECK_INT(scene_apply(command), ACCEPTED);
    subject = auto_subject(action);
    return stop;
}

static void check_stops(const Game *game, AutoGoal goal, int32_t health) {
    scene_set_health(health, 40);
    const int32_t turn = game->turn;
    CHECK_INT(press(game, goal), STOP_DEADLY);
    CHECK_INT(game->turn, turn);
}

TEST(no_action_steps_up_to_a_hunter_that_could_kill) {
    const AutoGoal goals[] = {GOAL(AUTO_RUN, .direction = NORTH_EAST),
                              GOAL(AUTO_TRAVEL, .target = {2, 1})};
    for (int32_t i = 0; i < COUNT_OF(goals); i++) {
        const Game *game = SCENE(HALL("#@.L......#"));
        scene_rouse();
        check_stops(game, goals[i], 7);
    }
}

TEST(the_square_that_counts_is_where_a_slide_ends) {
    const Game *game = SCENE("#########", "#@;....>#", "#...L...#", "#########");
    scene_rouse();
    check_stops(game, GOAL(AUTO_RUN, .direction = EAST), 7);
}

TEST(tab_does_not_set_off_a_burst_that_could_kill) {
    const Game *game = SCENE(HALL("#@d.......#"));
    scene_monster(KIND_DRIPLING)->health = 1;
    check_stops(game, GOAL(AUTO_FIGHT), 3);
    scene_set_health(4, 40);
    CHECK_INT(press(game, GOAL(AUTO_FIGHT)), STOP_DONE);
    CHECK(!scene_monster(KIND_DRIPLING));
}

TEST(tab_finishes_a_hunter_that_cannot_survive_the_blow) {
    const Game *game = SCENE(HALL("#@L.......#"));
    scene_rouse();
    scene_monster(KIND_LATCH_CLERK)->health = 4;
    check_stops(game, GOAL(AUTO_FIGHT), 1);
    scene_monster(KIND_LATCH_CLERK)->health = 3;
    scene_set_health(1, 40);
    CHECK_INT(press(game, GOAL(AUTO_FIGHT)), STOP_DONE);
}

TEST(a_cornered_runaway_counts_as_a_hunter) {
    const Game *game = SCENE("#####", "#>@t#", "#####");
    scene_monster(KIND_TATTLE)->mood = MOOD_FLEEING;
    scene_monster(KIND_TATTLE)->health = scene_monster(KIND_TATTLE)->max_health = 20;
    scene_play(".");
    check_stops(game, GOAL(AUTO_FIGHT), 1);
}

TEST(the_seep_stops_an_action_on_the_turn_that_it_stings) {
    Game *game = SCENE_AT(2, "########  ###", "#@.....+,,+>#", "########  ###");
    for (int32_t turns = game->seep_turns;
         turns > 0 || (game->turn + 4) % kind_info(KIND_SEEP)->period != 0; turns--)
        scene_play(".");
    scene_set_health(1, 40);
    CHECK_INT(press(game, GOAL(AUTO_RUN, .direction = EAST)), STOP_DEADLY);
    CHECK_AT(game->view.at, 4, 1);
}

TEST(fighting_goes_on_from_a_marked_square_only_if_the_blow_kills_the_marker) {
    for (int32_t health = 1; health <= 11; health += 10) {
        Game *game = SCENE(HALL("#.@.......#"));
        scene_hunter(KIND_JOLT_NEWT, 3, 2)->health = health;
        game_refresh(game);
        for (int32_t i = 0; i < 5 && !(view_spot(&game->view, game->view.at).flags & SPOT_MARKED);
             i++)
            scene_play(".");
        CHECK_INT(press(game, GOAL(AUTO_FIGHT)), health == 1 ? STOP_DONE : STOP_ON_MARK);
    }
}

TEST(darts_that_a_monster_could_spring_are_counted) {
    const Game *game = SCENE("#########", "#@..L..>#", "#########");
    scene_put(KIND_DART_LANE, 3, 1);
    CHECK_INT(preview_of_waiting(&game->view).harm, 0);
    scene_rouse();
    CHECK_INT(preview_of_waiting(&game->view).harm, 5);
}

/* Returns the harm that came of it, which must have been foreseen. */
static int32_t harm_of(Game *game, Command command) {
    scene_set_health(39, 40);
    const Preview preview = preview_of(&game->view, command);
    CHECK_INT(scene_apply(command), ACCEPTED);
    CHECK_INT(39 - game->view.health, preview.harm);
    return 39 - game->view.health;
}

TEST(darts_may_pass_where_furniture_has_just_been_knocked_away) {
    Game *game = SCENE("#########", "#@T.L..>#", "#########");
    scene_put(KIND_DART_LANE, 3, 1);
    scene_rouse();
    CHECK(harm_of(game, (Command){.type = COMMAND_TIP, .target = {2, 1}}) > 0);
}

TEST(scree_is_counted) {
    Game *game = SCENE_AT(LAST_DEPTH, HALL("#@........#"));
    game->escaping = true;
    set_cover(game, game->view.at, KIND_SCREE);
    CHECK_INT(harm_of(game, (Command){.type = COMMAND_WAIT}), 2);
}

TEST(a_spring_hinge_does_not_shut_on_an_ally_that_is_passed) {
    SCENE("#########", "#..@'M.>#", "#########");
    status_set(&scene_monster(KIND_MANGLER)->statuses, KIND_BEHOLDEN, 50);
    scene_give(KIND_SPRING_HINGE);
    scene_play("ll");
    CHECK_AT(scene_monster(KIND_MANGLER)->at, 4, 1);
    CHECK_INT(scene_spot(4, 1).ground, GROUND_DOOR_OPEN);
}

TEST(being_barged_through_what_was_just_tipped_is_counted) {
    Game *game = SCENE("######", "#>L@.#", "######");
    scene_put(KIND_CASK, 4, 1);
    scene_rouse();
    scene_monster(KIND_LATCH_CLERK)->elite = KIND_BARGING;
    game_refresh(game);
    const Command tip = {.type = COMMAND_TIP, .target = {4, 1}};
    const Preview preview = preview_of(&game->view, tip);
    CHECK(preview.harm > game->view.sightings[0].taken);
    harm_of(game, tip);
    CHECK(scene_damage(KIND_SLAM, KIND_PLAYER) > 0);
}

TEST(being_barged_into_an_ally_is_counted) {
    Game *game = SCENE(HALL("#.M.@L....#"));
    scene_rouse();
    Actor *ally = scene_monster(KIND_MANGLER), *barger = scene_monster(KIND_LATCH_CLERK);
    status_set(&ally->statuses, KIND_BEHOLDEN, 50);
    status_set(&ally->statuses, KIND_STUNNED, 5);
    barger->elite = KIND_BARGING;
    game_refresh(game);
    CHECK(preview_of_waiting(&game->view).harm > game->view.sightings[0].taken);
    scene_play(".");
    CHECK(scene_damage(KIND_SLAM, KIND_PLAYER) > 0);
}

TEST(what_the_player_could_not_know_of_leaves_them_their_last_point) {
    const Game *game = SCENE("#######", "#>@+L.#", "#######");
    scene_rouse();
    scene_set_health(2, 40);
    scene_play("l");
    CHECK_INT(game->view.health, 1);
    CHECK(scene_event(EVENT_LAST_GASP));
    scene_play(".");
    CHECK_INT(game->phase, PHASE_DEAD);
}

TEST(tab_lets_a_hunter_come_and_so_strikes_first) {
    const Game *game = SCENE(HALL("#@.M......#"));
    scene_rouse();
    press(game, GOAL(AUTO_FIGHT));
    CHECK_AT(game->view.at, 1, 2);
    CHECK_INT(game->view.health, 40);
    press(game, GOAL(AUTO_FIGHT));
    CHECK(scene_damage(KIND_PLAYER, KIND_MANGLER) > 0);
}

TEST(tab_does_not_wait_long_for_what_will_not_come) {
    const Game *game = SCENE(HALL("#@.M......#"));
    scene_rouse();
    status_set(&scene_monster(KIND_MANGLER)->statuses, KIND_HELD, 20);
    press(game, GOAL(AUTO_FIGHT));
    press(game, GOAL(AUTO_FIGHT));
    CHECK_INT(game->view.at.x, 2);
}

TEST(cork_soles_cross_a_known_trap_and_fetch_its_bait) {
    const Game *game = SCENE("########", "#@....>#", "########");
    scene_put(KIND_ALARM, 3, 1);
    scene_put(KIND_AWL, 3, 1);
    CHECK_INT(press(game, GOAL(AUTO_RUN, .direction = EAST)), STOP_HAZARD_AHEAD);
    CHECK_INT(press(game, GOAL(AUTO_EXPLORE)), STOP_ONLY_BAIT);
    CHECK_INT(subject, KIND_AWL);
    scene_give(KIND_CORK_SOLES);
    CHECK_INT(press(game, GOAL(AUTO_EXPLORE)), STOP_EXPLORED);
    CHECK_INT(game->hero.pack[0].kind, KIND_AWL);
    CHECK(!scene_event(EVENT_TRAP_SPRUNG));
}

TEST(a_swap_onto_a_known_trap_is_foreseen) {
    const Game *game = SCENE(HALL("#@.L......#"));
    scene_put(KIND_DART_LANE, 3, 2);
    scene_give(KIND_TRADING_BELL);
    const Preview preview = preview_of(&game->view, (Command){COMMAND_USE, .target = {3, 2}});
    CHECK_INT(preview.hazard, KIND_DART_LANE);
    CHECK_INT(preview.harm, 5);
}

TEST(travel_crosses_rooms_that_only_the_cord_has_shown_and_explore_still_visits_them) {
    const Game *game = SCENE("#### ################################# ###",
                             "#@.+,+...............................+,+>#",
                             "#### ################################# ###");
    scene_give(KIND_SURVEYORS_CORD);
    CHECK(scene_known(20, 1).flags & SPOT_MAPPED);
    CHECK_INT(press(game, GOAL(AUTO_STAIRS)), STOP_DONE);
    CHECK_AT(game->view.at, 40, 1);
    game = SCENE(TWO_ROOMS("#....@+,,,+.....#"));
    scene_put(KIND_AWL, 15, 1);
    scene_give(KIND_SURVEYORS_CORD);
    CHECK_INT(scene_known(15, 1).item.kind, KIND_NONE);
    press(game, GOAL(AUTO_EXPLORE));
    CHECK_INT(game->hero.pack[0].kind, KIND_AWL);
}

TEST(a_dying_mangler_lets_go_of_nothing_but_its_own_hold) {
    Game *game = SCENE(HALL("#@M.......#"));
    Statuses *statuses = &game->actors[PLAYER].statuses;
    status_set(statuses, KIND_HELD, 5);
    status_set(statuses, KIND_WAXED, 5);
    scene_monster(KIND_MANGLER)->health = 1;
    scene_play("l");
    CHECK(!status_turns(statuses, KIND_HELD) && status_turns(statuses, KIND_WAXED));
}
