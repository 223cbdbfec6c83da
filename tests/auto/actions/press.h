/* Automatic actions, carried out on drawn views. */
#ifndef TESTS_AUTO_ACTIONS_PRESS_H
#define TESTS_AUTO_ACTIONS_PRESS_H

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

AutoAction *the_action(void);

/* Both go on until the action stops. */
Stop go_on(View *view);
Stop press(View *view, AutoGoal goal);

Command first_command(const View *view, AutoGoal goal);
View *one_step_into(View *view, AutoGoal goal);

#define CHECK_ENDS(view, goal, stop, column, row)                                                  \
    do {                                                                                           \
        View *sketchd = view;                                                                      \
        CHECK_INT(press(sketchd, goal), stop);                                                     \
        CHECK_INT(sketchd->at.x, column);                                                          \
        CHECK_INT(sketchd->at.y, row);                                                             \
    } while (0)

#endif
