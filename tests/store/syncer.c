#include "store/save/syncer.h"

#include "support/stored.h"
#include "test.h"

#include <unistd.h>

/* A sync that reports the save's first byte, and then waits for leave to finish. */
static int reports[2], leave[2];

static bool sync_slowly(void *context, Slice save) {
    (void)context;
    return write(reports[1], save.start, 1) == 1 && read(leave[0], &(char){0}, 1) == 1;
}

static char await_sync(void) {
    char first = 0;
    CHECK(read(reports[0], &first, 1) == 1);
    return first;
}

TEST(saving_goes_on_while_a_sync_is_stuck_and_the_latest_is_synced_next) {
    CHECK(pipe(reports) == 0 && pipe(leave) == 0);
    Syncer syncer;
    syncer_init(&syncer, sync_slowly, NULL);
    CHECK(syncer_submit(&syncer, stored_text("a")));
    CHECK_INT(await_sync(), 'a');
    CHECK(syncer_submit(&syncer, stored_text("b")) && syncer_submit(&syncer, stored_text("c")));
    CHECK_INT(syncer_error(&syncer), 0);
    CHECK(write(leave[1], "..", 2) == 2);
    CHECK_INT(await_sync(), 'c');
    syncer_free(&syncer);
}
