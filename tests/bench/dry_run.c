/* Looking ahead, from the turns of the careful bot's runs. */
#include "auto/duel.h"
#include "bench/bench.h"
#include "bot/policy.h"
#include "game/game.h"
#include "game/preview.h"
#include "support/scene.h"

enum { RUNS = 12, MOST_COMMANDS = 20000, CROWD = 12 };

typedef struct {
    double seconds;
    int32_t turns;
} Timing;

static void time_preview(Timing *timing, const View *view, Command command) {
    const double start = bench_clock();
    const Preview preview = preview_of(view, command);
    timing->seconds += bench_clock() - start;
    timing->turns += preview.refusal == ACCEPTED;
}

TEST(dry_run) {
    static Events events;
    Timing all = {0}, fighting = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        Game *game = game_start(&(Seed){.value = 5000 + (uint64_t)run},
                                (Start){.trade = run % TRADE_COUNT}, &events);
        const View *view = game_view(game);
        Bot *bot = bot_new(POLICY_CAREFUL);
        for (int32_t i = 0; i < MOST_COMMANDS && !phase_is_over(view->phase); i++) {
            const Command command = bot_choose(bot, view);
            time_preview(view_is_in_fight(view) ? &fighting : &all, view, command);
            game_apply(game, command, &events);
        }
        bot_free(bot);
        game_free(game);
    }
    bench_report((Row){.what = "A dry run of one turn, with its copy",
                       .ours = (all.seconds + fighting.seconds) / (all.turns + fighting.turns)});
    bench_report((Row){.what = "The same, in a fight", .ours = fighting.seconds / fighting.turns});
}

static void preview_waiting(void *view, int32_t round) {
    (void)round;
    CHECK(preview_of_waiting(view).harm > 0);
}

static void foretell_duel(void *context, int32_t round) {
    (void)round;
    const View *view = context;
    CHECK(duel_foretell(view, &view->sightings[0], NO_OPENING).turns > 0);
}

TEST(dry_run_in_a_crowd) {
    Game *game = SCENE("###########", "#.........#", "#.........#", "#....@....#", "#.........#",
                       "#........>#", "###########");
    for (int32_t i = 0; i < CROWD; i++)
        scene_hunter(i % 2 ? KIND_MANGLER : KIND_SOPLING, 2 + i % 6, i < 6 ? 1 : 5);
    scene_set_health(999, 999);
    scene_play("..");
    bench_report((Row){.what = "The same, among a dozen hunters",
                       .ours = bench_time((Work){preview_waiting, &game->view})});
    bench_report((Row){.what = "Turns to kill one of them",
                       .ours = bench_time((Work){foretell_duel, &game->view})});
}
