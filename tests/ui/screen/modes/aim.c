/* Throwing and shooting. */
#include "hall.h"
#include "support/scene.h"

#include <string.h>

TEST(aiming_starts_on_the_nearest_monster_and_shows_the_path_and_blast) {
    Desk *desk = desk_with_pack();
    desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    desk_add_monster(desk, KIND_TATTLE, (Point){7, 1});
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "@***");
    CHECK_HAS(desk_screen(desk), "ember jar at the keg ram");
    CHECK(desk_cell(desk, 4, 1).ink.style & STYLE_UNDERLINE);
    CHECK(!(desk_cell(desk, 1, 1).ink.style & STYLE_UNDERLINE));
    desk_press(desk, CODE_TAB);
    desk_press(desk, 'f');
    check_command(desk, COMMAND_USE, 4);
    CHECK(point_equal(desk->request.command.target, (Point){7, 1}));
    desk_free(desk);
}

TEST(aiming_warns_of_a_blast_that_reaches_the_player_and_never_fires_unaimed) {
    Game *game = SCENE("#######", "#.....#", "#.@..>#", "#.....#", "#######");
    scene_give(KIND_EMBER_JAR);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "ff");
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    desk_press(desk, 'l');
    CHECK_HAS(desk_screen(desk), "That would hurt you for 8 (ember jar)!");
    desk_leave(desk);
}

TEST(a_path_can_be_seen_over_a_door_of_its_own_colour) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.weapon = one_of(KIND_ELBOW_SLING);
    desk_put(desk, (Point){3, 2},
             (Spot){.ground = GROUND_DOOR_SHUT, .lintel = LINTEL_LOOP, .flags = SPOT_VISIBLE});
    desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    desk_press(desk, 'f');
    CHECK_INT(desk_cell(desk, 1, 0).ink.back, CANVAS_BACK);
    desk_free(desk);
}

TEST(a_sling_is_offered_beside_what_can_be_thrown) {
    Desk *desk = desk_with_pack();
    desk->drawn.hero.weapon = one_of(KIND_ELBOW_SLING);
    desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "elbow sling");
    CHECK_HAS(desk_screen(desk), "ember jar");
    CHECK(!strstr(desk_screen(desk), "poultice"));
    desk_type(desk, "ff");
    CHECK_INT(desk->request.command.type, COMMAND_STRIKE);
    desk_free(desk);
}

TEST(a_wedge_is_placed_and_not_let_fly) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.pack[0] = (Item){.kind = KIND_DOOR_WEDGE, .count = 1};
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "Enter wedge it");
    desk_free(desk);
}

TEST(only_the_sling_is_said_to_reload) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.reloading = true;
    desk->drawn.hero.weapon = one_of(KIND_PAVING_RAMMER);
    CHECK(!strstr(desk_screen(desk), "Reload"));
    desk->drawn.hero.weapon = one_of(KIND_ELBOW_SLING);
    CHECK_HAS(desk_screen(desk), "Reload");
    desk_free(desk);
}

TEST(aiming_at_a_crowd_counts_those_that_fare_alike) {
    Game *game = SCENE("#########", "#....LLL#", "#@...LLL#", "#>...LLL#", "#########");
    scene_give(KIND_EMBER_JAR);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "fkkkkjjl");
    CHECK_HAS(desk_screen(desk), "latch clerk x9 (");
    desk_leave(desk);
}

TEST(a_flask_is_aimed_short_of_a_monster_that_only_its_blast_can_reach) {
    Game *game = SCENE("##############", "#............#", "#@...........#", "#...........>#",
                       "##############");
    scene_give(KIND_EMBER_JAR);
    scene_sleeper(KIND_MANGLER, 2 + kind_info(KIND_EMBER_JAR)->range, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "f");
    CHECK_HAS(desk_screen(desk), ": mangler");
    desk_type(desk, "hhh");
    CHECK_HAS(desk_screen(desk), "Would harm no monster");
    desk_leave(desk);
}

TEST(a_direction_key_aims_the_thiefs_verb_at_that_neighbour) {
    Game *game = SCENE("#######", "#.....#", "#..@..#", "#....>#", "#######");
    game->hero.trade = KIND_THIEF;
    game->hero.verb_uses = 1;
    scene_sleeper(KIND_MANGLER, 4, 2);
    scene_sleeper(KIND_MANGLER, 2, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "thll");
    desk_press(desk, CODE_ENTER);
    CHECK_AT(game->view.at, 4, 2);
    desk_leave(desk);
}
