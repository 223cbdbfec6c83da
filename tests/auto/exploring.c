/* Automatic actions under the real rules, on the game's own levels. */
#include "auto/action.h"
#include "base/rng.h"
#include "game/state.h"
#include "game/things.h"
#include "support/grids.h"
#include "test.h"

enum { MOST_COMMANDS = 3000 };

typedef struct {
    Game *game;
    AutoAction *action;
    int32_t seed, commands;
    int32_t extra_commands; /* allowed beyond MOST_COMMANDS */
} Player;

#define CHECK_PLAY(player, condition)                                                              \
    CHECK_THAT(condition, "seed %d, depth %d, turn %d: %s", (player)->seed,                        \
               (player)->game->level.depth, (player)->game->turn, #condition)

static bool looks_safe(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    return (spot.haze != KIND_FIRE || hero_owns(&view->hero, KIND_SALAMANDER_WOOL)) &&
           (kind_info(spot.fixture)->category != CATEGORY_TRAP ||
            hero_owns(&view->hero, KIND_CORK_SOLES));
}

/* The player cannot die here, so that every level is reached. */
static void apply(Player *player, Command command) {
    static Events events;
    Game *game = player->game;
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 500;
    CHECK_PLAY(player, game_apply(game, command, &events) == ACCEPTED);
    while (game->phase == PHASE_CHOOSING)
        CHECK_PLAY(player,
                   game_apply(game, (Command){.type = COMMAND_CHOOSE}, &events) == ACCEPTED);
    CHECK_PLAY(player, ++player->commands < MOST_COMMANDS + player->extra_commands);
}

static Stop press(Player *player, AutoGoal goal) {
    const View *view = game_view(player->game);
    const int32_t before = player->commands;
    auto_start(player->action, view, goal);
    Command command;
    Stop stop;
    while ((stop = auto_next(player->action, view, &command)) == STOP_NONE) {
        const Point next = point_step(view->at, command.direction);
        if (command.type == COMMAND_MOVE && !view_monster_at(view, next)) {
            CHECK_PLAY(player, looks_safe(view, next));
            CHECK_PLAY(player, looks_safe(view, view_landing(view, view->at, command.direction)));
        }
        apply(player, command);
    }
    CHECK_PLAY(player, stop != STOP_DONE || player->commands > before);
    return stop;
}

/* All that can be walked on, and all round it. */
static void check_all_known(const Player *player) {
    const Game *game = player->game;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        const Rect around = rect_around(grid_point(game->size, i), 1);
        if (ground_is_walkable(grid_get(&game->spots, i).ground))
            EACH_CELL(at, around)
                CHECK_PLAY(player, view_spot(&game->view, at).ground != GROUND_UNKNOWN);
    }
}

TEST(one_press_explores_a_whole_bare_level) {
    static Events events;
    for (int32_t seed = 0; seed < test_cases(130, 10000); seed++) {
        Failure failure;
        Player player = {.seed = seed, .action = auto_new()};
        player.game = game_wander(&(Seed){.value = (uint64_t)seed}, 1 + seed % LAST_DEPTH,
                                  &(LevelRequest){0}, &events, &failure);
        CHECK_PLAY(&player, press(&player, (AutoGoal){.type = AUTO_EXPLORE}) == STOP_EXPLORED);
        check_all_known(&player);
        press(&player, (AutoGoal){.type = AUTO_STAIRS});
        CHECK_PLAY(&player, point_equal(player.game->view.at, player.game->layout.exit));
        auto_free(player.action);
        game_free(player.game);
    }
}

/* Long and thin, so that what is left behind lies far off; with loops and without. */
TEST(exploring_goes_back_any_distance_for_what_it_has_left) {
    static Events events;
    for (int32_t seed = 0; seed < test_cases(8, 400); seed++) {
        const LevelRequest request = {.options.size = {1200, 30}, .has_loops = seed % 2};
        Player player = {.seed = seed, .action = auto_new(), .extra_commands = 14 * MOST_COMMANDS};
        player.game = game_wander(&(Seed){.value = (uint64_t)seed}, 1 + seed % (LAST_DEPTH - 1),
                                  &request, &events, &(Failure){0});
        CHECK_PLAY(&player, press(&player, (AutoGoal){.type = AUTO_EXPLORE}) == STOP_EXPLORED);
        check_all_known(&player);
        auto_free(player.action);
        game_free(player.game);
    }
}

TEST(far_stairs_are_reached_door_by_door_and_lead_to_the_level_below) {
    static Events events;
    const LevelRequest request = {.options.size = {700, 40}};
    for (int32_t seed = 0; seed < test_cases(8, 300); seed++) {
        const Seed name = {.value = (uint64_t)seed};
        const int32_t depth = 1 + seed % (LAST_DEPTH - 1);
        Player player = {.seed = seed, .action = auto_new()};
        Game *game = player.game = game_wander(&name, depth, &request, &events, &(Failure){0});
        apply(&player, (Command){.type = COMMAND_REVEAL});
        CHECK_PLAY(&player, point_distance(game->view.at, game->layout.exit) > 300);
        CHECK_PLAY(&player, press(&player, (AutoGoal){.type = AUTO_EXPLORE}) == STOP_EXPLORED);
        CHECK_PLAY(&player, press(&player, (AutoGoal){.type = AUTO_STAIRS}) == STOP_DONE);
        const int32_t turn = game->turn;
        apply(&player, (Command){.type = COMMAND_DESCEND});
        Game *below = game_wander(&name, depth + 1, &request, &events, &(Failure){0});
        CHECK_INT(game->turn, turn + 1);
        CHECK_INT(grid_first_difference(&game->spots, &below->spots), -1);
        CHECK_INT(grid_first_difference(&game->memory, &below->memory), -1);
        auto_free(player.action);
        game_free(below);
        game_free(game);
    }
}

/* Fire is waited out. */
static bool is_final(const AutoAction *action, Stop stop) {
    return stop >= STOP_EXPLORED && stop <= STOP_ONLY_HAZARDS && auto_subject(action) != KIND_FIRE;
}

/* A monster that shoves and backs away can keep an immortal from landing a blow for ever, and an
 * elite that heals in water can outlast weak ones. */
static void pelt_nearest(Player *player) {
    View *view = &player->game->view;
    player->game->hero.whetstones = max32(player->game->hero.whetstones, LAST_DEPTH);
    player->game->hero.pack[0] = one_of(KIND_BRICKBAT);
    game_refresh(player->game);
    if (view_check_use(view, KIND_BRICKBAT, view->sightings[0].at) == ACCEPTED)
        apply(player, (Command){.type = COMMAND_USE, .target = view->sightings[0].at});
}

/* Plays as someone who knows only the keys for exploring, fighting and waiting. */
static Stop explore_among_monsters(Player *player) {
    Stop stop;
    for (player->commands = 0;
         !is_final(player->action, stop = press(player, (AutoGoal){.type = AUTO_EXPLORE}));) {
        const int32_t before = player->commands;
        if (stop == STOP_THREAT || stop == STOP_IN_THE_WAY || stop == STOP_HELD)
            press(player, (AutoGoal){.type = AUTO_FIGHT});
        if (player->commands == before)
            apply(player, (Command){.type = COMMAND_WAIT});
        if (player->commands > MOST_COMMANDS / 2 && view_has_company(&player->game->view))
            pelt_nearest(player);
    }
    return stop;
}

static void drop_a_level(Player *player) {
    Game *game = player->game;
    for (int32_t i = PLAYER + 1; i < MAX_ACTORS; i++)
        game->actors[i] = (Actor){0};
    game->actors[PLAYER].at = game->layout.exit;
    game->actors[PLAYER].statuses = (Statuses){0};
    /* The first weapon alone cannot outdo a deep monster that heals. */
    game->hero.whetstones++;
    game_restore(game);
    apply(player, (Command){.type = COMMAND_DESCEND});
}

TEST(exploring_a_furnished_level_always_comes_to_an_end) {
    static Events events;
    for (int32_t seed = 0; seed < test_cases(10, 770); seed++) {
        Player player = {.seed = seed, .action = auto_new()};
        player.game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
        for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
            CHECK_INT(player.game->level.depth, depth);
            const Stop stop = explore_among_monsters(&player);
            if (stop == STOP_EXPLORED || stop == STOP_ONLY_CHESTS || stop == STOP_AT_CHEST)
                CHECK_PLAY(&player, !point_equal(player.game->known_stairs, NOWHERE));
            if (depth < LAST_DEPTH)
                drop_a_level(&player);
        }
        auto_free(player.action);
        game_free(player.game);
    }
}

static AutoGoal random_goal(const View *view, Rng *rng) {
    AutoGoal goal = {.type = (AutoGoalType)rng_between(rng, AUTO_EXPLORE, AUTO_FIGHT)};
    goal.direction = (Direction)rng_below(rng, DIRECTIONS);
    goal.target = grid_point(view->size, rng_below(rng, size_area(view->size)));
    return goal;
}

TEST(any_action_at_any_time_is_safe_and_gives_no_command_that_is_refused) {
    static Events events;
    for (int32_t seed = 0; seed < test_cases(5, 300); seed++) {
        Rng rng = rng_stream(1, "goal", seed);
        Player player = {.seed = seed, .action = auto_new()};
        player.game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
        for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
            for (int32_t i = 0; i < 100; i++) {
                player.commands = 0;
                press(&player, random_goal(game_view(player.game), &rng));
            }
            if (depth < LAST_DEPTH)
                drop_a_level(&player);
        }
        auto_free(player.action);
        game_free(player.game);
    }
}
