#include "cli/output.h"

#include "base/interrupts.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void hold_signals(Output *output) {
    for (int32_t i = 0; i < INTERRUPT_COUNT; i++) {
        struct sigaction action;
        if (sigaction(INTERRUPTS[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaddset(&output->held, INTERRUPTS[i]);
    }
    pthread_sigmask(SIG_BLOCK, &output->held, NULL);
}

static bool signal_is_waiting(const Output *output) {
    sigset_t pending;
    if (!output->replacing || sigpending(&pending) != 0)
        return false;
    for (int32_t i = 0; i < INTERRUPT_COUNT; i++)
        if (sigismember(&output->held, INTERRUPTS[i]) && sigismember(&pending, INTERRUPTS[i]))
            return true;
    return false;
}

static void release_signals(const Output *output) {
    pthread_sigmask(SIG_UNBLOCK, &output->held, NULL);
}

static bool fail_to_write(const Output *output, int cause, Failure *failure) {
    const bool full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    const char *remedy = full              ? "free some space or write elsewhere"
                         : cause == ENOENT ? "make its folder first"
                                           : "name a file that you can write";
    return fail(failure, "cannot write %.200s: %s; %s", output->name, strerror(cause), remedy);
}

/* Renaming over a device, a pipe, or a name for an open file would cut off whoever holds it. */
static bool is_stream(const char *path) {
    struct stat status;
    if (strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0)
        return true;
    if (stat(path, &status) == 0)
        return !S_ISREG(status.st_mode);
    return lstat(path, &status) == 0;
}

static FILE *begin_replacing(Output *output, const char *path) {
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return NULL;
    hold_signals(output);
    output->replacing = replace_begin(&output->replacement, path, 0);
    if (!output->replacing)
        release_signals(output);
    return output->replacement.stream;
}

bool output_open(Output *output, const char *path, Failure *failure) {
    *output = (Output){.stream = stdout, .name = "the output"};
    sigemptyset(&output->held);
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is a failed write like any other */
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return true;
    output->name = path;
    output->stream = is_stream(path) ? fopen(path, "a") : begin_replacing(output, path);
    return output->stream || fail_to_write(output, errno, failure);
}

bool output_is_stopped(const Output *output) {
    return ferror(output->stream) || signal_is_waiting(output);
}

void output_cancel(Output *output) {
    if (output->replacing)
        replace_cancel(&output->replacement);
    else if (output->stream != stdout)
        fclose(output->stream);
    release_signals(output);
}

bool output_finish(Output *output, Failure *failure) {
    if (output->replacing && !signal_is_waiting(output)) {
        const bool replaced = replace_commit(&output->replacement);
        release_signals(output);
        return replaced || fail_to_write(output, errno, failure);
    }
    const bool written = fflush(output->stream) == 0 && !ferror(output->stream);
    const int cause = errno;
    output_cancel(output);
    return written || cause == EPIPE || fail_to_write(output, cause, failure);
}
