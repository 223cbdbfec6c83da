/* Travel to a place, to the stairs, or by the signs. */
#include "press.h"

TEST(travel_arrives_or_says_why_not) {
    CHECK_ENDS(HALL("#@........>#"), STAIRS, STOP_DONE, 10, 1);
    CHECK_ENDS(HALL("#@.........#"), STAIRS, STOP_NO_STAIRS, 1, 1);
    CHECK_ENDS(HALL("#@.........#"), TRAVEL(1, 1), STOP_ALREADY_THERE, 1, 1);
    CHECK_ENDS(HALL("#@........ #"), TRAVEL(10, 1), STOP_NO_ROUTE, 1, 1);
    CHECK_ENDS(HALL("#@.........#"), TRAVEL(-5, 99), STOP_NO_ROUTE, 1, 1);
    CHECK_ENDS(HALL("#@...#....>#"), STAIRS, STOP_NO_ROUTE, 1, 1);
    CHECK_ENDS(HALL("#@...O....>#"), STAIRS, STOP_NO_ROUTE, 1, 1);
    CHECK_ENDS(HALL("#@...C.....#"), TRAVEL(5, 1), STOP_DONE, 4, 1);
    CHECK_ENDS(HALL("#@...^.....#"), TRAVEL(5, 1), STOP_HAZARD_AHEAD, 4, 1);
}

TEST(travel_walks_up_to_what_bars_the_only_way_and_names_it) {
    CHECK_ENDS(HALL("#@.....B..>#"), STAIRS, STOP_BOLTED, 6, 1);
    CHECK_ENDS(HALL("#@.....x..>#"), STAIRS, STOP_MARKED, 6, 1);
    CHECK_ENDS(HALL("#@.....&..>#"), STAIRS, STOP_HAZARD, 6, 1);
    CHECK_INT(auto_subject(the_action()), KIND_FIRE);
    CHECK_ENDS(HALL("#@.....z..>#"), STAIRS, STOP_IN_THE_WAY, 4, 1);
    CHECK_INT(auto_subject(the_action()), KIND_CRUMBLER);
}

TEST(a_lock_stops_travel_unless_its_key_is_held) {
    View *view = HALL("#@.....L..>#");
    CHECK_ENDS(view, STAIRS, STOP_LOCKED, 1, 1);
    CHECK_INT(auto_subject(the_action()), KIND_IRON_LOCK);
    hero_gain(&view->hero, KIND_IRON_KEY);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(travel_crosses_a_dark_room_to_stairs_seen_beyond_it) {
    CHECK_INT(first_command(HALL("#@..      >#"), STAIRS).direction, EAST);
    const View *view = SKETCH("########################################", /**/
                              "#@..                                  >#", /**/
                              "########################################");
    CHECK_INT(first_command(view, STAIRS).direction, EAST);
}

TEST(travel_goes_round_traps_fire_bait_and_sleepers) {
    View *view = SKETCH("###########", /**/
                        "#..^...&..#", /**/
                        "#@.*.z.^.>#", /**/
                        "#....&....#", /**/
                        "###########");
    CHECK_ENDS(view, STAIRS, STOP_DONE, 9, 2);
    CHECK_INT(view->turn, 8);
}

TEST(no_action_slides_into_a_trap) {
    CHECK_ENDS(HALL("#@..%^....>#"), STAIRS, STOP_HAZARD, 3, 1);
    CHECK_ENDS(HALL("#@..%&....>#"), RUN(EAST), STOP_HAZARD_AHEAD, 3, 1);
    CHECK_ENDS(HALL("#@..%%.%..>#"), STAIRS, STOP_DONE, 10, 1);
    CHECK_ENDS(HALL("#@..%......#"), TRAVEL(4, 1), STOP_DONE, 4, 1);
}

TEST(a_trap_found_on_the_way_changes_the_route) {
    View *view = one_step_into(SKETCH("########", "#@....>#", "#......#", "########"), STAIRS);
    sketch_put(view, (Point){4, 1}, '^');
    CHECK_INT(go_on(view), STOP_DONE);
}

/* Returns how travel ends once the monster is back in sight. */
static Stop go_round_unseen(char symbol) {
    View *view = SKETCH("#######", "#@...>#", "#.###.#", "#.....#", "#######");
    sketch_put(view, (Point){3, 1}, symbol);
    first_command(view, STAIRS);
    const Sighting monster = view->sightings[--view->sighting_count];
    GRID_EDIT(&sketch_spots, grid_index(view->size, monster.at), flags = 0);
    one_step_into(view, STAIRS);
    CHECK_INT(view->at.y, 2);
    view->sightings[view->sighting_count++] = monster;
    return go_on(view);
}

TEST(a_monster_in_the_way_is_remembered_out_of_sight) {
    CHECK_INT(go_round_unseen('z'), STOP_DONE);
    CHECK_INT(go_round_unseen('w'), STOP_MONSTER);
}

TEST(travel_asks_before_it_leaves_what_a_sleeper_bars_to_try_the_unknown) {
    View *view = SKETCH("##.      ", /**/
                        "#..####  ", /**/
                        "#..@.z!  ", /**/
                        "#######  ");
    CHECK_ENDS(view, TRAVEL(6, 2), STOP_DETOUR, 3, 2);
    CHECK_INT(first_command(view, TRAVEL(6, 2)).direction, NORTH_WEST);
}

TEST(travel_takes_any_dry_way_and_asks_before_it_wades) {
    View *view =
        SKETCH("#####", "#@~>#", "#.#.#", "#.#.#", "#.#.#", "#.#.#", "#.#.#", "#...#", "#####");
    CHECK_ENDS(view, STAIRS, STOP_DONE, 3, 1);
    CHECK_INT(view->turn, 12);
    view = HALL("#@..~~~...>#");
    CHECK_ENDS(view, STAIRS, STOP_SEEP, 3, 1);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(travel_stops_on_a_prize_that_it_could_not_pick_up) {
    View *view = HALL("#@........>#");
    view->signs = (Signs){.count = 1, .destinations = {{.type = DESTINATION_PRIZE, .at = {4, 1}}}};
    CHECK_ENDS(view, STAIRS, STOP_DONE, 4, 1);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
    CHECK_ENDS(view, TRAVEL(1, 1), STOP_DONE, 1, 1);
}

TEST(on_the_way_out_a_monster_ahead_stops_travel_and_one_behind_does_not) {
    View *view = HALL("#...@......#");
    view->falls.begun = true;
    sketch_put(one_step_into(view, TRAVEL(8, 1)), (Point){1, 1}, 'h');
    CHECK_INT(go_on(view), STOP_DONE);
    view = HALL("#@.........#");
    view->falls.begun = true;
    sketch_put(one_step_into(view, TRAVEL(8, 1)), (Point){10, 1}, 'h');
    CHECK_INT(go_on(view), STOP_MONSTER);
}

TEST(following_the_signs_is_not_turned_back_on_the_way_to_a_door) {
    View *view = HALL("#...@....'.#");
    view->signs = (Signs){
        .count = 1,
        .destinations = {{.followed = true, .rooms = 1, .at = NOWHERE, .waypoint = {9, 1}}}};
    one_step_into(view, (AutoGoal){.type = AUTO_FOLLOW});
    view->signs.destinations[0].waypoint = (Point){4, 1};
    Command command;
    CHECK_INT(auto_next(the_action(), view, &command), STOP_NONE);
    CHECK_INT(command.direction, EAST);
}

TEST(one_journey_asks_only_once_before_it_wades) {
    View *view = HALL("#@.~~..~~.>#");
    CHECK_ENDS(view, STAIRS, STOP_SEEP, 2, 1);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
    CHECK_ENDS(view, TRAVEL(1, 1), STOP_SEEP, 9, 1);
}
