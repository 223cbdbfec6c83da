/* Exploring, and what it leaves. */
#include "press.h"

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
    GRID_EDIT(&sketch_spots, grid_index(view->size, (Point){3, 1}), flags = 0);
    CHECK_INT(first_command(view, EXPLORE).direction, EAST);
}

TEST(exploring_again_goes_to_a_chest_but_does_not_force_it) {
    View *view = HALL("#@.!......C#");
    CHECK_ENDS(view, EXPLORE, STOP_ONLY_CHESTS, 3, 1);
    CHECK_ENDS(view, EXPLORE, STOP_AT_CHEST, 9, 1);
    CHECK_ENDS(view, EXPLORE, STOP_AT_CHEST, 9, 1);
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
