/* The way out, once the plumb is taken. */
#include "auto/action.h"
#include "game/preview.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/motion.h"
#include "support/grids.h"
#include "support/scene.h"
#include "ui/words/descriptions.h"

#include <string.h>

enum { SHORT_DOOR_X = 12, SHORT_WAY_X = 16 };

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

/* With nothing in the way. */
static void travel_to_stair(Game *game) {
    AutoAction *action = auto_new();
    for (int32_t presses = 0; presses < 20 && !view_is_on_stairs(&game->view); presses++) {
        Command command;
        auto_start(action, &game->view, (AutoGoal){.type = AUTO_STAIRS});
        while (auto_next(action, &game->view, &command) == STOP_NONE) {
            CHECK_INT(scene_apply(command), ACCEPTED);
            remove_pursuers(game);
        }
    }
    auto_free(action);
}

TEST(the_short_way_goes_first_and_the_doors_show_the_way_round) {
    const Game *game = take_plumb(true);
    const Fall *short_way = fall_of(game, SHORT_DOOR_X, 1), *long_way = fall_of(game, 3, 3);
    CHECK(short_way->shuts && short_way->too_late && !short_way->way_out);
    CHECK(!long_way->shuts && !long_way->too_late && long_way->way_out);
    CHECK_INT(game->view.falls.next, long_way->turns);
    char text[WORDS_SIZE];
    CHECK_HAS(spot_words(&game->view, short_way->door, text),
              "Falls in 9 turns, before you can get through.");
    CHECK_HAS(spot_words(&game->view, long_way->door, text), "It is your best way out.");
    scene_play("........");
    CHECK_INT(fall_of(game, SHORT_DOOR_X, 1)->turns, 1);
    CHECK_INT(scene_spot(SHORT_WAY_X, 1).ground, GROUND_CORRIDOR);
    scene_play(".");
    CHECK_INT(scene_known(SHORT_WAY_X, 1).ground, GROUND_RUBBLE);
    CHECK(game->actors[MAX_ACTORS - 1].mood == MOOD_HUNTING &&
          game->actors[MAX_ACTORS - 1].at.x > SHORT_WAY_X);
}

TEST(travel_to_the_stair_takes_the_loop_that_was_kept_and_comes_to_no_harm) {
    Game *game = take_plumb(true);
    travel_to_stair(game);
    CHECK(view_is_on_stairs(&game->view));
    CHECK_INT(game->view.health, 40);
}

TEST(with_no_loop_kept_the_way_out_is_through_scree_and_whatever_climbs_out_of_it) {
    Game *game = take_plumb(false);
    CHECK(!fall_of(game, SHORT_DOOR_X, 1)->shuts && fall_of(game, SHORT_DOOR_X, 1)->way_out);
    scene_play(".........");
    CHECK_INT(scene_known(SHORT_WAY_X, 1).cover, KIND_SCREE);
    CHECK_INT(game->actors[MAX_ACTORS - 1].mood, MOOD_HUNTING);
    remove_pursuers(game);
    travel_to_stair(game);
    CHECK(view_is_on_stairs(&game->view));
    CHECK_INT(scene_damage(KIND_SCREE, KIND_PLAYER), 8);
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
    scene_set_health(11, 40);
    CHECK_INT(preview_of_waiting(&game->view).harm, 1);

    scene_set_health(1, 40);
    CHECK_INT(preview_of_waiting(&game->view).harm, 0);
    CHECK(!preview_of(&game->view, (Command){.type = COMMAND_WAIT}).dies);
}

TEST(a_corridor_is_marked_on_its_last_turn_and_a_preview_knows_the_harm) {
    Game *game = take_plumb(true);
    actor_throw(game, &game->actors[PLAYER], (Point){SHORT_WAY_X, 1});
    scene_set_health(9, 40);
    const Command wait = {.type = COMMAND_WAIT};
    scene_play(".......");
    CHECK(!preview_of(&game->view, wait).dies);
    scene_play(".");
    CHECK(scene_known(SHORT_WAY_X, 1).flags & SPOT_MARKED);
    CHECK(preview_of(&game->view, wait).dies);
    scene_set_health(40, 40);
    scene_play(".");
    CHECK_INT(scene_damage(KIND_FALLING_ROOF, KIND_PLAYER), 9);
    CHECK_INT(view_spot(&game->view, game->view.at).ground, GROUND_FLOOR);
}
