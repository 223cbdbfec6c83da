/* An error: an exit status, and one line for the user with the cause and the remedy. */
#ifndef BASE_FAILURE_H
#define BASE_FAILURE_H

#include <stdbool.h>

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

typedef struct {
    Status status;
    char text[400]; /* valid UTF-8 with no control characters, whatever went into it */
} Failure;

/* Both fill in the failure and return false, for `return fail(failure, ...)`. fail_usage is for a
 * usage error. */
bool fail(Failure *failure, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool fail_usage(Failure *failure, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
