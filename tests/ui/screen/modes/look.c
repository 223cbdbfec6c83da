/* Look mode. */
#include "hall.h"

#include "ui/words/descriptions.h"

#include <string.h>

TEST(look_gives_the_damage_both_ways_and_tours_what_is_known) {
    Desk *desk = desk_drawn(HALL);
    Sighting *ram = desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    ram->dealt = 3;

    ram->taken = 5;

    DESK_EDIT(desk, ((Point){10, 2}), lintel = LINTEL_DEAD_END);
    desk->window.width = 100;
    desk_press(desk, 'x');
    CHECK_HAS(desk_screen(desk), "Keg ram");
    CHECK_HAS(desk_screen(desk), "deal 3");
    CHECK_HAS(desk_screen(desk), "deals 5");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "stairs down");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "dead end");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "You are here");
    desk_free(desk);
}

TEST(look_travels_to_the_cursor) {
    Desk *desk = desk_wander(4, (Size){80, 20});
    desk_type(desk, "vx>");
    CHECK_INT(desk->view->turn, 0);
    desk_press(desk, CODE_ENTER);
    CHECK(point_equal(desk->view->at, desk->view->stairs));
    desk_free(desk);
}

TEST(a_door_marked_as_a_dead_end_is_never_signed_to_the_stairs) {
    Desk *desk = desk_drawn(HALL);
    const Point door = {10, 2};
    char text[WORDS_SIZE];
    desk->drawn.signs = (Signs){.count = 1,
                                .destinations = {{.type = DESTINATION_STAIR, .at = NOWHERE}},
                                .signpost_count = 1,
                                .signposts = {{door, {1}}}};
    DESK_EDIT(desk, door, lintel = LINTEL_WAY_ON);
    CHECK_HAS(spot_words(desk->view, door, text), "This way: stairs");
    DESK_EDIT(desk, door, lintel = LINTEL_DEAD_END);
    CHECK(!strstr(spot_words(desk->view, door, text), "This way"));
    desk_free(desk);
}
