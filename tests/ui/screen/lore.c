/* Room names, the closer look and the build screen. */
#include "desk.h"
#include "game/room_name.h"
#include "support/scene.h"

#include <stdio.h>

TEST(a_room_is_named_when_it_is_first_entered_and_not_before_or_again) {
    const Game *game = SCENE("#### ####", "#.@+,+.>#", "#### ####");
    CHECK(view_room_name(&game->view, game->view.at).name);
    CHECK(!view_room_name(&game->view, (Point){6, 1}).name);
    scene_play("hllllll");
    const Event *first = scene_event(EVENT_ROOM_ENTERED);
    CHECK(first && first->at.x == 6 && view_room_name(&game->view, first->at).name);
    scene_play("hhhhllll");
    CHECK(scene_event(EVENT_ROOM_ENTERED) == first);
}

TEST(a_closer_look_tells_of_the_monster_and_the_theme_and_any_key_closes_it) {
    Desk *desk = desk_drawn("#@...#\n");
    desk_add_monster(desk, KIND_KEG_RAM, (Point){3, 0});
    desk_type(desk, "xe");
    CHECK_HAS(desk_screen(desk), "A closer look");
    char opening[24];
    snprintf(opening, sizeof opening, "%.20s", kind_info(KIND_KEG_RAM)->lore);
    CHECK_HAS(desk->text, opening);
    CHECK_HAS(desk->text, "A tenth of everything");
    desk_press(desk, CODE_ESCAPE);
    CHECK_HAS(desk_screen(desk), "read more");
    desk_free(desk);
}

TEST(the_build_screen_shows_the_real_numbers) {
    Desk *desk = desk_play(1);
    desk_type(desk, "c");
    CHECK_HAS(desk_screen(desk), "does 3 damage from here, or 6 when");
    CHECK_HAS(desk->text, "20 of 20 HP. You have no armour.");
    CHECK_HAS(desk->text, "wakes when you have taken 4 steps");
    desk_free(desk);
}
