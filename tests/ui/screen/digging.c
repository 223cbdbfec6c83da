/* The sapper's verb, on the screen and in plain play. */
#include "desk.h"
#include "game/rules/graph/lintels.h"
#include "support/scene.h"
#include "ui/plain.h"

/* A dig east reaches the stairs; one south only makes a second way to the next room. */
static Game *sapper(void) {
    /* clang-format off */
    Game *game = SCENE("#########   #######",
                       "#.......#   #....>#",
                       "#@......#   #.....#",
                       "#.......#   #.....#",
                       "#'#######   #####'#",
                       " ,               , ",
                       "#'###############'#",
                       "#.................#",
                       "###################");
    /* clang-format on */
    game->hero.trade = KIND_SAPPER;
    game->hero.verb_uses = 2;
    game_refresh(game);
    return game;
}

TEST(the_trade_key_shows_the_hollow_walls_and_again_goes_and_digs_the_best) {
    Game *game = sapper();
    Desk *desk = desk_sit_at(game);
    CHECK_HAS(desk_screen(desk), "t dig (2 left)");
    desk_type(desk, "t");
    CHECK_HAS(desk_screen(desk), "steps to the stairs.");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "A second way to the next room");
    CHECK_HAS(desk_screen(desk), "*   ");
    desk_press(desk, CODE_TAB);
    CHECK_INT(game->turn, 0);
    desk_type(desk, "t");
    CHECK(game->view.at.x == 7 && game->hero.verb_uses == 1);
    CHECK_INT(scene_spot(10, game->view.at.y).ground, GROUND_CORRIDOR);
    desk_leave(desk);
}

TEST(a_wall_that_is_not_hollow_costs_nothing_and_an_auger_is_aimed_alike) {
    Game *game = sapper();
    scene_give(KIND_WALL_AUGER);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "fKKt");
    CHECK_HAS(desk_screen(desk), "No room can be reached through there.");
    CHECK_INT(game->turn, 0);
    desk_press(desk, CODE_TAB);
    desk_press(desk, CODE_ENTER);
    CHECK(game->layout.corridors.count == 3 && game->hero.verb_uses == 2 &&
          !game->hero.pack[0].kind);
    desk_leave(desk);
}

TEST(plain_play_lists_the_hollow_walls_and_digs_one_by_its_number) {
    const View *view = &sapper()->view;
    char text[1024] = "";
    Order order;
    Failure failure;
    CHECK(plain_parse(view, &(DoorNumbers){0}, "dig", &order, &failure) &&
          order.type == ORDER_DIG_SITES);
    FILE *out = fmemopen(text, sizeof text, "w");
    plain_dig_sites(out, view, order.command.slot);
    CHECK(fclose(out) == 0);
    CHECK_HAS(text, "Hollow wall 1, 7 east 1 north. A short cut");
    CHECK_HAS(text, "Hollow wall 2, ");
    CHECK(plain_parse(view, &(DoorNumbers){0}, "dig 1", &order, &failure));
    CHECK(order.type == ORDER_AUTO && order.goal.type == AUTO_DIG && order.goal.target.x == 8);
    CHECK(!plain_parse(view, &(DoorNumbers){0}, "dig 3", &order, &failure));
}

TEST(with_company_the_trade_key_aims_where_it_does_most_and_tab_goes_on_to_the_walls) {
    Game *game = sapper();
    scene_hunter(KIND_SOT, 2, 1);
    const Actor *near = scene_hunter(KIND_SOT, 4, 2), *far = scene_hunter(KIND_SOT, 6, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "t");
    CHECK_HAS(desk_screen(desk), "Where will you dig? 2 uses left.");
    for (int32_t i = 0; i < 2; i++)
        desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "Each * has a room behind it.");
    desk_press(desk, CODE_ESCAPE);
    desk_type(desk, "tt");
    CHECK(near->health == 7 && far->health == 7);
    desk_leave(desk);
}

TEST(plain_play_aims_a_bare_verb_at_a_monster_and_never_wastes_it) {
    Game *game = sapper();
    Order order;
    Failure failure;
    game->hero.trade = KIND_MASON;
    game_refresh(game);
    CHECK(!plain_parse(&game->view, &(DoorNumbers){0}, "trade", &order, &failure));
    scene_hunter(KIND_SOT, 4, 1);
    for (int32_t i = 0; i < 2; i++) {
        game->hero.trade = i ? KIND_SAPPER : KIND_MASON;
        game_refresh(game);
        CHECK(plain_parse(&game->view, &(DoorNumbers){0}, i ? "trade sot" : "trade", &order,
                          &failure));
        CHECK_AT(order.command.target, 4, 1);
        CHECK_INT(order.command.slot, VERB_SLOT);
    }
    CHECK(plain_parse(&game->view, &(DoorNumbers){0}, "trade 1", &order, &failure));
    CHECK(order.type == ORDER_AUTO && order.goal.type == AUTO_DIG);
}

TEST(with_a_monster_out_of_line_a_tunnel_takes_a_second_press) {
    Game *game = sapper();
    scene_put(KIND_BELL, 2, 2);
    scene_sleeper(KIND_MANGLER, 5, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "t");
    CHECK_HAS(desk_screen(desk), "No monster is in line. Press t again");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 0);
    desk_type(desk, "tt");
    CHECK_HAS(desk_screen(desk), "Where will you dig? Each *");
    desk_leave(desk);
}

TEST(on_the_way_out_a_dig_is_measured_against_the_stair_alone) {
    Game *game = sapper();
    scene_put(KIND_AWL, 13, 3);
    game->treasures[game->treasure_count++] =
        (Treasure){one_of(KIND_AWL), {13, 3}, true, FATE_WAITING};
    game->escaping = true;
    lintels_survey(game);
    game_refresh(game);
    const DigSites sites = view_best_dig_sites(&game->view);
    CHECK(sites.items[0].saves > 0);
    for (int32_t i = 0; i < game->view.dig_site_count; i++) {
        const DigSite *site = &game->view.dig_sites[i];
        CHECK(!site->saves ||
              game->view.signs.destinations[site->destination].type == DESTINATION_STAIR);
    }
}
