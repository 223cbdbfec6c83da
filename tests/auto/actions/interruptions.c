/* What stops any action. */
#include "press.h"

TEST(a_new_monster_stops_an_action_once) {
    View *view = one_step_into(HALL("#..@......>#"), STAIRS);
    sketch_put(view, (Point){1, 1}, 'z');
    CHECK_INT(go_on(view), STOP_MONSTER);
    CHECK_INT(auto_subject(the_action()), KIND_CRUMBLER);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 10, 1);
}

TEST(one_more_sleeper_stops_an_action_only_if_it_is_close_by) {
    for (int32_t x = 1; x <= 6; x += 5) {
        View *view = one_step_into(HALL("#.z.....@.>#"), STAIRS);
        sketch_put(view, (Point){x, 1}, 'z');
        CHECK_INT(go_on(view), x == 1 ? STOP_DONE : STOP_MONSTER);
    }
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

TEST(a_hunter_at_hand_stops_exploring_but_not_flight) {
    View *view = HALL("#h@......>! ");
    CHECK_ENDS(view, EXPLORE, STOP_THREAT, 2, 1);
    one_step_into(view, STAIRS)->sightings[0].at.x++;
    CHECK_INT(go_on(view), STOP_THREAT);
    CHECK_ENDS(view, STAIRS, STOP_DONE, 9, 1);
}

TEST(damage_marks_and_the_seep_stop_an_action) {
    View *view = HALL("#@........>#");
    one_step_into(view, STAIRS)->health--;
    CHECK_INT(go_on(view), STOP_HURT);
    sketch_put(view, one_step_into(view, STAIRS)->at, 'x');
    CHECK_INT(go_on(view), STOP_ON_MARK);
    sketch_put(view, view->at, '.');
    sketch_put(one_step_into(view, STAIRS), (Point){1, 1}, '~');
    CHECK_INT(auto_next(the_action(), view, &(Command){0}), STOP_NONE);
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

TEST(wading_stops_only_as_health_halves) {
    View *view = HALL("#@~~~~~~~~~#");
    sketch_put(view, view->at, '~');
    view->max_health = 40;
    view->level.depth = 4; /* where a sting does 2 */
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

TEST(taking_the_plumb_stops_any_walk_and_ends_exploring) {
    View *view = HALL("#@........ #");
    one_step_into(view, EXPLORE)->falls.begun = true;
    CHECK_INT(go_on(view), STOP_DONE);
    CHECK_ENDS(view, EXPLORE, STOP_ESCAPING, 2, 1);
}
