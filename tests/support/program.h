/* Runs the real binary without a terminal, as a script would. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include <stddef.h>

/* The texts last until the test ends. */
typedef struct {
    int status; /* the exit status, or 128 plus the signal that ended it */
    const char *out, *err;
} Ran;

/* RUN("map", "42"). It runs in test_folder(), so relative paths point there. */
#define RUN(...) program_run("", (const char *const[]){__VA_ARGS__, NULL})
#define RUN_WITH_INPUT(input, ...) program_run(input, (const char *const[]){__VA_ARGS__, NULL})
Ran program_run(const char *input, const char *const arguments[]);

/* Runs a shell command in test_folder(), with the binary's path in $RAYDELVE. */
Ran program_shell(const char *command);

/* Checks for this status, no output, and one line of error that holds `part`. */
#define CHECK_REFUSED(ran, status, part) program_refused(__FILE__, __LINE__, ran, status, part)
void program_refused(const char *file, int line, Ran ran, int status, const char *part);

/* Files in test_folder(). The text lasts until the test ends, and is NULL if there is no file. */
void folder_write(const char *name, const char *text);
const char *folder_read(const char *name);

#endif
