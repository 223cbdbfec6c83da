#include "base/failure.h"
#include "support/program.h"
#include "test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void check_untouched(void) {
    CHECK_TEXT(program_shell("ls; cat level.json").out, "level.json\nold");
}

TEST(a_file_gets_what_standard_output_would) {
    const char *wanted = RUN("map", "7", "--format", "json").out;
    folder_write("level.json", "old");
    const Ran ran = RUN("map", "7", "-o", "level.json");
    CHECK(ran.status == 0 && !*ran.out && !*ran.err);
    CHECK_TEXT(folder_read("level.json"), wanted);
    CHECK_TEXT(RUN("map", "7", "--format", "json", "-o", "-").out, wanted);
    CHECK_TEXT(program_shell("mkfifo pipe; $RAYDELVE map 7 --format json -o pipe & cat pipe").out,
               wanted);
    const Ran appended = program_shell("echo first; $RAYDELVE map 7 --format json -o /dev/stdout");
    CHECK(strncmp(appended.out, "first\n{", 7) == 0);
}

TEST(a_refused_or_failed_export_leaves_the_file_as_it_was) {
    folder_write("level.json", "old");
    CHECK(RUN("map", "7", "--rooms", "500", "-o", "level.json").status != 0);
    check_untouched();
    /* Under `make coverage`, the limit would also cut short the counts that the program writes. */
    setenv("GCOV_PREFIX", ".counts", 1);
    setenv("GCOV_ERROR_FILE", "/dev/null", 1);
    CHECK_REFUSED(program_shell("ulimit -f 1; $RAYDELVE map 7 -o level.json"), STATUS_FAILED,
                  "cannot write level.json: File too large");
    unsetenv("GCOV_PREFIX");
    check_untouched();
    CHECK_REFUSED(RUN("map", "7", "-o", "absent/level.svg"), STATUS_FAILED, "make its folder");
    CHECK_REFUSED(RUN("explain", "7", "--format", "svg", "-o", "."), STATUS_FAILED,
                  "Is a directory");
}

TEST(an_interrupted_export_leaves_the_file_and_no_draft) {
    folder_write("level.json", "old");
    const Ran ran =
        program_shell("$RAYDELVE map 1 --count 9999999999 --format stats -o level.json &\n"
                      "until [ -e level.json.$!.new ]; do :; done; kill $!; wait $!");
    CHECK_INT(ran.status, 128 + SIGTERM);
    check_untouched();
}

TEST(a_full_disk_is_an_error) {
    if (access("/dev/full", W_OK) != 0)
        return;
    CHECK_REFUSED(RUN("map", "7", "-o", "/dev/full"), STATUS_FAILED, "No space left");
    CHECK_REFUSED(program_shell("$RAYDELVE --help >/dev/full"), STATUS_FAILED, "No space left");
    CHECK_REFUSED(program_shell("$RAYDELVE explain 7 >/dev/full"), STATUS_FAILED, "No space left");
    CHECK_REFUSED(program_shell("$RAYDELVE map 7 --count 9999999999 >/dev/full"), STATUS_FAILED,
                  "No space left");
}

TEST(a_closed_pipe_ends_the_work_in_silence) {
    const char *command = "$RAYDELVE map 1 --count 9999999999 | head -n 1";
    CHECK_TEXT(program_shell(command).err, "");
    signal(SIGPIPE, SIG_IGN);
    CHECK_TEXT(program_shell(command).err, "");
}
