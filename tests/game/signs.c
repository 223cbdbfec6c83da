/* Signposts, the Seep as the price of time, sluices, the two stairs and the conditions. */
#include "ui/words/signs.h"
#include "auto/action.h"
#include "game/level/clock.h"
#include "game/level/descent.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/ground/sluice.h"
#include "game/rules/motion.h"
#include "game/things.h"
#include "maps.h"

#include <string.h>

/* The stairs lie east; there is a dead end to the west, and one to the south. */
#define CROSSROADS                                                                                 \
    "##### ##### ####", "#...+,+.@.+,+.>#", "##### ##+## ####", "        ,", "      ##+##",        \
        "      #.s.#", "      #####"

static void lay_prize(Game *game, Kind kind, Point at) {
    scene_put(kind, at.x, at.y);
    game->treasures[game->treasure_count++] = (Treasure){one_of(kind), at, true, FATE_WAITING};
    lintels_survey(game);
    seep_clock_set(game);
    game_refresh(game);
}

static Game *crossroads(void) {
    Game *game = SCENE_AT(2, CROSSROADS);
    scene_set_health(400, 400);
    lay_prize(game, KIND_AWL, (Point){1, 1});
    lay_prize(game, KIND_OILSKIN, (Point){9, 5});
    return game;
}

static Stop press(Game *game, AutoAction *action, AutoGoal goal) {
    static Events events;
    Command command;
    Stop stop;
    auto_start(action, &game->view, goal);
    while ((stop = auto_next(action, &game->view, &command)) == STOP_NONE)
        CHECK_INT(game_apply(game, command, &events), ACCEPTED);
    return stop;
}

TEST(a_door_says_what_lies_nearest_that_way) {
    const Game *game = crossroads();
    char text[WORDS_SIZE];
    CHECK_HAS(spot_words(&game->view, (Point){6, 1}, text), "This way: awl (1 room).");
    CHECK_HAS(spot_words(&game->view, (Point){10, 1}, text), "This way: stairs (1 room).");
    CHECK(!signpost_at(&game->view.signs, (Point){4, 1}));
    CHECK_AT(game->view.signs.destinations[0].at, -1, -1);
}

TEST(a_prize_behind_a_lock_names_its_key) {
    Game *game = crossroads();
    const Destination *list = game->view.signs.destinations;
    const Point key = {9, 1};
    char text[WORDS_SIZE];
    scene_put(KIND_BRASS_LOCK, 6, 1);
    scene_put(KIND_BRASS_KEY, key.x, key.y);
    game->treasures[game->treasure_count++] =
        (Treasure){one_of(KIND_BRASS_KEY), key, false, FATE_WAITING};
    lintels_survey(game);
    game_refresh(game);
    CHECK_HAS(prospect_words(&game->view.signs, &list[0], text), "1 room away, needs brass key");
    CHECK(!list[1].key && !list[2].key && !list[3].key);
    scene_play("l");
    CHECK(!list[0].key);
}

TEST(a_prize_behind_a_lock_names_its_key_even_if_a_monster_carries_that) {
    Game *game = crossroads();
    const Signs *signs = &game->view.signs;
    char text[WORDS_SIZE];
    scene_put(KIND_BRASS_LOCK, 6, 1);
    CHECK_TEXT(prospect_words(signs, &signs->destinations[0], text),
               "1 room away, needs brass key");
    CHECK_HAS(lost_key_words(signs, &signs->destinations[0]), "a monster");
    CHECK_TEXT(lost_key_words(signs, &signs->destinations[1]), "");
    scene_give(KIND_BRASS_KEY);
    CHECK_HAS(prospect_words(signs, &signs->destinations[0], text), "to spare");
}

TEST(the_seep_ruins_a_prize_on_the_very_turn_that_the_list_said) {
    const Game *game = crossroads();
    const Destination *awl = &game->view.signs.destinations[0];
    for (int32_t left = awl->turns_left; left > 0; left--) {
        CHECK(awl->fate == FATE_WAITING && awl->turns_left == left);
        CHECK_INT(destination_is_in_time(awl), left >= awl->walk);
        scene_play(".");
    }
    CHECK_INT(awl->fate, FATE_RUINED);
    CHECK_INT(scene_spot(1, 1).item.kind, KIND_NONE);
}

TEST(a_prize_with_no_turns_to_spare_is_just_reached_and_a_later_one_is_lost) {
    for (int32_t spare = -1; spare <= 0; spare++) {
        Game *game = crossroads();
        const Destination *awl = &game->view.signs.destinations[0];
        while (turns_to_spare(awl) > spare)
            scene_play(".");
        while (awl->fate == FATE_WAITING) {
            CHECK_INT(turns_to_spare(awl), spare);
            scene_play("h");
        }
        CHECK_INT(awl->fate, spare == 0 ? FATE_TAKEN : FATE_RUINED);
    }
}

TEST(a_prize_of_supplies_is_taken_by_one_who_would_pass_any_other_by) {
    Game *game = crossroads();
    for (int32_t i = 0; i < 6; i++)
        scene_give(KIND_POULTICE);
    scene_put(KIND_POULTICE, 9, 1);
    lay_prize(game, KIND_POULTICE, (Point){13, 1});
    scene_play("lllll");
    CHECK_INT(scene_spot(9, 1).item.kind, KIND_POULTICE);
    CHECK_INT(scene_spot(13, 1).item.kind, KIND_NONE);
}

TEST(explore_stops_once_when_going_on_would_cost_a_prize) {
    Game *game = crossroads();
    const Destination *awl = &game->view.signs.destinations[0];
    while (turns_to_spare(awl) > 12)
        scene_play(".");
    AutoAction *action = auto_new();
    CHECK_INT(press(game, action, (AutoGoal){.type = AUTO_EXPLORE}), STOP_LAST_CHANCE);
    CHECK_INT(auto_subject(action), KIND_AWL);
    while (press(game, action, (AutoGoal){.type = AUTO_EXPLORE}) == STOP_LAST_CHANCE)
        CHECK(auto_subject(action) != KIND_AWL);
    auto_free(action);
}

TEST(a_sluice_drowns_one_branch_with_its_prize_and_keeps_another_dry) {
    Game *game = crossroads();
    char text[WORDS_SIZE];
    scene_put(KIND_SLUICE, 9, 1);
    sluice_connect(game, (Point){9, 1});
    game_refresh(game);
    CHECK_HAS(spot_words(&game->view, (Point){9, 1}, text),
              "It would flood 1 room, and kill the monsters asleep there. That would destroy the "
              "oilskin. "
              "It would keep the awl safe from the Seep.");
    CHECK_INT(scene_act(COMMAND_TIP, 9, 1), ACCEPTED);
    CHECK(!scene_monster(KIND_SOPLING) && game->hero.kills == 1);
    CHECK_INT(game->view.signs.destinations[1].fate, FATE_RUINED);
    while (game->seep_turns != NO_SEEP)
        scene_play(".");
    CHECK(destination_is_in_time(&game->view.signs.destinations[0]));
    CHECK(!(scene_spot(1, 1).flags & SPOT_SEEP) && (scene_spot(14, 1).flags & SPOT_SEEP));
}

/* A level of a real run, with nothing on it that fights. */
static Game *emptied(uint64_t seed, int32_t depth, int32_t side) {
    static Events events;
    Failure failure;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    CHECK(enter_level(game, level_id(seed, depth, side), &failure));
    memset(game->actors + 1, 0, MAX_MONSTERS * sizeof(Actor));
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 900;
    game->follower_came = true;
    game_restore(game);
    return game;
}

static void follow_to(Game *game, AutoAction *action, int32_t index) {
    static Events events;
    const Destination *goal = &game->view.signs.destinations[index];
    for (int32_t i = 0;
         i < 40 && goal->fate == FATE_WAITING && !point_equal(goal->at, game->view.at); i++) {
        /* A trap's bolts are waited out. */
        if (press(game, action, (AutoGoal){.type = AUTO_FOLLOW, .destination = index}) ==
            STOP_BOLTED)
            CHECK_INT(game_apply(game, (Command){.type = COMMAND_WAIT}, &events), ACCEPTED);
        if (game->phase == PHASE_CHOOSING)
            game_apply(game, (Command){.type = COMMAND_CHOOSE}, &events);
    }
}

TEST(following_the_signs_fetches_the_keys_and_takes_either_stair_to_the_level_on_its_label) {
    static Events events;
    for (int32_t i = 0; i < test_cases(120, 12000); i++) {
        Game *game = emptied((uint64_t)i, 1 + i % 12, i / 12 % SIDES);
        AutoAction *action = auto_new();
        const Signs *signs = &game->view.signs;
        const int32_t last = signs->count - 1 - (i % 2 && game->level.depth < 12);
        const StairLabel label = signs->below[signs->destinations[last].side];
        follow_to(game, action, last);
        CHECK_THAT(game_apply(game, (Command){.type = COMMAND_DESCEND}, &events) == ACCEPTED,
                   "case %d", i);
        CHECK(memcmp(&label.level, &game->level, sizeof label.level) == 0);
        for (int32_t prize = 0; prize < label.prizes.count; prize++) {
            bool found = false;
            for (int32_t j = 0; j < signs->count; j++)
                found |= memcmp(&signs->destinations[j].item, &label.prizes.items[prize],
                                sizeof(Item)) == 0;
            CHECK_THAT(found, "case %d lacks a prize", i);
        }
        auto_free(action);
        game_free(game);
    }
}

TEST(the_two_sides_differ_and_about_two_levels_in_three_have_a_condition) {
    int32_t counts[KIND_COUNT] = {0}, levels = 0, kinds = 0;
    for (int32_t i = 0; i < 1100; i++, levels += SIDES) {
        const int32_t depth = 2 + i % 11;
        const LevelId a = level_id((uint64_t)i, depth, 0), b = level_id((uint64_t)i, depth, 1);
        CHECK(a.theme != b.theme && (a.condition != b.condition || !a.condition));
        counts[a.condition]++;
        counts[b.condition]++;
        CHECK_INT(level_id((uint64_t)i, 1, 1).theme, THEME_CELLARS);
    }
    EACH_KIND(kind)
        kinds += counts[kind] > 0;
    CHECK_INT(kinds, 10);
    CHECK_BETWEEN(100 * counts[KIND_NONE] / levels, 25, 40);
}

/* The first level that has the condition, monsters and all. */
static Game *level_with(Kind condition) {
    static Events events;
    Failure failure;
    uint64_t seed = 0;
    while (level_id(seed, 5, 0).condition != condition)
        seed++;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    CHECK(enter_level(game, level_id(seed, 5, 0), &failure));
    game_refresh(game);
    return game;
}

static int32_t count_monsters(const Game *game, Mood mood) {
    int32_t count = 0;
    for (int32_t i = 1; i < MAX_ACTORS; i++)
        count += game->actors[i].kind && game->actors[i].mood == mood &&
                 !kind_has(game->actors[i].kind, TAG_PATROLS);
    return count;
}

static int32_t count_ground(const Game *game, Ground ground) {
    int32_t count = 0;
    for (int32_t i = 0; i < size_area(game->size); i++)
        count += grid_get(&game->spots, i).ground == ground && !grid_get(&game->spots, i).fixture;
    return count;
}

TEST(each_condition_does_what_it_says) {
    enum { GAMES = 5 };
    Game *games[GAMES] = {level_with(KIND_DEAD_OF_NIGHT), level_with(KIND_ON_WATCH),
                          level_with(KIND_DOORLESS), level_with(KIND_LAMPS_OUT),
                          level_with(KIND_BURST_MAIN)};
    CHECK(count_monsters(games[0], MOOD_ASLEEP) > 0 &&
          count_monsters(games[0], MOOD_WANDERING) == 0);
    CHECK(count_monsters(games[1], MOOD_ASLEEP) == 0 &&
          count_monsters(games[1], MOOD_WANDERING) > 0);
    CHECK(count_ground(games[2], GROUND_DOOR_SHUT) == 0 &&
          count_ground(games[2], GROUND_DOORWAY) > 0);
    CHECK(count_ground(games[3], GROUND_LAMP) <= 2 && count_ground(games[2], GROUND_LAMP) > 2);
    CHECK(room_at(games[4], games[4]->layout.seep_source) !=
          room_at(games[4], games[4]->layout.start));
    for (int32_t i = 0; i < GAMES; i++)
        game_free(games[i]);
}

TEST(a_follower_comes_down_once_the_player_is_away_and_tracks_them_through_doors) {
    Game *game =
        SCENE_AT(2, "####                      ##### ####", "#@.+,,,,,,,,,,,,,,,,,,,,,,+...+,+>L#",
                 "####                      ##### ####");
    game->level.condition = KIND_FOLLOWED;
    scene_play("llllllllllllllllllllllllll");
    CHECK(scene_event(EVENT_SAID) && game->actors[2].kind == KIND_LATCH_CLERK);
    scene_act(COMMAND_SHUT, 26, 1);
    scene_set_health(400, 400);
    scene_play("..............................");
    CHECK(scene_damage(KIND_LATCH_CLERK, KIND_PLAYER) > 0);
}
