#include "cli/output.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                    SIGUSR2, SIGXCPU, SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGSEGV};

/* The temporary file of the latest replacement. Once that is over, nothing has this name. */
static char draft[PATH_MAX];
/* A new file that goes with it, until the replacement is made; or empty. */
static char companion[PATH_MAX];

static void remove_draft(void) {
    unlink(draft);
    unlink(companion);
}

static void remove_draft_and_die(int number) {
    remove_draft();
    signal(number, SIG_DFL);
    raise(number);
}

/* Covers exit, as when memory runs out, and each signal that is neither handled nor ignored. */
static void remove_draft_at_death(const Replacement *replacement) {
    memcpy(draft, replacement->draft, sizeof draft);
    atexit(remove_draft);
    const struct sigaction cleanup = {.sa_handler = remove_draft_and_die};
    for (int32_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(FATAL_SIGNALS[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(FATAL_SIGNALS[i], &cleanup, NULL);
    }
}

static FILE *begin_replacing(Output *output, const char *path) {
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return NULL;
    sigset_t all, before; /* no signal may fall between making the draft and guarding it */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    output->replacing = replace_begin(&output->replacement, path, 0);
    if (output->replacing)
        remove_draft_at_death(&output->replacement);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return output->replacement.stream;
}

/* A stream that was closed at the start is now open on /dev/null, but only for reading. */
static bool is_written_as(const struct stat *file, int descriptor) {
    return file_is_open_as(file, descriptor) &&
           (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

/* Renaming over a device, a pipe or a file that the shell has opened would cut off its holder. */
static FILE *open_path(Output *output, const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return begin_replacing(output, path);
    if (is_written_as(&file, STDOUT_FILENO))
        return stdout;
    if (is_written_as(&file, STDERR_FILENO))
        return fdopen(dup(STDERR_FILENO), "w");
    if (!S_ISREG(file.st_mode) || text_starts_with(path, "/dev/fd/") ||
        text_starts_with(path, "/proc/"))
        return fopen(path, "a");
    return begin_replacing(output, path);
}

static bool fail_to_write(const Output *output, int cause, Failure *failure) {
    const bool full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    const char *remedy = full              ? "free some space or write elsewhere"
                         : cause == ENOENT ? "make its folder first"
                                           : "name a file that you can write";
    return fail(failure, "cannot write %.200s: %s; %s", output->name, strerror(cause), remedy);
}

bool output_open(Output *output, const char *path, Failure *failure) {
    *output = (Output){.stream = stdout, .name = "the output"};
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is a failed write like any other */
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return true;
    output->name = path;
    output->stream = open_path(output, path);
    return output->stream || fail_to_write(output, errno, failure);
}

void output_take_companion(const char *path) {
    snprintf(companion, sizeof companion, "%s", path);
}

bool output_is_stopped(const Output *output) {
    return ferror(output->stream);
}

void output_cancel(Output *output) {
    if (output->replacing)
        replace_cancel(&output->replacement);
    else if (output->stream != stdout)
        fclose(output->stream);
}

bool output_finish(Output *output, Failure *failure) {
    if (output->replacing) {
        if (!replace_commit(&output->replacement))
            return fail_to_write(output, errno, failure);
        companion[0] = '\0';
        return true;
    }
    const bool written = fflush(output->stream) == 0 && !ferror(output->stream);
    const int cause = errno;
    output_cancel(output);
    return written || cause == EPIPE || fail_to_write(output, cause, failure);
}
