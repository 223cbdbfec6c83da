/* The real binary on large maps. Each test has its own process, and so its own peak. */
#include "bench/bench.h"
#include "support/program.h"

#include <sys/resource.h>

static void report_peak(const char *what, const char *command) {
    CHECK_INT(program_shell(command).status, 0);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    bench_report((Row){.what = what, .unit = UNIT_BYTES, .ours = 1024.0 * (double)usage.ru_maxrss});
}

TEST(memory_of_the_largest_bare_map) {
    report_peak("peak memory, `map --bare`, 4096x4096",
                "$RAYDELVE map 1 --size 4096x4096 --bare >/dev/null");
}

TEST(memory_of_the_largest_furnished_map) {
    report_peak("peak memory, `map --depth 5`, 4096x4096",
                "$RAYDELVE map 1 --depth 5 --size 4096x4096 >/dev/null");
}

TEST(memory_of_the_largest_wander) {
    report_peak("peak memory, wandering 4096x4096",
                "echo explore | $RAYDELVE 1 --size 4096x4096 --plain >/dev/null");
}

TEST(exporting_a_large_map) {
    const double before = bench_clock();
    CHECK_INT(RUN("map", "1", "--depth", "5", "--size", "1000x1000", "-o", "map.svg").status, 0);
    bench_report((Row){.what = "`map -o map.svg`, 1000x1000", .ours = bench_clock() - before});
}
