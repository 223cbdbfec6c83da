/* The way out, once the corridors fall. */
#include "auto/action.h"
#include "game/preview.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/motion.h"
#include "support/grids.h"
#include "support/scene.h"
#include "ui/words/descriptions.h"
#include "ui/words/falls.h"

#include <string.h>

enum { SHORT_DOOR_X = 12, SHORT_WAY_X = 16, SCREE_SQUARES = 8 };

/* The short way to the stair is along the top. The player has seen it all, and takes the plumb. */
static Game *take_plumb(bool loop_kept) {
    static Events events;
    Game *game = SCENE_AT(
        LAST_DEPTH, /* clang-format off */
        "#############        #####",
        "#@..........',,,,,,,,'..>#",
        "#...........#        #...#",
        "###'#########        ##'##",
        "   ,                   ,  ",
        "###'###################'##",
        "#........................#",
        "##########################"); /* clang-format on */
    for (int32_t cell = 0; cell < size_area(game->size); cell++)
        grid_set(&game->memory, cell, grid_get(&game->spots, cell));
    scene_set_health(40, 40);
    game->events = &events;
    if (!loop_kept)
        corridor_fall(game, corridor_at(game, (Point){3, 4}), (Blow){0});
    scene_put(KIND_PLUMB, 2, 1);
    CHECK(!game->escaping);
    scene_play("l");
    return game;
}

static const Fall *fall_of(const Game *game, int32_t x, int32_t y) {
    const Fall *fall = fall_at(&game->view.falls, (Point){x, y});
    CHECK(fall != NULL);
    return fall;
}

static void remove_pursuers(Game *game) {
    EACH_MONSTER(monster, game) {
        *flags_at(game, monster->at) &= (uint8_t)~CELL_OCCUPIED;
        *monster = (Actor){0};
    }
    game_refresh(game);
}

/* With nothing in the way. Returns why it will go no further. */
static Stop travel(Game *game, AutoGoal goal) {
    AutoAction *action = auto_new();
    Stop stop = STOP_NONE;
    for (int32_t turn = -1; turn != game->turn;) {
        Command command;
        turn = game->turn;
        auto_start(action, &game->view, goal);
        while ((stop = auto_next(action, &game->view, &command)) == STOP_NONE) {
            CHECK_INT(scene_apply(command), ACCEPTED);
            remove_pursuers(game);
        }
    }
    auto_free(action);
    return stop;
}

static Stop travel_to_stair(Game *game) {
    return travel(game, (AutoGoal){.type = AUTO_STAIRS});
}

static void wait_until_count(Game *game, Point door, int32_t turns) {
    while (fall_of(game, door.x, door.y)->turns > turns) {
        scene_play(".");
        remove_pursuers(game);
    }
}

TEST(the_short_way_fills_with_scree_and_the_stairs_key_leaves_the_choice_to_the_player) {
    Game *game = take_plumb(true);
    CHECK_INT(scene_known(SHORT_WAY_X, 1).cover, KIND_SCREE);
    CHECK(fall_of(game, 3, 3)->shuts && !fall_of(game, 3, 3)->too_late);
    CHECK_INT(travel_to_stair(game), STOP_FORK);
    CHECK_AT(game->view.at, 2, 1);
    char text[WORDS_SIZE];
    CHECK_TEXT(fork_words(&game->view, text), "Short way: east, 22 steps, 8 on scree (2 damage "
                                              "each). Long way: south-east, 28 steps, no scree.");
    game->view.falls.round.waypoint = (Point){9, 1};
    CHECK_HAS(fork_words(&game->view, text), "Short way: 10 east, ");
    CHECK_HAS(text, "Long way: 7 east, ");
}

TEST(the_long_way_does_no_harm_to_one_who_takes_it_in_time) {
    Game *game = take_plumb(true);
    travel(game, (AutoGoal){.type = AUTO_TRAVEL, .target = {8, 6}});
    travel_to_stair(game);
    CHECK(view_is_on_stairs(&game->view));
    CHECK_INT(game->view.health, 40);
}

TEST(one_who_is_late_loses_the_long_way_and_must_step_onto_the_scree_by_hand) {
    Game *game = take_plumb(true);
    wait_until_count(game, (Point){3, 3}, 1);
    scene_play(".");
    CHECK_INT(scene_known(3, 4).ground, GROUND_RUBBLE);
    CHECK_INT(game->actors[MAX_ACTORS - 1].mood, MOOD_HUNTING);
    remove_pursuers(game);
    CHECK_INT(travel_to_stair(game), STOP_SCREE);
    CHECK_INT(game->view.health, 40);
    scene_play("l");
    travel_to_stair(game);
    CHECK(view_is_on_stairs(&game->view));
    CHECK_INT(scene_damage(KIND_SCREE, KIND_PLAYER), SCREE_SQUARES * kind_info(KIND_SCREE)->harm);
}

TEST(travel_keeps_out_of_a_corridor_that_would_come_down_on_the_player) {
    Game *game = take_plumb(false);
    wait_until_count(game, (Point){SHORT_DOOR_X, 1}, 14);
    char text[WORDS_SIZE];
    CHECK_HAS(spot_words(&game->view, (Point){SHORT_DOOR_X, 1}, text),
              "Fills with scree in 14 turns, before you can get through.");
    CHECK_INT(travel_to_stair(game), STOP_FALLING);
    CHECK(game->view.at.x < SHORT_DOOR_X);
}

TEST(scree_hurts_a_monster_more_than_the_player) {
    take_plumb(true);
    scene_hunter(KIND_PLUMBWRIGHT, SHORT_WAY_X, 1);
    scene_play(".");
    const Actor *boss = scene_monster(KIND_PLUMBWRIGHT);
    CHECK(boss->max_health - boss->health > kind_info(KIND_SCREE)->harm);
}

TEST(scree_leaves_a_quarter_of_the_players_health) {
    Game *game = take_plumb(true);
    set_cover(game, game->view.at, KIND_SCREE);
    scene_set_health(12, 40);
    scene_play("......");
    CHECK_INT(game->view.health, 10);
}

TEST(a_preview_counts_scree_only_while_it_can_hurt) {
    Game *game = take_plumb(true);
    set_cover(game, game->view.at, KIND_SCREE);
    scene_set_health(12, 40);
    CHECK_INT(preview_of_waiting(&game->view).harm, 2);

    scene_set_health(1, 40);
    CHECK_INT(preview_of_waiting(&game->view).harm, 0);
    CHECK(!preview_of(&game->view, (Command){.type = COMMAND_WAIT}).dies);
}

TEST(a_corridor_is_marked_on_its_last_turn_and_a_preview_knows_the_harm) {
    Game *game = take_plumb(true);
    wait_until_count(game, (Point){3, 3}, 2);
    actor_throw(game, &game->actors[PLAYER], (Point){3, 4});
    scene_set_health(9, 40);
    const Command wait = {.type = COMMAND_WAIT};
    CHECK(!preview_of(&game->view, wait).dies);
    scene_play(".");
    CHECK(scene_known(3, 4).flags & SPOT_MARKED);
    CHECK(preview_of(&game->view, wait).dies);
    scene_set_health(40, 40);
    scene_play(".");
    CHECK_INT(scene_damage(KIND_FALLING_ROOF, KIND_PLAYER), 9);
    CHECK_INT(view_spot(&game->view, game->view.at).ground, GROUND_FLOOR);
}

/* Its two corners can be cut. */
static Game *bent_corridor(uint8_t turns) {
    /* clang-format off */
    Game *game = SCENE_AT(LAST_DEPTH, "#####           ",
                                      "#..@',,,        ",
                                      "#####  ,   #####",
                                      "       ,,,,'..>#",
                                      "           #####");
    /* clang-format on */
    for (int32_t cell = 0; cell < size_area(game->size); cell++)
        grid_set(&game->memory, cell, grid_get(&game->spots, cell));
    game->escaping = true;
    game->layout.corridor_states.items[0].turns_to_fall = turns;
    game_refresh(game);
    return game;
}

TEST(a_bent_corridor_is_too_late_just_if_walking_it_would_hurt) {
    for (uint8_t turns = 7; turns <= 12; turns++) {
        Game *game = bent_corridor(turns);
        const bool too_late = fall_of(game, 4, 1)->too_late;
        CHECK(!game->view.falls.next_shuts);
        scene_play("lllnnllll");
        CHECK_INT(scene_damage(KIND_FALLING_ROOF, KIND_PLAYER) > 0, too_late);
    }
}

/* A loaded game works the counts out afresh, and must come to the same view. */
TEST(nothing_is_kept_of_the_next_fall_once_there_is_none) {
    Game *game = bent_corridor(9);
    game->view.falls.next_shuts = true;
    actor_throw(game, &game->actors[PLAYER], game->layout.exit);
    game_refresh(game);
    CHECK_INT(game->view.falls.next, 0);
    CHECK(!game->view.falls.next_shuts);
}
