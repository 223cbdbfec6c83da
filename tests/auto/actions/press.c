#include "press.h"

/* Each test has a process of its own, and so a fresh action. */
AutoAction *the_action(void) {
    static AutoAction *action;
    return action ? action : (action = auto_new());
}

Stop go_on(View *view) {
    Command command;
    Stop stop;
    while ((stop = auto_next(the_action(), view, &command)) == STOP_NONE) {
        sketch_move(view, command);
        CHECK(view->turn < 100);
    }
    return stop;
}

Stop press(View *view, AutoGoal goal) {
    auto_start(the_action(), view, goal);
    return go_on(view);
}

Command first_command(const View *view, AutoGoal goal) {
    Command command;
    auto_start(the_action(), view, goal);
    CHECK_INT(auto_next(the_action(), view, &command), STOP_NONE);
    return command;
}

View *one_step_into(View *view, AutoGoal goal) {
    sketch_move(view, first_command(view, goal));
    return view;
}
