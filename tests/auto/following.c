/* Following the signs under the real rules, on drawn levels. */
#include "auto/action.h"
#include "game/level/clock.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/memory.h"
#include "game/things.h"
#include "store/save.h"
#include "support/grids.h"
#include "support/scene.h"
#include "ui/words/signs.h"

#include <stdlib.h>
#include <string.h>

static AutoAction *action;

static Stop press(Game *game, AutoGoal goal) {
    Command command;
    Stop stop;
    action = action ? action : auto_new();
    auto_start(action, &game->view, goal);
    while ((stop = auto_next(action, &game->view, &command)) == STOP_NONE) {
        CHECK_INT(scene_apply(command), ACCEPTED);
        CHECK(game->turn < 300);
    }
    return stop;
}

static Stop follow(Game *game, int32_t destination) {
    return press(game, (AutoGoal){.type = AUTO_FOLLOW, .destination = destination});
}

/* Adds a destination, before the stairs. */
static void sign(Game *game, Kind kind, Point at) {
    const bool prize = category_of(kind) != CATEGORY_KEY && kind != KIND_PLUMB;
    game->treasures[game->treasure_count++] = (Treasure){one_of(kind), at, prize, FATE_WAITING};
    lintels_survey(game);
    game_refresh(game);
}

static void lay(Game *game, Kind kind, Point at) {
    scene_put(kind, at.x, at.y);
    sign(game, kind, at);
}

static void know_level(Game *game) {
    learn_level(game);
    game_refresh(game);
}

/* The player forgets what the light has shown. */
static void put_lamps_out(Game *game) {
    for (int32_t i = 0; i < size_area(game->size); i++) {
        GRID_EDIT(&game->spots, i, light = 0);
        grid_set(&game->memory, i, (Spot){0});
    }
    game->known_stairs = NOWHERE;
    game_restore(game);
}

/* The awl needs the iron key, which lies behind the brass lock. */
static Game *two_locks(void) {
    Game *game = SCENE_AT(2, "##### ####### ##### #####", /**/
                          "#...+,+..@..+,+..>+,+...#",    /**/
                          "##### ####### ##### #####");
    scene_put(KIND_BRASS_LOCK, 12, 1);
    scene_put(KIND_IRON_LOCK, 6, 1);
    lay(game, KIND_AWL, (Point){1, 1});
    lay(game, KIND_IRON_KEY, (Point){23, 1});
    return game;
}

TEST(following_the_signs_fetches_each_key_on_the_way_and_counts_its_turns) {
    Game *game = two_locks();
    const Signs *signs = &game->view.signs;
    char text[WORDS_SIZE];
    lay(game, KIND_BRASS_KEY, (Point){7, 1});
    seep_clock_set(game);
    game_refresh(game);
    const int32_t steps = 2 + 16 + 22, rooms = 2 + 3;
    CHECK_INT(signs->destinations[0].needs, steps + 6 * rooms);
    CHECK_HAS(prospect_words(signs, &signs->destinations[0], text), "needs iron key, ");
    game->seep_turns = NO_SEEP;
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_AT(game->view.at, 1, 1);
    CHECK_INT(game->turn, steps);
}

TEST(following_the_signs_fetches_a_key_that_is_not_signed_once_it_is_seen) {
    Game *game = two_locks();
    CHECK_INT(follow(game, 0), STOP_LOCKED);
    CHECK_INT(auto_subject(action), KIND_BRASS_LOCK);
    scene_put(KIND_BRASS_KEY, 7, 1);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_AT(game->view.at, 1, 1);
}

/* The short way to the stairs is by the top corridor. */
static Game *ring(void) {
    return SCENE("#####     ######", /**/
                 "#.@.',,,,,'...>#", /**/
                 "#...#     ##...#", /**/
                 "##'##      ##'##", /**/
                 "  ,          ,  ", /**/
                 "  ,          ,  ", /**/
                 "  ,          ,  ", /**/
                 "  ,          ,  ", /**/
                 "  ,          ,  ", /**/
                 "  ,          ,  ", /**/
                 "  ,          ,  ", /**/
                 "  ,   ####   ,  ", /**/
                 "  ,,,,'..',,,,  ", /**/
                 "      ####      ");
}

TEST(following_the_signs_goes_round_a_trap_behind_a_door) {
    Game *game = ring();
    know_level(game);
    scene_put(KIND_ALARM, 11, 1);
    scene_play("llllllll");
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_AT(game->view.at, 14, 1);
    CHECK(spot_has_trap(scene_known(11, 1)));
}

TEST(a_walk_that_stops_on_its_way_round_goes_on_the_same_way) {
    Game *game = ring();
    GRID_EDIT(&game->spots, grid_index(game->size, (Point){2, 6}), flags = SPOT_SEEP);
    game->seep_risen = true;
    know_level(game);
    scene_put(KIND_ALARM, 11, 1);
    scene_play("llllllll");
    CHECK_INT(follow(game, 0), STOP_SEEP);
    CHECK_AT(game->view.at, 2, 5);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_AT(game->view.at, 14, 1);
}

TEST(following_the_signs_steps_past_a_trap_into_a_room_that_it_has_yet_to_search) {
    Game *game = SCENE("####  ##########", /**/
                       "#@.#  #........#", /**/
                       "#..',,'........#", /**/
                       "####  #.......>#", /**/
                       "      ##########");
    put_lamps_out(game);
    scene_put(KIND_ALARM, 7, 2);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_AT(game->view.at, 14, 3);
}

TEST(a_long_way_round_a_sleeper_is_taken_only_when_asked_for_again) {
    Game *game = ring();
    know_level(game);
    scene_sleeper(KIND_CRUMBLER, 8, 1);
    CHECK_INT(follow(game, 0), STOP_DETOUR);
    CHECK_INT(auto_subject(action), KIND_CRUMBLER);
    CHECK(game->view.at.x <= 4 && game->view.at.y == 1);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_AT(game->view.at, 14, 1);
}

TEST(following_the_signs_takes_a_known_short_way_through_more_rooms) {
    Game *game = SCENE("##### ##### #####", /**/
                       "#.@.','...','.>.#", /**/
                       "##'## ##### ##'##", /**/
                       "  ,           ,  ", /**/
                       "  ,           ,  ", /**/
                       "  ,           ,  ", /**/
                       "  ,,,,,,,,,,,,,  ", /**/
                       "                 ");
    know_level(game);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_INT(game->turn, 12);
}

TEST(a_large_dark_room_is_searched_in_wide_sweeps) {
    Game *game = SCENE("#############################", "#@..........................#",
                       "#...........................#", "#...........................#",
                       "#...........................#", "#...........................#",
                       "#.............>.............#", "#...........................#",
                       "#...........................#", "#...........................#",
                       "#...........................#", "#...........................#",
                       "#############################");
    put_lamps_out(game);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_BETWEEN(game->turn, 13, 40);
}

TEST(a_walk_asks_once_in_each_room_before_it_treads_on_leaves) {
    Game *game = SCENE("####### #######", "#@....','....>#", "####### #######");
    const int32_t leaves[] = {2, 4, 9, 10};
    for (int32_t i = 0; i < COUNT_OF(leaves); i++)
        set_cover(game, (Point){leaves[i], 1}, KIND_LOOSE_LEAVES);
    put_lamps_out(game);
    CHECK_INT(follow(game, 0), STOP_LOUD);
    CHECK(auto_subject(action) == KIND_LOOSE_LEAVES && game->view.at.x == 1);
    CHECK_INT(follow(game, 0), STOP_LOUD);
    CHECK_AT(game->view.at, 8, 1);
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK_INT(press(game, (AutoGoal){.type = AUTO_TRAVEL, .target = {1, 1}}), STOP_DONE);
}

static Stop walk_over_leaves(Kind sleeper, Kind boots) {
    Game *game =
        SCENE("############", "#@.........#", "#..........#", "#>.........#", "############");
    for (int32_t y = 1; y <= 3; y++)
        set_cover(game, (Point){2, y}, KIND_LOOSE_LEAVES);
    if (sleeper)
        scene_sleeper(sleeper, 10, 3);
    if (boots)
        scene_give(boots);
    game_refresh(game);
    auto_free(action);
    action = NULL;
    return press(game, (AutoGoal){.type = AUTO_TRAVEL, .target = {3, 1}});
}

TEST(leaves_stop_a_walk_only_if_they_could_wake_someone) {
    CHECK_INT(walk_over_leaves(KIND_MANGLER, KIND_NONE), STOP_LOUD);
    CHECK_INT(walk_over_leaves(KIND_NONE, KIND_NONE), STOP_DONE);
    CHECK_INT(walk_over_leaves(KIND_MANGLER, KIND_CORK_SOLES), STOP_DONE);
}

TEST(the_seep_rising_in_another_room_stops_no_walk) {
    Game *game = SCENE_AT(2, "#### ##########", "#@.','.......>#", "#### ##########");
    seep_clock_set(game);
    game->seep_turns = 8;
    CHECK_INT(follow(game, 0), STOP_DONE);
    CHECK(game->seep_risen && game->view.at.x == 13);
}

TEST(the_signs_say_who_has_the_plumb) {
    Game *game = SCENE("###### #####", "#@...','..>#", "###### #####");
    const Signs *signs = &game->view.signs;
    char text[WORDS_SIZE];
    Actor *boss = scene_hunter(KIND_PLUMBWRIGHT, 4, 1);
    boss->carries = one_of(KIND_PLUMB);
    status_set(&boss->statuses, KIND_WARDING, 0);
    sign(game, KIND_PLUMB, (Point){8, 1});
    CHECK_INT(follow(game, 0), STOP_CARRIED);
    CHECK_INT(auto_subject(action), KIND_PLUMBWRIGHT);
    CHECK_TEXT(prospect_words(signs, &signs->destinations[0], text), "the Plumbwright has it");
    boss->carries = (Item){0};
    scene_give(KIND_PLUMB);
    CHECK_INT(follow(game, 0), STOP_OWNED);
}

TEST(choosing_a_destination_takes_no_turn_and_reloads_nothing) {
    Game *game = ring();
    game->hero.reloading = true;
    CHECK_INT(scene_apply((Command){.type = COMMAND_FOLLOW, .slot = 1}), REFUSED_NOT_NOW);
    CHECK_INT(scene_apply((Command){.type = COMMAND_FOLLOW}), ACCEPTED);
    CHECK(game->turn == 0 && game->hero.reloading && game->view.signs.destinations[0].chosen);
}

TEST(the_choice_of_stair_outlasts_a_save_but_not_the_level) {
    static Events events;
    static Save save = {.origin = {.name = "1", .release = "test"}};
    for (int32_t side = 0; side < SIDES; side++) {
        Game *game = save.game = game_start(&(Seed){.value = 1}, (Start){0}, &events);
        memset(game->actors + 1, 0, MAX_MONSTERS * sizeof(Actor));
        game_restore(game);
        const int32_t stair = game->treasure_count + side;
        Command command;
        AutoAction *walk = auto_new();
        for (int32_t i = 0; i < 2; i++) {
            auto_start(walk, &game->view,
                       (AutoGoal){.type = AUTO_FOLLOW, .destination = i ? 0 : stair});
            CHECK_INT(auto_next(walk, &game->view, &command), STOP_NONE);
            CHECK_INT(game_apply(game, command, &events), ACCEPTED);
        }
        Bytes text = {0};
        save_encode(&save, &text);
        auto_free(walk);
        game_free(game);
        CHECK_INT(save_decode(&save, bytes_from(&text, 0)), SAVE_SOUND);
        game = save.game;
        walk = auto_new();
        CHECK(game->view.signs.destinations[0].followed && !auto_needs_stair_chosen(&game->view));
        for (int32_t presses = 0; presses < 20; presses++) {
            auto_start(walk, &game->view, (AutoGoal){.type = AUTO_STAIRS});
            while (auto_next(walk, &game->view, &command) == STOP_NONE)
                CHECK_INT(game_apply(game, command, &events), ACCEPTED);
        }
        CHECK_INT(game_apply(game, (Command){.type = COMMAND_DESCEND}, &events), ACCEPTED);
        CHECK(game->level.side == side && auto_needs_stair_chosen(&game->view));
        free(text.items);
        auto_free(walk);
        game_free(game);
    }
}
