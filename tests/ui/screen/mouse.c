/* Clicking on keys and entries, and pointing. */
#include "desk.h"

#include "base/memory.h"
#include "support/scene.h"

#include <string.h>

static Desk *sit_down(Size window) {
    Game *game = SCENE("###########", "#.........#", "#.@.......#", "#........>#", "###########");
    scene_give(KIND_BRICKBAT);
    scene_give(KIND_EMBER_JAR);
    scene_sleeper(KIND_KEG_RAM, 9, 1);
    game->turn = 20;
    game_refresh(game);
    Desk *desk = desk_sit_at(game);
    desk->window = window;
    return desk;
}

static void click_on(Desk *desk, const char *text) {
    CHECK_HAS(desk_screen(desk), text);
    desk_click(desk, CODE_CLICK, desk_find(desk, text));
}

static void point_at(Desk *desk, const char *text) {
    CHECK_HAS(desk_screen(desk), text);
    ui_point(desk->ui, desk->view, desk_find(desk, text));
}

TEST(a_key_in_the_key_bar_in_a_sentence_or_in_help_can_be_clicked) {
    Desk *desk = sit_down((Size){80, 24});
    click_on(desk, "x look");
    click_on(desk, "Esc back");
    CHECK(!strstr(desk_screen(desk), "Esc back"));
    desk_type(desk, "?");
    click_on(desk, "wait a turn");
    CHECK_INT(desk->view->turn, 21);
    desk_type(desk, "Q");
    click_on(desk, "Press y");
    CHECK_INT(desk->view->phase, PHASE_ABANDONED);
    desk_leave(desk);
}

TEST(the_arrows_in_the_key_bar_take_no_step) {
    Desk *desk = desk_play(1);
    click_on(desk, "Arrows");
    CHECK_INT(desk->view->turn, 0);
    desk_free(desk);
}

TEST(an_item_in_the_panel_shows_its_card_and_opens_the_pack_on_it) {
    Desk *desk = sit_down((Size){100, 30});
    point_at(desk, "ember jar");
    CHECK_HAS(desk_screen(desk), "Ember jar");
    click_on(desk, "ember jar");
    CHECK_INT(desk_find(desk, "| > b").y, desk_find(desk, " ember jar  ").y);
    CHECK_INT(desk->view->turn, 20);
    desk_leave(desk);
}

TEST(pointing_shows_a_monsters_card_and_over_bare_floor_changes_nothing) {
    static char before[DESK_TEXT_SIZE];
    Desk *desk = sit_down((Size){120, 36});
    memcpy(before, desk_screen(desk), sizeof before);
    const Point player = desk_find(desk, "@");
    ui_point(desk->ui, desk->view, (Point){player.x + 7, player.y - 1});
    CHECK_HAS(desk_screen(desk), "Keg ram");
    ui_point(desk->ui, desk->view, (Point){player.x + 2, player.y});
    CHECK_TEXT(desk_screen(desk), before);
    point_at(desk, "keg ram");
    CHECK_HAS(desk_screen(desk), "Keg ram");
    CHECK_INT(desk->view->turn, 20);
    desk_leave(desk);
}

TEST(pointing_selects_an_entry_so_that_one_click_chooses_it) {
    Desk *desk = sit_down((Size){80, 24});
    desk_press(desk, CODE_ESCAPE);
    point_at(desk, "Daily run");
    click_on(desk, "Daily run");
    CHECK_INT(desk->request.type, REQUEST_NEXT_GAME);
    CHECK_INT(desk->request.next.type, NEXT_DAILY);
    desk_leave(desk);
}

TEST(in_every_menu_a_letter_selects_and_does_no_more) {
    static const uint32_t openers[] = {'i', 'f', 'g', CODE_ESCAPE};
    for (int32_t i = 0; i < COUNT_OF(openers); i++) {
        Desk *desk = desk_play(1);
        desk->game->hero.pack[2] = one_of(KIND_EMBER_JAR);
        desk->game->hero.pack[3] = one_of(KIND_FROST_FLASK);
        game_refresh(desk->game);
        desk_press(desk, openers[i]);
        desk_type(desk, "dd");
        CHECK_INT(desk->request.type, REQUEST_NOTHING);
        CHECK_HAS(desk_screen(desk), "> d ");
        desk_type(desk, "cb");
        CHECK_HAS(desk_screen(desk), "> b ");
        desk_free(desk);
    }
}
