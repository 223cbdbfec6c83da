/* A key that is held down, under the real rules. No test here knows the time. */
#include "desk.h"
#include "game/maps.h"
#include "game/rule_text.h"
#include "game/rules/ground/fire.h"

static void hold(Desk *desk, uint32_t code) {
    for (int32_t i = 0; i < 60; i++)
        desk_key(desk, (Key){.code = code});
}

static Desk *in_a_losing_fight(void) {
    Game *game = SCENE("#####", "#LLL#", "#L@L#", "#L>L#", "#####");
    scene_rouse();
    scene_set_health(150, 200);
    scene_give(KIND_POULTICE);
    scene_give(KIND_BRICKBAT);
    return desk_sit_at(game);
}

TEST(no_held_key_kills) {
    const Keymap keymap = keymap_default();
    for (Action action = 0; action < ACTION_QUIT; action++) {
        Desk *desk = in_a_losing_fight();
        hold(desk, keymap.keys[action][0]);
        CHECK_THAT(desk->view->phase == PHASE_PLAYING, "%s", action_info(action)->name);
        desk_leave(desk);
    }
}

TEST(a_turn_that_could_kill_is_taken_after_a_different_key_and_the_fight_stays_in_view) {
    Desk *desk = in_a_losing_fight();
    hold(desk, 'l');
    CHECK_HAS(desk_screen(desk), "That would kill you (latch clerk, 40 damage");
    CHECK_HAS(desk_screen(desk), "Press Enter to go ahead.");
    CHECK_HAS(desk_screen(desk), "latch clerk 26/26 hits 8");
    const int32_t turn = desk->view->turn;
    desk_press(desk, CODE_ENTER);
    CHECK_INT(desk->view->turn, turn + 1);
    desk_leave(desk);
}

TEST(the_gravest_warning_is_given_every_time) {
    Game *game = SCENE(HALL("#@........#"));
    set_haze(game, (Point){2, 2}, KIND_FIRE);
    scene_play(".");
    scene_set_health(3, 40);
    Desk *desk = desk_sit_at(game);
    for (int32_t i = 0; i < 3; i++) {
        desk_press(desk, 'l');
        CHECK_HAS(desk_screen(desk), "That would kill you (fire, 3 damage).");
        desk_press(desk, 'i');
        desk_press(desk, CODE_ESCAPE);
    }
    CHECK_INT(game->turn, 1);
    desk_leave(desk);
}

TEST(a_deadly_command_from_a_menu_asks_too_and_a_held_enter_does_not_answer) {
    Game *game = SCENE(HALL("#@.L......#"));
    scene_give(KIND_EMBER_JAR);
    scene_set_health(3, 40);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "fh");
    desk_press(desk, CODE_ENTER);
    CHECK_HAS(desk_screen(desk), "That would kill you (ember jar, 8 damage). Press y to go ahead.");
    desk_press(desk, 'y');
    CHECK_INT(game->phase, PHASE_DEAD);
    desk_leave(desk);

    game = SCENE(HALL("#@.L......#"));
    scene_give(KIND_EMBER_JAR);
    scene_set_health(3, 40);
    desk = desk_sit_at(game);
    desk_type(desk, "fh");
    hold(desk, CODE_ENTER);
    CHECK_INT(game->turn, 0);
    desk_leave(desk);
}

TEST(the_default_aim_goes_past_an_ally_if_a_blast_can) {
    Game *game = SCENE(HALL("#@..ML...S#"));
    status_set(&scene_monster(KIND_MANGLER)->statuses, KIND_BEHOLDEN, 50);
    scene_give(KIND_EMBER_JAR);
    Desk *desk = desk_sit_at(game);
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "latch clerk");
    CHECK(!strstr(desk->text, "your mangler"));
    desk_leave(desk);
}

TEST(no_default_aim_hurts_an_ally) {
    Game *game = SCENE(HALL("#...@...ML#"));
    status_set(&scene_monster(KIND_MANGLER)->statuses, KIND_BEHOLDEN, 50);
    scene_give(KIND_EMBER_JAR);
    Desk *desk = desk_sit_at(game);
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "your mangler (8 damage)");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 0);
    desk_type(desk, "hl");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 1);
    desk_leave(desk);
}

static int32_t carried(const View *view) {
    int32_t count = 0;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        count += view->hero.pack[i].count;
    return count;
}

TEST(no_held_key_spends_more_than_one_item_from_play_or_from_a_menu) {
    const Keymap keymap = keymap_default();
    for (int32_t i = 0; i < 3 * ACTION_QUIT; i++) {
        Game *game = SCENE(HALL("#@.....G..#"));
        status_set(&scene_monster(KIND_ROUNDSMAN)->statuses, KIND_STUNNED, 200);
        scene_give(KIND_BRICKBAT);
        scene_give(KIND_SPARK_COIL);
        scene_give(KIND_SPARK_COIL);
        scene_give(KIND_CLACKER);
        Desk *desk = desk_sit_at(game);
        desk_type(desk, (const char *[]){"", "i", "f"}[i % 3]);
        hold(desk, keymap.keys[i / 3][0]);
        CHECK_THAT(carried(desk->view) >= 3, "%s", action_info((Action)(i / 3))->name);
        desk_leave(desk);
    }
}

TEST(a_held_key_does_not_walk_into_a_known_trap) {
    Game *game = SCENE("#########", "#@.....>#", "#########");
    scene_put(KIND_ALARM, 5, 1);
    Desk *desk = desk_sit_at(game);
    hold(desk, 'l');
    CHECK_AT(game->view.at, 4, 1);
    CHECK_HAS(desk_screen(desk), "That step leads into the alarm. Press Enter");
    desk_press(desk, CODE_ENTER);
    CHECK_AT(game->view.at, 5, 1);
    desk_leave(desk);
}

TEST(an_item_keeps_its_letter_in_every_menu_as_others_come_and_go) {
    Game *game = SCENE(HALL("#@.....G..#"));
    scene_set_health(9, 40);
    scene_give(KIND_POULTICE);
    scene_give(KIND_BRICKBAT);
    scene_give(KIND_CLACKER);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "f");
    CHECK_HAS(desk_screen(desk), "c ]  clacker");
    desk_press(desk, CODE_ESCAPE);
    desk_type(desk, "ia");
    desk_press(desk, CODE_ENTER);
    desk_type(desk, "i");
    CHECK_HAS(desk_screen(desk), "b *  brickbat");
    CHECK_HAS(desk_screen(desk), "c ]  clacker");
    desk_leave(desk);
}

TEST(an_aimed_throw_shows_what_it_would_deal) {
    Game *game = SCENE(HALL("#@.....L..#"));
    scene_give(KIND_BRICKBAT);
    Desk *desk = desk_sit_at(game);
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "Would hit: latch clerk (10 damage).");
    desk_leave(desk);
}

TEST(bait_does_not_hide_its_trap) {
    Game *game = SCENE(HALL("#@........#"));
    scene_put(KIND_ALARM, 3, 2);
    scene_put(KIND_AWL, 3, 2);
    Desk *desk = desk_sit_at(game);
    CHECK_INT(desk_cell(desk, 2, 0).glyph.ascii, '^');
    CHECK(desk_cell(desk, 2, 0).ink.style & STYLE_UNDERLINE);
    desk_leave(desk);
}

TEST(the_walls_that_the_cord_shows_join_up) {
    Game *game = SCENE(TWO_ROOMS("#....@+,,,+.....#"));
    scene_give(KIND_SURVEYORS_CORD);
    Desk *desk = desk_sit_at(game);
    CHECK_INT(desk_cell(desk, 11, -2).glyph.unicode, u'╗');
    CHECK_INT(desk_cell(desk, 11, -1).glyph.unicode, u'║');
    CHECK_INT(desk_cell(desk, 9, -1).glyph.ascii, ' ');
    desk_leave(desk);
}

TEST(lessons_do_not_push_a_blow_off_the_screen) {
    Desk *desk = desk_drawn("#####\n#@..#\n#####\n");
    desk->window = (Size){40, 12};
    desk_add_monster(desk, KIND_MANGLER, (Point){2, 1});
    journal_add(&desk->journal, 50, TONE_BAD, "The mangler hits you for 5.");
    for (int32_t i = 0; i < 6; i++)
        journal_add(&desk->journal, 50, TONE_LESSON, rule_text((Kind)(KIND_CRUMBLER + i), 1).text);
    CHECK_HAS(desk_screen(desk), "hits you for 5");
    CHECK_HAS(desk_screen(desk), "#@M.#");
    desk_free(desk);
}
