/* The fight key, on drawn views. What it settles by dry runs is in ../duels.c. */
#include "press.h"

TEST(fighting_finishes_the_weakest_hunter_at_hand) {
    View *view = HALL("#..h@h.....#");
    view->sightings[0].dealt = 3;
    view->sightings[1].dealt = 9;
    CHECK_INT(first_command(view, FIGHT).direction, EAST);
}

TEST(fighting_takes_one_step_or_strikes_one_blow) {
    View *view = HALL("#@..h......#");
    CHECK_ENDS(view, FIGHT, STOP_DONE, 2, 1);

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
