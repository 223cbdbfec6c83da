/* What the screen shows of a turn before it is taken, held against the turn itself. */
#include "desk.h"
#include "game/maps.h"
#include "game/rules/memory.h"
#include "game/rules/world.h"

#include <stdio.h>
#include <string.h>

static Desk *sit_down(Game *game) {
    game->turn = 20;
    game_refresh(game);
    return desk_sit_at(game);
}

/* By its place in the scene. The player is the only white block. */
static Cell shown_at(Desk *desk, int32_t x, int32_t y) {
    desk_screen(desk);
    int32_t player = 0;
    while (desk->canvas.cells[player].ink.back != 231)
        player++;
    return desk->canvas
        .cells[player + x - desk->view->at.x + (y - desk->view->at.y) * desk->window.width];
}

static bool is_shaded(Desk *desk, int32_t x, int32_t y) {
    return shown_at(desk, x, y).ink.style & STYLE_UNDERLINE;
}

TEST(the_health_bar_and_the_key_bar_show_what_staying_then_costs) {
    Game *game = SCENE(HALL("#...@.....#"));
    scene_hunter(KIND_MANGLER, 5, 2);
    Desk *desk = sit_down(game);
    char before[DESK_TEXT_SIZE], wanted[32];
    snprintf(before, sizeof before, "%s", desk_screen(desk));
    const int32_t health = game->view.health;
    desk_type(desk, ".");
    CHECK(game->view.health < health);
    snprintf(wanted, sizeof wanted, "x -%d ", health - game->view.health);
    CHECK_HAS(before, wanted);
    snprintf(wanted, sizeof wanted, " hits %d", health - game->view.health);
    CHECK_HAS(before, wanted);
    desk_leave(desk);
}

TEST(safe_steps_are_shaded_only_under_threat_and_keep_their_glyphs) {
    Game *game = SCENE(HALL("#...@.....#"));
    Desk *desk = sit_down(game);
    const Cell calm = shown_at(desk, 3, 2);
    CHECK(!is_shaded(desk, 3, 2));
    scene_hunter(KIND_MANGLER, 5, 2);
    CHECK(is_shaded(desk, 3, 1) && is_shaded(desk, 3, 2) && is_shaded(desk, 3, 3));
    CHECK(!is_shaded(desk, 4, 1) && !is_shaded(desk, 5, 3) && !is_shaded(desk, 2, 2));
    CHECK_INT(shown_at(desk, 3, 2).glyph.unicode, calm.glyph.unicode);
    CHECK(shown_at(desk, 3, 2).ink.back != calm.ink.back);
    desk_leave(desk);
}

TEST(aiming_shows_who_then_dies_and_where_the_others_then_stand) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_BRICKBAT);
    scene_hunter(KIND_CRUMBLER, 4, 2)->health = 1;
    const Actor *mangler = scene_hunter(KIND_MANGLER, 8, 1);
    Desk *desk = sit_down(game);
    desk_type(desk, "f");
    CHECK_INT(shown_at(desk, 4, 2).glyph.ascii, 'X');
    CHECK_HAS(desk_screen(desk), "Would kill: crumbler.");
    Point ghost = NOWHERE;
    for (int32_t y = 1; y <= 3; y++)
        ghost = shown_at(desk, 7, y).glyph.ascii == 'M' ? (Point){7, y} : ghost;
    desk_type(desk, "f");
    CHECK(!scene_monster(KIND_CRUMBLER));
    CHECK_AT(mangler->at, ghost.x, ghost.y);
    desk_leave(desk);
}

TEST(a_dig_shows_the_tunnel_that_it_then_makes) {
    /* clang-format off */
    Game *game = SCENE("#####   #####",
                       "#..@#   #..>#",
                       "#'###   ###'#",
                       " ,         , ",
                       "#'#########'#",
                       "#...........#",
                       "#############");
    /* clang-format on */
    game->hero.trade = KIND_SAPPER;
    game->hero.verb_uses = 1;
    Desk *desk = sit_down(game);
    desk_type(desk, "t");
    bool shown[13];
    for (int32_t x = 4; x < 13; x++)
        shown[x] = is_shaded(desk, x, 1);
    desk_type(desk, "t");
    for (int32_t x = 4; x < 13; x++)
        CHECK_INT(shown[x], x <= 8);
    CHECK_INT(scene_spot(6, 1).ground, GROUND_CORRIDOR);
    desk_leave(desk);
}

TEST(a_pull_shows_its_victim_its_rubble_and_the_way_round) {
    Game *game = SCENE(LOOP("#....@A,,,A.....#"));
    set_ground(game, (Point){6, 2}, GROUND_DOOR_OPEN);
    learn_level(game);
    scene_hunter(KIND_MANGLER, 9, 2);
    Desk *desk = sit_down(game);
    CHECK_HAS(desk_screen(desk), "e pull the keystone: kills 1");
    desk_type(desk, "e");
    CHECK_INT(shown_at(desk, 9, 2).glyph.ascii, 'X');
    CHECK_INT(shown_at(desk, 7, 2).glyph.ascii, ':');
    CHECK(is_shaded(desk, 3, 5) && is_shaded(desk, 13, 5));
    CHECK_HAS(desk_screen(desk), "the way round is 2");
    const Detour south = view_detour(desk->view, (Point){3, 4});
    CHECK(south.stairs_now == 2 && south.stairs_after == 3);
    desk_press(desk, CODE_ENTER);
    CHECK(!scene_monster(KIND_MANGLER));
    CHECK_INT(scene_spot(7, 2).ground, GROUND_RUBBLE);
    desk_leave(desk);
}

TEST(the_list_of_signs_shows_the_route_that_is_then_walked) {
    Game *game = SCENE(HALL("#@........#"));
    Desk *desk = sit_down(game);
    desk_type(desk, "g");
    int32_t shaded = 0;
    EACH_CELL(at, ((Rect){1, 1, 9, 3}))
        shaded += is_shaded(desk, at.x, at.y);
    CHECK(is_shaded(desk, 9, 3));
    const int32_t turn = game->turn;
    desk_press(desk, CODE_ENTER);
    CHECK_AT(game->view.at, 9, 3);
    CHECK_INT(game->turn - turn, shaded);
    desk_leave(desk);
}

TEST(a_monsters_card_hides_none_of_the_room) {
    /* clang-format off */
    Game *game = SCENE("#####", "#.>.#", "#...#", "#...#", "#...#", "#...#", "#...#", "#...#",
                       "#...#", "#...#", "#.L.#", "#...#",
                       "#...#", "#..M#", "#@..#", "#####");
    /* clang-format on */
    Desk *desk = sit_down(game);
    desk_type(desk, "x");
    for (int32_t tour = 0; tour < 2; tour++, desk_press(desk, CODE_TAB)) {
        CHECK_HAS(desk_screen(desk), "You deal ");
        for (int32_t y = 0; y < 16; y++)
            CHECK(shown_at(desk, 0, y).glyph.ascii == '#' &&
                  shown_at(desk, 4, y).glyph.ascii == '#');
    }
    desk_leave(desk);
}

TEST(a_fire_lights_the_floor_near_it) {
    Desk *desk = desk_drawn("@..........\n");
    const Ink unlit = desk_cell(desk, 4, 0).ink;
    DESK_EDIT(desk, ((Point){5, 0}), haze = KIND_FIRE);
    CHECK(desk_cell(desk, 4, 0).ink.back > unlit.back);
    CHECK_INT(desk_cell(desk, 9, 0).ink.back, unlit.back);
    desk_free(desk);
}
