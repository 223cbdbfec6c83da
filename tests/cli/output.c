#include "cli/output.h"
#include "base/memory.h"
#include "support/program.h"
#include "test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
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

TEST(no_fatal_signal_leaves_a_draft) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGXCPU, SIGABRT, SIGUSR1};
    folder_write("level.json", "old");
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        char command[300];
        snprintf(command, sizeof command,
                 "ulimit -c 0; (until [ -e level.json.$$.new ]; do :; done; kill -%d $$) &\n"
                 "exec $RAYDELVE map 1 --count 9999999999 --format stats -o level.json",
                 signals[i]);
        signal(signals[i], SIG_DFL);
        CHECK_INT(program_shell(command).status, 128 + signals[i]);
        check_untouched();
    }
}

TEST(an_exit_in_mid_export_leaves_no_draft) {
    folder_write("level.json", "old");
    CHECK(chdir(test_folder()) == 0);
    const pid_t child = fork();
    if (child == 0) {
        Output output;
        exit(output_open(&output, "level.json", &(Failure){0}) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    check_untouched();
}

TEST(a_link_to_no_file_gets_a_whole_export_or_none) {
    program_shell("mkdir maps; ln -s maps/next link; ln -s level maps/next; ln -s loop loop");
    CHECK(RUN("map", "7", "--rooms", "500", "-o", "link").status != 0);
    CHECK_TEXT(program_shell("ls maps").out, "next\n");
    CHECK_INT(RUN("map", "7", "-o", "link").status, 0);
    CHECK_TEXT(program_shell("test -L link -a -L maps/next && cat maps/level").out,
               RUN("map", "7").out);
    CHECK_REFUSED(RUN("map", "7", "-o", "loop"), STATUS_FAILED, "cannot write loop");
}

TEST(a_file_that_the_shell_is_writing_keeps_what_it_has) {
    static const char *const redirections[] = {
        "-o log >>log",          "-o link >>log",       "-o log 2>>log",       "-o /dev/fd/1 >>log",
        "-o /dev/stderr 2>>log", "-o /dev/fd/3 3>>log", "-o /dev/stdout >>log"};
    const char *wanted = program_shell("ln -s log link; echo a; $RAYDELVE map 7; echo z").out;
    for (int32_t i = 0; i < COUNT_OF(redirections); i++) {
        char command[200];
        snprintf(command, sizeof command, "echo a >log; { $RAYDELVE map 7 %s; echo z; } >>log",
                 redirections[i]);
        CHECK_INT(program_shell(command).status, 0);
        CHECK_TEXT(folder_read("log"), wanted);
    }
    program_shell("{ echo a; $RAYDELVE map 7 -o log; echo z; } >log");
    CHECK_TEXT(folder_read("log"), wanted);
    program_shell("{ echo a >&2; $RAYDELVE map 7 -o log; echo z >&2; } 2>log");
    CHECK_TEXT(folder_read("log"), wanted);
}

TEST(no_message_gets_into_a_file_when_standard_error_is_closed) {
    CHECK_INT(program_shell("$RAYDELVE map -o level.json 2>&-").status, 0);
    CHECK(folder_read("level.json")[0] == '{');
    CHECK_INT(program_shell("$RAYDELVE map -o /dev/null >&- 2>&-").status, 0);
    CHECK_REFUSED(program_shell("$RAYDELVE map 7 >&-"), STATUS_FAILED, "cannot write");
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
