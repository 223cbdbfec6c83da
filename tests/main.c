/* Runs several tests at once, each in its own process, so a crash or a hang fails only one. */
#include "test.h"

#include "base/geom.h"

#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_SKIPPED = 77, HUNG_AFTER_SECONDS = 300, MOST_JOBS = 8 };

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

/* A test that is running. Its output is held back, so that it is not mixed with another's. */
typedef struct {
    const Test *test;
    pid_t child;
    FILE *output;
    char folder[sizeof folder];
} Job;

typedef struct {
    Job jobs[MOST_JOBS];
    int32_t running;
    int32_t passed, failed, skipped;
} Runner;

static void start(Runner *runner, const Test *test) {
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/raydelve-XXXXXX", temporary ? temporary : "/tmp");
    Job *job = &runner->jobs[runner->running++];
    *job = (Job){.test = test, .output = tmpfile()};
    CHECK(job->output && mkdtemp(folder) && fcntl(fileno(job->output), F_SETFD, FD_CLOEXEC) == 0);
    memcpy(job->folder, folder, sizeof folder);
    job->child = fork();
    CHECK(job->child >= 0);
    if (job->child > 0)
        return;
    dup2(fileno(job->output), STDOUT_FILENO);
    dup2(fileno(job->output), STDERR_FILENO);
    point_into_folder("HOME", "");
    point_into_folder("XDG_DATA_HOME", "/data");
    point_into_folder("XDG_CONFIG_HOME", "/config");
    alarm(is_long ? 0 : HUNG_AFTER_SECONDS);
    test->run();
    exit(EXIT_SUCCESS);
}

static void print_and_close(FILE *output) {
    CHECK(fseek(output, 0, SEEK_SET) == 0);
    for (int byte = getc(output); byte != EOF; byte = getc(output))
        putchar(byte);
    fclose(output);
}

/* Waits for any one test to end, and reports it. */
static void finish_one(Runner *runner) {
    int status = 0;
    const pid_t child = wait(&status);
    Job *job = runner->jobs;
    while (job < runner->jobs + runner->running && job->child != child)
        job++;
    CHECK(child > 0);
    if (job == runner->jobs + runner->running)
        return;
    nftw(job->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    print_and_close(job->output);
    if (WIFSIGNALED(status))
        printf("%s\n", strsignal(WTERMSIG(status)));
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
    ++*(code == EXIT_SUCCESS   ? &runner->passed
        : code == EXIT_SKIPPED ? &runner->skipped
                               : &runner->failed);
    if (code != EXIT_SUCCESS)
        printf("  %s %s: %s\n", code == EXIT_SKIPPED ? "skipped" : "FAILED", job->test->file,
               job->test->name);
    *job = runner->jobs[--runner->running];
}

int main(int argc, char **argv) {
    CHECK_THAT(argc >= 3, "usage: run PROGRAM quick|long [WORD]");
    setvbuf(stdout, NULL, _IOLBF, 0);
    program = argv[1];
    is_long = strcmp(argv[2], "long") == 0;
    const char *word = argc > 3 ? argv[3] : "";
    /* One more than the processors, since the tests on a terminal spend their time waiting. */
    const int32_t at_once = clamp32((int32_t)sysconf(_SC_NPROCESSORS_ONLN) + 1, 1, MOST_JOBS);
    Runner runner = {0};
    for (const Test *test = first; test; test = test->next) {
        if (!strstr(test->file, word) && !strstr(test->name, word))
            continue;
        start(&runner, test);
        while (runner.running == at_once)
            finish_one(&runner);
    }
    while (runner.running > 0)
        finish_one(&runner);
    printf("%d passed, %d failed", runner.passed, runner.failed);
    if (runner.skipped)
        printf(", %d skipped", runner.skipped);
    printf("\n");
    return runner.failed || !(runner.passed + runner.skipped) ? EXIT_FAILURE : EXIT_SUCCESS;
}
