/* The pauses in a wander of the largest size. */
#include "auto/action.h"
#include "bench/bench.h"
#include "game/state.h"

static Events events;

static double time_command(Game *game, CommandType type) {
    const double start = bench_clock();
    CHECK_INT(game_apply(game, (Command){.type = type}, &events), ACCEPTED);
    return bench_clock() - start;
}

static double slowest_step(Game *game, AutoGoalType type) {
    AutoAction *action = auto_new();
    auto_start(action, &game->view, (AutoGoal){.type = type});
    double slowest = 0;
    for (Stop stop = STOP_NONE; !stop;) {
        const double start = bench_clock();
        Command move;
        stop = auto_next(action, &game->view, &move);
        if (!stop)
            game_apply(game, move, &events);
        const double taken = bench_clock() - start;
        slowest = taken > slowest ? taken : slowest;
    }
    auto_free(action);
    return slowest;
}

static void report(const char *what, double time) {
    bench_report((Row){.what = what, .ours = time});
}

TEST(pauses_in_the_largest_wander) {
    const LevelRequest request = {.options.size = {RD_MAX_SIDE, RD_MAX_SIDE}};
    const double start = bench_clock();
    Game *game = game_wander(&(Seed){.value = 1}, 1, &request, &events, &(Failure){0});
    report("Wandering 4096x4096: making the first level", bench_clock() - start);
    report("Revealing it", time_command(game, COMMAND_REVEAL));
    report("The slowest step to its stairs", slowest_step(game, AUTO_STAIRS));

    report("Taking them", time_command(game, COMMAND_DESCEND));
    report("The slowest step in exploring all of that one", slowest_step(game, AUTO_EXPLORE));
    game_free(game);
}
