/* The search for a way out, over the deaths of the careful and the lazy bot. */
#include "bench/bench.h"
#include "game/game.h"
#include "review/way_out.h"
#include "store/timeline.h"
#include "support/deaths.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEATHS = 100, FIRST_SEED = 5000 };

static void measure(Policy policy) {
    int32_t found = 0;
    double sum = 0, longest = 0;
    Timeline timeline = {0};
    uint64_t seed = FIRST_SEED;
    for (int32_t deaths = 0; deaths < DEATHS; deaths++) {
        while (!death_timeline(seed++, policy, &timeline))
            continue;
        const double start = bench_clock();
        const WayOut way = way_out_search(&timeline, NULL);
        const double seconds = bench_clock() - start;
        found += way_out_is_found(&way) && seconds <= 1;
        sum += seconds;
        longest = seconds > longest ? seconds : longest;
        free(way.branch.commands.items);
    }
    timeline_free(&timeline);
    char what[200];
    snprintf(what, sizeof what, "Review a death of the %s bot (a way out within 1 s for %d of %d)",
             POLICY_NAMES[policy], found, DEATHS);
    bench_report((Row){.what = what, .ours = sum / DEATHS});
    bench_report((Row){.what = "The slowest of those", .ours = longest});
}

TEST(review) {
    measure(POLICY_CAREFUL);
    measure(POLICY_LAZY);
}

/* Writes each of a level's commands, and then reads them back as a resumed run does. */
TEST(keeping_a_timeline) {
    enum { LEVELS = 20 };
    const Origin origin = {.name = "1-20270101-0"};
    Timeline played = {0}, kept = {0};
    double writing = 0, resuming = 0;
    int32_t commands = 0;
    uint64_t seed = FIRST_SEED;
    for (int32_t level = 0; level < LEVELS; level++) {
        while (!death_timeline(seed++, POLICY_CAREFUL, &played))
            continue;
        TimelineFile *file = timeline_file_open(&origin, played.start, &kept);
        double start = bench_clock();
        for (int32_t i = 0; i < played.commands.count; i++, commands++) {
            LIST_PUSH(kept.commands, played.commands.items[i]);
            timeline_file_write(file, &kept, PHASE_PLAYING);
        }
        writing += bench_clock() - start;
        timeline_file_close(file);
        Game *last = timeline_game(&played, played.commands.count);
        start = bench_clock();
        timeline_file_close(timeline_file_open(&origin, last, &kept));
        resuming += bench_clock() - start;
        CHECK_INT(kept.commands.count, played.commands.count);
        game_free(last);
    }
    bench_report((Row){.what = "Keeping a turn for the review", .ours = writing / commands});
    bench_report(
        (Row){.what = "Reading a level's turns back, on resuming", .ours = resuming / LEVELS});
}
