/* The Hushed Registry's paper and darkness, and the monsters that use them. */
#include "auto/action.h"
#include "game/rules/ground/light.h"
#include "support/scene.h"

/* Two rooms with open doors between. The west one is dark if asked. */
static Game *offices(bool dark) {
    /* clang-format off */
    Game *game = SCENE("###########   #######",
                       "#.........#   #.....#",
                       "#.....@...',,,'.....#",
                       "#.........#   #....>#",
                       "###########   #######");
    /* clang-format on */
    scene_set_health(90, 90);
    if (dark)
        snuff_room(game, room_at(game, player_at(game)));
    return game;
}

static void strew(Game *game, int32_t x, int32_t y) {
    set_cover(game, (Point){x, y}, KIND_LOOSE_LEAVES);
    game_refresh(game);
}

static int32_t count_of(Game *game, Kind kind) {
    int32_t count = 0;
    EACH_MONSTER(monster, game) {
        count += monster->kind == kind;
    }
    return count;
}

TEST(a_step_on_loose_leaves_wakes_the_room_and_a_step_round_them_does_not) {
    for (int32_t careless = 0; careless < 2; careless++) {
        Game *game = offices(true);
        const Actor *near = scene_sleeper(KIND_LATCH_CLERK, 1, 1);
        const Actor *far = scene_sleeper(KIND_LATCH_CLERK, 18, 1);
        strew(game, 7, 2);
        scene_play(careless ? "l" : "u");
        CHECK_INT(near->mood, careless ? MOOD_HUNTING : MOOD_ASLEEP);
        CHECK_INT(far->mood, MOOD_ASLEEP);
    }
}

TEST(loose_leaves_show_who_stands_on_them_in_the_dark) {
    Game *game = offices(true);
    scene_sleeper(KIND_LATCH_CLERK, 1, 2);
    CHECK_INT(game->view.sighting_count, 0);
    strew(game, 1, 2);
    CHECK_INT(game->view.sighting_count, 1);
}

TEST(a_blot_mauls_in_the_dark_and_will_not_follow_into_the_light) {
    for (int32_t retreats = 0; retreats < 2; retreats++) {
        offices(true);
        const Actor *blot = scene_sleeper(KIND_BLOT, 3, 2);
        scene_rouse();
        scene_play(retreats ? "llllllll......" : "......");
        CHECK_INT(scene_damage(KIND_BLOT, KIND_PLAYER) == 0, retreats);
        CHECK(!scene_spot(blot->at.x, blot->at.y).light);
    }
}

TEST(a_blot_puts_out_a_lamp_but_a_fire_withers_it) {
    offices(false);
    const Actor *blot = scene_sleeper(KIND_BLOT, 2, 2);
    scene_rouse();
    scene_play(".");
    CHECK(!scene_spot(6, 2).light);
    scene_give(KIND_EMBER_JAR);
    CHECK_INT(scene_use(KIND_EMBER_JAR, 8, 1), ACCEPTED);
    scene_play("......");
    CHECK(scene_spot(6, 2).light && blot->health <= 5);
    CHECK_INT(scene_damage(KIND_BLOT, KIND_PLAYER), 0);
}

TEST(chasing_a_summoner_wakes_the_next_room_and_keeping_still_does_not) {
    for (int32_t chases = 0; chases < 2; chases++) {
        Game *game = offices(false);
        const Actor *summoner = scene_sleeper(KIND_SUMMONER, 5, 2);
        scene_rouse();
        const Actor *clerk = scene_sleeper(KIND_LATCH_CLERK, 18, 1);
        scene_play("...");
        CHECK_INT(point_distance(summoner->at, game->view.at), 3);
        const int32_t served = scene_damage(KIND_SUMMONER, KIND_PLAYER);
        scene_play(chases ? "h" : "........");
        CHECK_INT(clerk->mood, chases ? MOOD_HUNTING : MOOD_ASLEEP);
        CHECK(chases || scene_damage(KIND_SUMMONER, KIND_PLAYER) > served);
    }
}

TEST(a_copyist_makes_three_frail_copies_at_most_and_none_without_paper) {
    for (int32_t paper = 0; paper < 2; paper++) {
        Game *game = offices(false);
        scene_set_health(900, 900);
        scene_sleeper(KIND_COPYIST, 5, 2);
        for (int32_t x = 3; paper && x < 8; x++)
            strew(game, x, 1);
        scene_rouse();
        scene_play("................");
        CHECK_INT(count_of(game, KIND_COPYIST), paper ? 4 : 1);
        CHECK_INT(game->actors[MAX_ACTORS - 1].health, paper);
    }
}

TEST(travel_goes_round_loose_leaves) {
    Game *game = offices(false);
    strew(game, 4, 1);
    strew(game, 4, 2);
    AutoAction *action = auto_new();
    Command command;
    bool trod = false;
    auto_start(action, &game->view, (AutoGoal){.type = AUTO_TRAVEL, .target = {1, 1}});
    while (auto_next(action, &game->view, &command) == STOP_NONE) {
        scene_apply(command);
        trod |= spot_at(game, game->view.at).cover == KIND_LOOSE_LEAVES;
    }
    auto_free(action);
    CHECK(!trod && point_equal(game->view.at, (Point){1, 1}));
}
