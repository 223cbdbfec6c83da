/* Each reason that an action has to stop, on drawn views. */
#include "auto/sketch.h"
#include "support/grids.h"
#include "test.h"

#include <stddef.h>

#define EXPLORE ((AutoGoal){.type = AUTO_EXPLORE})
#define STAIRS ((AutoGoal){.type = AUTO_STAIRS})
#define FIGHT ((AutoGoal){.type = AUTO_FIGHT})
#define TRAVEL(x, y) ((AutoGoal){.type = AUTO_TRAVEL, .target = {x, y}})
#define RUN(way) ((AutoGoal){.type = AUTO_RUN, .direction = (way)})
#define HALL(row) SKETCH("############", row, "############")

/* Each test has a process of its own, and so a fresh action. */
static AutoAction *the_action(void) {
    static AutoAction *action;
    return action ? action : (action = auto_new());
}

static Stop go_on(View *view) {
    Command command;
    Stop stop;
    while ((stop = auto_next(the_action(), view, &command)) == STOP_NONE) {
        sketch_move(view, command);
        CHECK(view->turn < 100);
    }
    return stop;
}

static Stop press(View *view, AutoGoal goal) {
    auto_start(the_action(), view, goal);
    return go_on(view);
}

static Command first_command(const View *view, AutoGoal goal) {
    Command command;
    auto_start(the_action(), view, goal);
    CHECK_INT(auto_next(the_action(), view, &command), STOP_NONE);
    return command;
}

static View *one_step_into(View *view, AutoGoal goal) {
    sketch_move(view, first_command(view, goal));
    return view;
}

#define CHECK_ENDS(view, goal, stop, column, row)                                                  \
    do {                                                                                           \
        View *sketchd = view;                                                                      \
        CHECK_INT(press(sketchd, goal), stop);                                                     \
        CHECK_INT(sketchd->at.x, column);                                                          \
        CHECK_INT(sketchd->at.y, row);                                                             \
    } while (0)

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

TEST(a_new_monster_stops_an_action_once) {
    View *view = one_step_into(HALL("#..@......>#"), STAIRS);
    sketch_put(view, (Point){1, 1}, 'z');
    CHECK_INT(go_on(view), STOP_MONSTER);
    CHECK_INT(auto_subject(the_action()), KIND_CRUMBLER);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(a_monster_that_wakes_or_starts_to_hunt_stops_an_action) {
    View *view = one_step_into(HALL("#z.@......>#"), STAIRS);
    view->sightings[0].mood = MOOD_WANDERING;
    CHECK_INT(go_on(view), STOP_MONSTER);
    one_step_into(view, STAIRS)->sightings[0].mood = MOOD_HUNTING;
    CHECK_INT(go_on(view), STOP_MONSTER);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(a_monster_that_is_only_heard_stops_nothing) {
    View *view = one_step_into(HALL("#..@......>#"), STAIRS);
    sketch_put(view, (Point){1, 1}, 'h');
    view->sightings[0].sensed = true;
    CHECK_INT(go_on(view), STOP_DONE);
    CHECK_INT(press(view, FIGHT), STOP_NO_MONSTER);
}

/* Returns how travel ends once the monster is back in sight. */
static Stop go_round_unseen(char symbol) {
    View *view = SKETCH("#######", "#@...>#", "#.###.#", "#.....#", "#######");
    sketch_put(view, (Point){3, 1}, symbol);
    first_command(view, STAIRS);
    const Sighting monster = view->sightings[--view->sighting_count];
    GRID_EDIT(&view->spots, grid_index(view->size, monster.at), flags = 0);
    one_step_into(view, STAIRS);
    CHECK_INT(view->at.y, 2);
    view->sightings[view->sighting_count++] = monster;
    return go_on(view);
}

TEST(a_monster_in_the_way_is_remembered_out_of_sight) {
    CHECK_INT(go_round_unseen('z'), STOP_DONE);
    CHECK_INT(go_round_unseen('w'), STOP_MONSTER);
}

TEST(a_hunter_at_hand_stops_exploring_but_not_flight) {
    View *view = HALL("#h@......>! ");
    CHECK_ENDS(view, EXPLORE, STOP_THREAT, 2, 1);
    one_step_into(view, STAIRS)->sightings[0].at.x++;
    CHECK_INT(go_on(view), STOP_THREAT);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 9, 1);
}

TEST(fighting_stops_short_of_a_blow_that_could_kill) {
    View *view = HALL("#h@.......>#");
    view->max_health = 20;
    view->health = 2;
    CHECK_INT(press(view, FIGHT), STOP_DEADLY);
    view->health = 3;
    Command command;
    AutoAction *action = auto_new();
    auto_start(action, view, FIGHT);
    CHECK_INT(auto_next(action, view, &command), STOP_NONE);
    auto_free(action);
}

TEST(fighting_stops_short_of_a_marked_blow_that_cannot_be_dodged) {
    View *view = HALL("#h@#......>#");
    GRID_EDIT(&view->spots, grid_index(view->size, view->at), flags |= SPOT_MARKED);
    view->sightings[0].winding_up = true;
    view->health = 8;
    view->marks[view->mark_count++] = (Mark){view->at, view->sightings[0].id, {.harm = {6, 8}}};
    view->max_health = 20;
    CHECK_INT(press(view, FIGHT), STOP_DEADLY);
}

TEST(damage_marks_and_the_seep_stop_an_action) {
    View *view = HALL("#@........>#");
    one_step_into(view, STAIRS)->health--;
    CHECK_INT(go_on(view), STOP_HURT);
    sketch_put(view, one_step_into(view, STAIRS)->at, 'x');
    CHECK_INT(go_on(view), STOP_ON_MARK);
    sketch_put(view, view->at, '.');
    sketch_put(one_step_into(view, STAIRS), (Point){1, 1}, '~');
    CHECK_INT(go_on(view), STOP_SEEP);
    sketch_put(view, one_step_into(view, STAIRS)->at, '~');
    CHECK_INT(go_on(view), STOP_SEEP);
    status_set(&view->statuses, KIND_HELD, 2);
    CHECK_ENDS(view, STAIRS, STOP_HELD, 5, 1);
}

TEST(a_refused_command_ends_an_action) {
    View *view = HALL("#@........>#");
    first_command(view, STAIRS);
    CHECK_INT(go_on(view), STOP_BLOCKED);
}

TEST(travel_takes_any_dry_way_and_asks_before_it_wades) {
    View *view =
        SKETCH("#####", "#@~>#", "#.#.#", "#.#.#", "#.#.#", "#.#.#", "#.#.#", "#...#", "#####");
    CHECK_ENDS(view, STAIRS, STOP_DONE, 3, 1);
    CHECK_INT(view->turn, 12);
    view = HALL("#@..~~~...>#");
    CHECK_ENDS(view, STAIRS, STOP_SEEP, 3, 1);
    CHECK_ENDS(view, STAIRS, STOP_SEEP, 4, 1);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(wading_stops_only_as_health_halves) {
    View *view = HALL("#@~~~~~~~~~#");
    sketch_put(view, view->at, '~');
    view->max_health = 40;
    static const struct {
        int32_t before, after;
        Stop stop;
    } stings[] = {{30, 28, STOP_NONE}, {21, 20, STOP_HURT}, {20, 18, STOP_NONE}, {11, 9, STOP_HURT},
                  {9, 7, STOP_NONE},   {7, 5, STOP_HURT},   {18, 14, STOP_HURT}};
    for (size_t i = 0; i < sizeof stings / sizeof *stings; i++) {
        view->health = stings[i].before;
        one_step_into(view, TRAVEL(10, 1))->health = stings[i].after;
        CHECK_INT(auto_next(the_action(), view, &(Command){0}), stings[i].stop);
    }
}

TEST(exploring_keeps_to_its_way_round_marks_that_have_gone) {
    View *view = HALL(" .x@...... #");
    one_step_into(view, EXPLORE);
    CHECK_INT(view->at.x, 4);
    sketch_put(view, (Point){2, 1}, '.');
    Command command;
    CHECK_INT(auto_next(the_action(), view, &command), STOP_NONE);
    CHECK_INT(command.direction, EAST);
}

TEST(a_monster_that_is_only_remembered_does_not_bar_a_slide_into_the_dark) {
    View *view = HALL("#@%z...... #");
    CHECK_INT(press(view, EXPLORE), STOP_IN_THE_WAY);
    view->sighting_count = 0;
    GRID_EDIT(&view->spots, grid_index(view->size, (Point){3, 1}), flags = 0);
    CHECK_INT(first_command(view, EXPLORE).direction, EAST);
}

TEST(exploring_again_goes_to_a_chest_but_does_not_force_it) {
    View *view = HALL("#@.!......C#");
    CHECK_ENDS(view, EXPLORE, STOP_ONLY_CHESTS, 3, 1);
    CHECK_ENDS(view, EXPLORE, STOP_AT_CHEST, 9, 1);
    CHECK_ENDS(view, EXPLORE, STOP_AT_CHEST, 9, 1);
}

TEST(travel_stops_on_a_prize_that_it_could_not_pick_up) {
    View *view = HALL("#@........>#");
    view->signs = (Signs){.count = 1, .destinations = {{.type = DESTINATION_PRIZE, .at = {4, 1}}}};
    CHECK_ENDS(view, STAIRS, STOP_DONE, 4, 1);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(fighting_does_not_wait_for_a_monster_that_cannot_come) {
    View *view = SKETCH("########", "#.h',,,#", "########");
    view->at = (Point){4, 1};
    view->max_health = view->health;
    view->sightings[0].kind = KIND_FROZEN_OX;
    CHECK_INT(first_command(view, FIGHT).type, COMMAND_MOVE);
    view->sightings[0].kind = KIND_MISCAST;
    CHECK_INT(first_command(view, FIGHT).type, COMMAND_WAIT);
}

TEST(taking_the_plumb_stops_any_walk_and_ends_exploring) {
    View *view = HALL("#@........ #");
    one_step_into(view, EXPLORE)->falls.begun = true;
    CHECK_INT(go_on(view), STOP_DONE);
    CHECK_ENDS(view, EXPLORE, STOP_ESCAPING, 2, 1);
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

TEST(fighting_finishes_the_weakest_hunter_at_hand) {
    View *view = HALL("#..h@h.....#");
    view->sightings[0].to_kill = (Range){3, 4};
    view->sightings[1].to_kill = (Range){1, 1};
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
}

TEST(following_the_signs_is_not_turned_back_on_the_way_to_a_door) {
    View *view = HALL("#...@......#");
    view->signs = (Signs){.count = 1, .destinations = {{.at = NOWHERE, .waypoint = {9, 1}}}};
    one_step_into(view, (AutoGoal){.type = AUTO_FOLLOW});
    view->signs.destinations[0].waypoint = (Point){4, 1};
    Command command;
    CHECK_INT(auto_next(the_action(), view, &command), STOP_NONE);
    CHECK_INT(command.direction, EAST);
}

TEST(exploring_says_what_remains) {
    CHECK_ENDS(HALL("#@.........#"), EXPLORE, STOP_EXPLORED, 1, 1);
    CHECK_ENDS(HALL("#@...!.!..*#"), EXPLORE, STOP_ONLY_BAIT, 7, 1);
    CHECK_ENDS(HALL("#@...!....C#"), EXPLORE, STOP_ONLY_CHESTS, 5, 1);
    CHECK_ENDS(HALL("#C.@...L    "), EXPLORE, STOP_ONLY_LOCKS, 3, 1);
    CHECK_ENDS(HALL("#@...^..... "), EXPLORE, STOP_ONLY_HAZARDS, 4, 1);
    CHECK_ENDS(HALL("#@........^ "), EXPLORE, STOP_EXPLORED, 1, 1);
    CHECK_ENDS(HALL(" ..^@&&.... "), EXPLORE, STOP_ONLY_HAZARDS, 4, 1);
    CHECK_INT(auto_subject(the_action()), KIND_FIRE);
    View *view = HALL("#@.~~~..... ");
    CHECK_ENDS(view, EXPLORE, STOP_ONLY_SEEP, 1, 1);
    CHECK_ENDS(view, EXPLORE, STOP_ONLY_SEEP, 1, 1);
}

TEST(exploring_fetches_an_item_before_it_looks_further) {
    CHECK_INT(first_command(HALL(" .@.......!#"), EXPLORE).direction, EAST);
    View *view = one_step_into(HALL(" .....@....#"), EXPLORE);
    sketch_put(view, (Point){10, 1}, '!');
    Command command;
    CHECK_INT(auto_next(the_action(), view, &command), STOP_NONE);
    CHECK_INT(command.direction, EAST);
}

TEST(a_sleeper_is_given_a_berth_where_there_is_room) {
    View *view = SKETCH("#################", /**/
                        "#@......z......>#", /**/
                        "#...............#", /**/
                        "#...............#", /**/
                        "#...............#", /**/
                        "#...............#", /**/
                        "#################");
    while (!point_equal(view->at, view->stairs))
        CHECK(point_distance(one_step_into(view, STAIRS)->at, view->sightings[0].at) > 3);
    CHECK_INT(view->turn, 14);
}

TEST(exploring_leaves_what_the_pack_cannot_hold) {
    View *view = HALL("#@...!.....#");
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        view->hero.pack[i] = one_of((Kind)(KIND_BRICKBAT + i));
    CHECK_ENDS(view, EXPLORE, STOP_EXPLORED, 1, 1);
    view->at.x = 5;
    view->hero.pack[0] = (Item){.kind = KIND_NONE, .count = 0};
    CHECK_INT(first_command(view, EXPLORE).type, COMMAND_TAKE);
}

TEST(exploring_from_inside_the_seep_heads_for_dry_ground) {
    View *view = HALL(" ~@~~~..... ");
    sketch_put(view, view->at, '~');
    CHECK_INT(first_command(view, EXPLORE).direction, EAST);
}

TEST(a_run_follows_a_corridor_to_the_next_doorway) {
    View *view = SKETCH("############", /**/
                        "#@..',,#####", /**/
                        "#...##,##..#", /**/
                        "######,,'..#", /**/
                        "############");
    CHECK_ENDS(view, RUN(EAST), STOP_DONE, 8, 3);
    CHECK_ENDS(view, RUN(WEST), STOP_DONE, 4, 1);
    view->at = (Point){5, 1};
    CHECK_ENDS(view, RUN(SOUTH_EAST), STOP_DONE, 8, 3);
    CHECK_ENDS(view, RUN(EAST), STOP_DONE, 10, 3);
    CHECK_ENDS(view, RUN(EAST), STOP_BLOCKED, 10, 3);
}

TEST(a_run_stops_at_and_beside_things) {
    View *view = SKETCH("###'########", "#@...!.>..^#", "############");
    CHECK_ENDS(view, RUN(EAST), STOP_DONE, 3, 1);
    CHECK_ENDS(HALL("#@.....>...#"), RUN(EAST), STOP_DONE, 7, 1);
    CHECK_ENDS(HALL("#@.....*...#"), RUN(EAST), STOP_HAZARD_AHEAD, 6, 1);
    CHECK_ENDS(HALL("#@.....z...#"), RUN(EAST), STOP_IN_THE_WAY, 6, 1);
}

TEST(fighting_takes_one_step_or_strikes_one_blow) {
    View *view = HALL("#@..h......#");
    CHECK_ENDS(view, FIGHT, STOP_DONE, 2, 1);
    CHECK_INT(first_command(view, FIGHT).type, COMMAND_WAIT);
    view->turn++;
    CHECK_ENDS(view, FIGHT, STOP_DONE, 3, 1);
    const Command blow = first_command(view, FIGHT);
    CHECK(blow.type == COMMAND_MOVE && blow.direction == EAST);
    sketch_put(view, view->at, 'x');
    CHECK_ENDS(view, FIGHT, STOP_ON_MARK, 3, 1);
    CHECK_ENDS(HALL("#@%w.......#"), FIGHT, STOP_DONE, 2, 1);
    CHECK_ENDS(HALL("#@^.h......#"), FIGHT, STOP_HAZARD, 1, 1);
}

TEST(fighting_goes_on_when_no_step_leaves_the_marked_squares) {
    View *view = HALL("#x@h.......#");
    sketch_put(view, view->at, 'x');
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
    view = HALL("#.@h.......#");
    sketch_put(view, view->at, 'x');
    status_set(&view->statuses, KIND_HELD, 2);
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
    view = HALL("#x@xxh.....#");
    sketch_put(view, view->at, 'x');
    CHECK_ENDS(view, FIGHT, STOP_DONE, 3, 1);
    CHECK_ENDS(HALL("#.@xxh.....#"), FIGHT, STOP_MARKED, 2, 1);
}

TEST(fighting_uses_reach_and_the_sling) {
    View *view = HALL("#@..h......#");
    view->hero.weapon = one_of(KIND_BOATHOOK);
    CHECK_INT(first_command(one_step_into(view, FIGHT), FIGHT).type, COMMAND_STRIKE);
    view = HALL("#@...h.....#");
    view->hero.weapon = one_of(KIND_ELBOW_SLING);
    const Command shot = first_command(view, FIGHT);
    CHECK(shot.type == COMMAND_STRIKE && shot.target.x == 5);
    view->hero.reloading = true;
    CHECK_INT(first_command(view, FIGHT).type, COMMAND_WAIT);
}

static Sighting *shielded(View *view, Direction facing) {
    Sighting *monster = &view->sightings[0];
    monster->elite = KIND_SHIELDED;
    monster->facing = facing;
    monster->to_kill = (Range){6, 6};
    return monster;
}

TEST(fighting_steps_round_a_shield_where_there_is_room) {
    View *view = SKETCH("#####", "#...#", "#@h.#", "#...#", "#####");
    shielded(view, WEST);
    CHECK_INT(one_step_into(view, FIGHT)->at.x, 2);
    CHECK(view_foe_ahead(view, first_command(view, FIGHT).direction));

    view = SKETCH("#####", "#...#", "#.h.#", "#@..#", "#####");
    shielded(view, SOUTH_WEST);
    one_step_into(one_step_into(view, FIGHT), FIGHT);
    CHECK(view->at.x == 3 || view->at.y == 1);
    CHECK(view_foe_ahead(view, first_command(view, FIGHT).direction));
}

TEST(fighting_hits_a_shield_that_is_nearly_done_or_cannot_be_got_round) {
    View *view = SKETCH("#####", "#...#", "#@h.#", "#...#", "#####");
    shielded(view, WEST)->to_kill = (Range){2, 2};
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
    view = SKETCH("#####", "#^^.#", "#@h.#", "#####");
    shielded(view, WEST);
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
}
