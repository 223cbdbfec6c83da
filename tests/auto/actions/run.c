/* Running in one direction. */
#include "press.h"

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
