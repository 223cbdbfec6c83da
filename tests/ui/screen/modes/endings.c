/* Giving up, dying and winning. */
#include "hall.h"

#include "game/state.h"

TEST(abandoning_asks_first_and_a_new_run_can_follow) {
    Desk *desk = desk_play(7);
    desk_type(desk, "Qn");
    CHECK_INT(desk->view->phase, PHASE_PLAYING);
    CHECK_INT(desk->view->turn, 0);
    desk_type(desk, "Qy");
    CHECK_INT(desk->view->phase, PHASE_ABANDONED);
    desk_press(desk, CODE_ENTER);
    CHECK_INT(desk->request.type, REQUEST_NEXT_GAME);
    desk_free(desk);
}

TEST(death_shows_its_cause_and_the_log_can_still_be_read) {
    Desk *desk = desk_play(2);
    for (int32_t i = 0; i < 5000 && !phase_is_over(desk->view->phase); i++) {
        desk->game->actors[PLAYER].health = 1;
        game_refresh(desk->game);
        desk_press(desk, desk->view->sighting_count > 0 ? (i % 2 ? CODE_TAB : '.')
                                                        : (uint32_t) "oo>"[i % 3]);
        if (desk->view->phase == PHASE_CHOOSING || strstr(desk_screen(desk), "to go ahead") ||
            strstr(desk_screen(desk), "Enter follow the signs"))
            desk_press(desk, CODE_ENTER);
    }
    CHECK_INT(desk->view->phase, PHASE_DEAD);
    desk_finish_effects(desk);
    CHECK_HAS(desk_screen(desk), "You have died");
    CHECK_HAS(desk_screen(desk), kind_info(desk->view->cause)->name);
    desk_press(desk, 'm');
    desk_press(desk, CODE_HOME);
    CHECK_HAS(desk_screen(desk), "- Messages -");
    desk_press(desk, CODE_END);
    CHECK_HAS(desk_screen(desk), "You die.");
    desk_press(desk, CODE_ESCAPE);
    CHECK_HAS(desk_screen(desk), "Enter new run");
    desk_free(desk);
}

TEST(victory_has_its_own_screen) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.phase = PHASE_WON;
    CHECK_HAS(desk_screen(desk), "You have won");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(desk->request.type, REQUEST_NEXT_GAME);
    desk_free(desk);
}

TEST(a_tall_window_keeps_the_map_above_the_ending) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.phase = PHASE_DEAD;
    desk->drawn.cause = KIND_CRUMBLER;
    CHECK(point_equal(desk_find(desk, "@"), NOWHERE));
    desk->window = (Size){200, 50};
    const Point player = desk_find(desk, "@");
    CHECK(!point_equal(player, NOWHERE) && player.y < desk_find(desk, "You have died").y);
    desk_free(desk);
}
