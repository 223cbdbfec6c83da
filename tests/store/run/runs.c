#include "runs.h"

#include <sys/wait.h>
#include <unistd.h>

Path copy_path(const char *ending) {
    return data_path("saves/42.%s", ending);
}

void wait_turns(SavedRun *run, int32_t turns) {
    for (; turns > 0; turns--)
        stored_do(run, COMMAND_WAIT);
}

void leave_at_turn(uint64_t seed, int32_t turn) {
    SavedRun *run = stored_open(seed);
    wait_turns(run, turn - stored_view(run)->turn);
    stored_close(run);
}

void die_at_turn_five(void) {
    leave_at_turn(42, 2);
    if (fork() == 0) {
        wait_turns(stored_open(42), 3);
        _exit(0);
    }
    int status;
    CHECK(wait(&status) > 0 && status == 0);
}

const char *notice_of(SavedRun *run) {
    const char *notice = run_take_notice(run);
    return notice ? notice : "";
}

void check_resumes(uint64_t seed, int32_t turn, const char *notice) {
    SavedRun *run = stored_open(seed);
    CHECK_INT(stored_view(run)->turn, turn);
    if (notice[0])
        CHECK_HAS(notice_of(run), notice);
    CHECK_TEXT(notice_of(run), "");
    stored_close(run);
}

uint64_t latest_seed(void) {
    static Events events;
    Failure failure;
    SavedRun *run = run_open(NULL, (Start){0}, &events, &failure);
    CHECK_THAT(run != NULL, "%s", failure.text);
    const uint64_t seed = stored_view(run)->seed.value;
    CHECK((events.count == 0) == run_was_resumed(run));
    stored_close(run);
    return seed;
}
