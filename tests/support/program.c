#include "support/program.h"

#include "base/memory.h"
#include "test.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 64, SIGNAL_STATUS = 128, CANNOT_RUN = 127 };

/* Holds on to the texts, so that they are no leak. */
static LIST(char *) kept;

/* Closes the file. */
static const char *read_whole(FILE *file) {
    CHECK(fseek(file, 0, SEEK_END) == 0);
    const long length = ftell(file);
    char *text = memory_new((int32_t)length + 1, 1);
    LIST_PUSH(kept, text);
    rewind(file);
    CHECK_INT(fread(text, 1, (size_t)length, file), length);
    fclose(file);
    return text;
}

static Ran capture(const char *input, const char *const argv[]) {
    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    CHECK(streams[0] && streams[1] && streams[2]);
    fputs(input, streams[0]);
    rewind(streams[0]);
    const pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        for (int i = STDIN_FILENO; i <= STDERR_FILENO; i++)
            dup2(fileno(streams[i]), i);
        setenv("RAYDELVE", test_program(), 1);
        if (chdir(test_folder()) == 0)
            execv(argv[0], (char *const *)argv);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    CHECK(waitpid(child, &status, 0) == child);
    fclose(streams[0]);
    return (Ran){.status =
                     WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status),
                 .out = read_whole(streams[1]),
                 .err = read_whole(streams[2])};
}

Ran program_run(const char *input, const char *const arguments[]) {
    const char *argv[MOST_ARGUMENTS + 2] = {test_program()};
    for (int32_t i = 0; arguments[i]; i++) {
        CHECK(i < MOST_ARGUMENTS);
        argv[i + 1] = arguments[i];
    }
    return capture(input, argv);
}

Ran program_shell(const char *command) {
    return capture("", (const char *const[]){"/bin/sh", "-c", command, NULL});
}

void program_refused(const char *file, int line, Ran ran, int status, const char *part) {
    test_text(file, line, ran.err, part, false);
    test_int(file, line, "the status", ran.status, status);
    test_text(file, line, ran.out, "", true);
    test_text(file, line, ran.err + strcspn(ran.err, "\n"), "\n", true);
}

static FILE *folder_open(const char *name, const char *mode) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", test_folder(), name);
    return fopen(path, mode);
}

void folder_write(const char *name, const char *text) {
    FILE *file = folder_open(name, "w");
    CHECK(file != NULL);
    fputs(text, file);
    CHECK(fclose(file) == 0);
}

const char *folder_read(const char *name) {
    FILE *file = folder_open(name, "r");
    return file ? read_whole(file) : NULL;
}
