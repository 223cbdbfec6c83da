/* The search for a way out, over the deaths of the careful and the lazy bot. */
#include "bench/bench.h"
#include "review/way_out.h"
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
