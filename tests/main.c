/* Runs each test in a process of its own, so that a crash or a hang fails only that test. */
#include "test.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_SKIPPED = 77, HUNG_AFTER_SECONDS = 300 };

static Test *first;
static Test **last = &first;
static const char *program;
static bool is_long;
static char folder[512];

void test_add(Test *test) {
    *last = test;
    last = &test->next;
}

int32_t test_cases(int32_t quick, int32_t thorough) {
    return is_long ? thorough : quick;
}

const char *test_program(void) {
    return program;
}

const char *test_folder(void) {
    return folder;
}

void test_skip(const char *reason) {
    printf("%s\n", reason);
    _exit(EXIT_SKIPPED);
}

void test_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: ", file, line);
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void test_int(const char *file, int line, const char *what, int64_t got, int64_t want) {
    if (got != want)
        test_fail(file, line, "%s is %" PRId64 ", not %" PRId64, what, got, want);
}

void test_text(const char *file, int line, const char *got, const char *want, bool whole) {
    if (whole ? strcmp(got, want) != 0 : strstr(got, want) == NULL)
        test_fail(file, line, "expected%s\n%s\nbut got\n%s", whole ? "" : " to find", want, got);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void point_into_folder(const char *variable, const char *name) {
    char path[sizeof folder + 16];
    snprintf(path, sizeof path, "%s%s", folder, name);
    setenv(variable, path, 1);
}

/* Returns the test's exit status. */
static int run(const Test *test) {
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/raydelve-XXXXXX", temporary ? temporary : "/tmp");
    CHECK(mkdtemp(folder) != NULL);
    const pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        point_into_folder("HOME", "");
        point_into_folder("XDG_DATA_HOME", "/data");
        point_into_folder("XDG_CONFIG_HOME", "/config");
        alarm(is_long ? 0 : HUNG_AFTER_SECONDS);
        test->run();
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(child, &status, 0);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    if (WIFSIGNALED(status))
        printf("%s\n", strsignal(WTERMSIG(status)));
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    CHECK_THAT(argc >= 3, "usage: run PROGRAM quick|long [WORD]");
    setvbuf(stdout, NULL, _IOLBF, 0);
    program = argv[1];
    is_long = strcmp(argv[2], "long") == 0;
    const char *word = argc > 3 ? argv[3] : "";
    int32_t passed = 0, failed = 0, skipped = 0;
    for (const Test *test = first; test; test = test->next) {
        if (!strstr(test->file, word) && !strstr(test->name, word))
            continue;
        const int status = run(test);
        ++*(status == EXIT_SUCCESS ? &passed : status == EXIT_SKIPPED ? &skipped : &failed);
        if (status != EXIT_SUCCESS)
            printf("  %s %s: %s\n", status == EXIT_SKIPPED ? "skipped" : "FAILED", test->file,
                   test->name);
    }
    printf("%d passed, %d failed", passed, failed);
    if (skipped)
        printf(", %d skipped", skipped);
    printf("\n");
    return failed || !(passed + skipped) ? EXIT_FAILURE : EXIT_SUCCESS;
}
