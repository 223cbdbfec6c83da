/* The turns that following the signs takes on the game's own levels, against the shortest way. */
#include "auto/action.h"
#include "game/level/descent.h"
#include "game/state.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_WAY = -1, MOST_PRESSES = 60, MOST_WASTE = 500 };

/* How many journeys wasted each number of turns. */
typedef struct {
    int32_t count, shortest;
    int32_t wasted[MOST_WASTE + 1];
} Journeys;

typedef struct {
    Journeys known;     /* the player knew a way from the start */
    Journeys lit, dark; /* or found one, on a level of either sort */
} Survey;

static bool is_clear(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    return view_can_enter(view, at) && !spot_has_trap(spot) && !kind_has(spot.cover, TAG_FRAGILE);
}

static void reach(const View *view, int32_t *turns, Point at, int32_t turn, bool *changed) {
    int32_t *best = &turns[grid_index(view->size, at)];
    if (is_clear(view, at) && (*best == NO_WAY || turn < *best)) {
        *best = turn;
        *changed = true;
    }
}

/* Over the cells that the player knows now. */
static int32_t shortest_way(const View *view, Point from, Point to) {
    if (point_equal(to, NOWHERE))
        return NO_WAY;
    int32_t *turns = memory_new(size_area(view->size), sizeof *turns);
    for (int32_t i = 0; i < size_area(view->size); i++)
        turns[i] = NO_WAY;
    turns[grid_index(view->size, from)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < size_area(view->size); i++)
            for (Direction way = NORTH; turns[i] != NO_WAY && way < (Direction)DIRECTIONS; way++)
                reach(view, turns, point_step(grid_point(view->size, i), way), turns[i] + 1,
                      &changed);
    }
    const int32_t shortest = turns[grid_index(view->size, to)];
    free(turns);
    return shortest;
}

static void apply(Game *game, Command command) {
    static Events events;
    CHECK_INT(game_apply(game, command, &events), ACCEPTED);
    while (game_view(game)->phase == PHASE_CHOOSING)
        CHECK_INT(game_apply(game, (Command){.type = COMMAND_CHOOSE}, &events), ACCEPTED);
}

/* Asks again after every stop, and waits out whatever bars the way. Returns the turns walked. */
static int32_t follow(Game *game, AutoAction *action, int32_t index) {
    const View *view = game_view(game);
    const Destination *goal = &view->signs.destinations[index];
    int32_t turns = 0;
    for (int32_t presses = 0; presses < MOST_PRESSES; presses++) {
        Command command;
        Stop stop;
        auto_start(action, view, (AutoGoal){.type = AUTO_FOLLOW, .destination = index});
        while ((stop = auto_next(action, view, &command)) == STOP_NONE) {
            apply(game, command);
            turns += !command_is_free(command.type);
            CHECK(turns < 2000);
        }
        if (goal->fate != FATE_WAITING || point_equal(goal->at, view->at))
            return turns;
        if (stop == STOP_BOLTED || stop == STOP_HELD || stop == STOP_HAZARD)
            apply(game, (Command){.type = COMMAND_WAIT});
    }
    FAIL("seed %d never reaches destination %d", (int32_t)view->seed.value, index);
}

/* Each key is a journey of its own. With no way known at the start, the shortest is the one that
 * hindsight finds, which a player could have walked only by luck. */
static void journey(Game *game, AutoAction *action, int32_t index, Survey *survey) {
    const View *view = game_view(game);
    const Destination *goal = &view->signs.destinations[index];
    for (int32_t i = 0; i < 3 * view->signs.count && goal->key; i++)
        if (view->signs.destinations[i % view->signs.count].item.kind == goal->key)
            journey(game, action, i % view->signs.count, survey);
    if (goal->fate != FATE_WAITING || goal->key || point_equal(goal->at, view->at))
        return;
    const Point from = view->at;
    const int32_t known = shortest_way(view, from, goal->at);
    const int32_t turns = follow(game, action, index);
    const int32_t shortest = known != NO_WAY ? known : shortest_way(view, from, view->at);
    if (shortest == NO_WAY)
        return;
    const bool dark =
        view->level.theme == THEME_REGISTRY || view->level.condition == KIND_LAMPS_OUT;
    Journeys *journeys = known != NO_WAY ? &survey->known : dark ? &survey->dark : &survey->lit;
    journeys->count++;
    journeys->shortest += shortest;
    journeys->wasted[min32(max32(0, turns - shortest), MOST_WASTE)]++;
}

/* To each prize and key, and to the stair: on half of the levels first as well as last. No monster
 * or Seep takes a hand. */
static void tour(int32_t seed, Survey *survey) {
    static Events events;
    Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
    CHECK(enter_level(game, level_id((uint64_t)seed, 1 + seed % 12, seed / 12 % SIDES),
                      &(Failure){0}));
    memset(game->actors + 1, 0, MAX_MONSTERS * sizeof(Actor));
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 900;
    game->follower_came = true;
    game->seep_turns = NO_SEEP;
    game_restore(game);
    AutoAction *action = auto_new();
    const int32_t count = game_view(game)->signs.count;
    if (seed / 24 % 2)
        journey(game, action, count - 1, survey);
    for (int32_t i = 0; i < game->treasure_count; i++)
        journey(game, action, (seed + i) % game->treasure_count, survey);
    journey(game, action, count - 1, survey);
    auto_free(action);
    game_free(game);
}

/* The least waste that so many journeys in a thousand keep within. */
static int32_t waste_within(const Journeys *journeys, int32_t share) {
    int32_t waste = 0;
    for (int32_t sum = journeys->wasted[0]; 1000 * sum < share * journeys->count;)
        sum += journeys->wasted[++waste];
    return waste;
}

static double mean_waste(const Journeys *journeys) {
    int32_t sum = 0;
    for (int32_t waste = 0; waste <= MOST_WASTE; waste++)
        sum += waste * journeys->wasted[waste];
    return (double)sum / journeys->count;
}

static void check_waste(const char *name, const Journeys *journeys, double mean, int32_t tail) {
    if (test_cases(false, true))
        printf("  %s: %d journeys of %.1f turns waste %.2f; 90%% within %d, 99%% %d, all %d\n",
               name, journeys->count, (double)journeys->shortest / journeys->count,
               mean_waste(journeys), waste_within(journeys, 900), waste_within(journeys, 990),
               waste_within(journeys, 1000));
    CHECK(journeys->count > 50);
    CHECK_THAT(mean_waste(journeys) <= mean, "%s ways waste %.2f", name, mean_waste(journeys));
    CHECK_THAT(waste_within(journeys, 990) <= tail, "%s ways waste up to %d", name,
               waste_within(journeys, 990));
}

TEST(following_the_signs_wastes_few_turns) {
    static Survey survey;
    for (int32_t seed = 0; seed < test_cases(120, 4800); seed++)
        tour(seed, &survey);
    check_waste("known", &survey.known, 0.25, 5);
    check_waste("lit", &survey.lit, 1.9, 35);
    check_waste("dark", &survey.dark, 8, 85);
}
