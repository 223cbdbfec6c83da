/* The fight key. */
#include "press.h"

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
    GRID_EDIT(&sketch_spots, grid_index(view->size, view->at), flags |= SPOT_MARKED);
    view->sightings[0].winding_up = true;
    view->health = 7;
    view->marks[view->mark_count++] = (MarkedSquare){view->at, view->sightings[0].id, {.harm = 7}};
    view->max_health = 20;
    CHECK_INT(press(view, FIGHT), STOP_DEADLY);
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

TEST(fighting_finishes_the_weakest_hunter_at_hand) {
    View *view = HALL("#..h@h.....#");
    view->sightings[0].to_kill = 3;
    view->sightings[1].to_kill = 1;
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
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
    monster->to_kill = 6;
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
    shielded(view, WEST)->to_kill = 2;
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
    view = SKETCH("#####", "#^^.#", "#@h.#", "#####");
    shielded(view, WEST);
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
}
