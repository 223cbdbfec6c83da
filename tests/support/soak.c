#include "support/soak.h"

#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HUNG_AFTER_SECONDS = 240 };

static bool passes(int32_t seed, void (*play)(int32_t seed, Tally *tally), Tally *tally) {
    const pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        alarm(HUNG_AFTER_SECONDS);
        play(seed, tally);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (status != 0)
        printf("  seed %d: %s\n", seed,
               WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "failed");
    return status == 0;
}

Tally soak_seeds(int32_t count, void (*play)(int32_t seed, Tally *tally)) {
    int32_t first = 0, last = count - 1, failures = 0;
    char *chosen = getenv("SEEDS");
    if (chosen) {
        first = (int32_t)strtol(chosen, &chosen, 10);
        last = *chosen == '-' ? (int32_t)strtol(chosen + 1, NULL, 10) : first;
    }
    Tally *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    CHECK(shared != MAP_FAILED);
    for (int32_t seed = first; seed <= last; seed++)
        failures += !passes(seed, play, shared);
    const Tally tally = *shared;
    munmap(shared, sizeof *shared);
    CHECK_THAT(failures == 0, "%d of %d seeds failed", failures, last - first + 1);
    return tally;
}
