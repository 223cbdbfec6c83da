/* Furnished levels, seed search, the rules and automatic actions. */
#include "game/game.h"
#include "auto/action.h"
#include "bench/bench.h"
#include "bot/policy.h"
#include "game/generation.h"
#include "game/level/descent.h"
#include "game/things.h"
#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 20, MOST_COMMANDS = 20000 };

typedef struct {
    RdGenerator *generator;
    Things things;
} Workshop;

static void make_furnished_level(void *context, int32_t round) {
    Workshop *workshop = context;
    const int32_t depth = 1 + round % LAST_DEPTH;
    const LevelId id = level_id((uint64_t)round, depth, round / LAST_DEPTH % sides_at(depth));
    const RdOptions options = level_options((uint64_t)round, id);
    Failure failure;
    const RdLevel *level =
        generate(workshop->generator, &options, (uint64_t)round, level_number(id), NULL, &failure);
    CHECK_THAT(level, "%s", failure.text);
    furnish(&workshop->things, level, (uint64_t)round, id);
    CHECK(workshop->things.count > 0);
}

TEST(furnished_level) {
    Workshop workshop = {.generator = generator_new()};
    bench_report((Row){.what = "A furnished level, 80x20, all depths",
                       .ours = bench_time((Work){make_furnished_level, &workshop}),
                       .peer = "Angband",
                       .theirs = 3.9e-3,
                       .quoted = true});
    rd_generator_free(workshop.generator);
    free(workshop.things.items);
}

static double seconds_a_seed(const char *arguments, int32_t seeds) {
    char command[128];
    snprintf(command, sizeof command, "\"$RAYDELVE\" %s --count %d >/dev/null", arguments, seeds);
    const double start = bench_clock();
    CHECK_INT(program_shell(command).status, 0);
    return (bench_clock() - start) / seeds;
}

/* Brogue's catalogue has one level a depth, and ours has two at most depths. */
TEST(scout) {
    int32_t levels = 0;
    for (int32_t depth = 1; depth <= 5; depth++)
        levels += sides_at(depth);
    bench_report((Row){.what = "scout, listing five depths, CPU time a level",
                       .ours = seconds_a_seed("scout 1 --depth 5", 4000) / levels,
                       .peer = "Brogue CE",
                       .theirs = 1 / 8.5 / 5,
                       .quoted = true});
}

TEST(bot) {
    bench_report((Row){.what = "bot, CPU time a careful run", .ours = seconds_a_seed("bot 1", 50)});
    bench_report((Row){.what = "bot, CPU time an expert run",
                       .ours = seconds_a_seed("bot 1 --policy expert", 12)});
}

typedef struct {
    LIST(Command) commands[RUNS];
    int32_t turns;
    Events events;
} Script;

static void record_run(Script *script, int32_t run) {
    Game *game = game_start(&(Seed){.value = (uint64_t)run}, (Start){0}, &script->events);
    const View *view = game_view(game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    while (!phase_is_over(view->phase) && script->commands[run].count < MOST_COMMANDS) {
        const Command command = bot_choose(bot, view);
        LIST_PUSH(script->commands[run], command);
        game_apply(game, command, &script->events);
    }
    script->turns += view->turn;
    bot_free(bot);
    game_free(game);
}

static void repeat_runs(void *context, int32_t round) {
    (void)round;
    Script *script = context;
    int32_t turns = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        Game *game = game_start(&(Seed){.value = (uint64_t)run}, (Start){0}, &script->events);
        for (int32_t i = 0; i < script->commands[run].count; i++)
            game_apply(game, script->commands[run].items[i], &script->events);
        turns += game_view(game)->turn;
        game_free(game);
    }
    CHECK_INT(turns, script->turns);
}

TEST(turn) {
    static Script script;
    for (int32_t run = 0; run < RUNS; run++)
        record_run(&script, run);
    bench_report((Row){.what = "A turn of the rules, in the careful bot's runs",
                       .ours = bench_time((Work){repeat_runs, &script}) / script.turns});
}

/* Returns the CPU seconds a step, the rules' share included, of exploring bare levels. */
static double explore_levels(Size size, int32_t steps) {
    static Events events;
    const LevelRequest request = {.options.size = size};
    double seconds = 0;
    int32_t taken = 0;
    for (uint64_t seed = 0; taken < steps; seed++) {
        Failure failure;
        Game *game = game_wander(&(Seed){.value = seed}, 1, &request, &events, &failure);
        CHECK_THAT(game, "%s", failure.text);

        AutoAction *action = auto_new();
        const double start = bench_clock();
        auto_start(action, game_view(game), (AutoGoal){.type = AUTO_EXPLORE});
        for (Command move; taken < steps && !auto_next(action, game_view(game), &move); taken++)
            CHECK_INT(game_apply(game, move, &events), ACCEPTED);
        seconds += bench_clock() - start;
        auto_free(action);
        game_free(game);
    }
    return seconds / taken;
}

TEST(explore) {
    bench_report((Row){.what = "A step of exploring, rules included, 80x20",
                       .ours = explore_levels((Size){80, 20}, 100000)});
    bench_report((Row){.what = "A step of exploring, rules included, 4096x4096",
                       .ours = explore_levels((Size){RD_MAX_SIDE, RD_MAX_SIDE}, 300000)});
}
