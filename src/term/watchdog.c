#include "watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 1 };

/* A write waits for room, and a change of modes waits for the queue to empty. Unlike isatty,
 * tcgetattr is safe in a signal handler. */
static bool is_stuck(int stream) {
    int queued = 0;
    return poll(&(struct pollfd){.fd = stream, .events = POLLOUT}, 1, 0) == 0 ||
           (tcgetattr(stream, &(struct termios){0}) == 0 && ioctl(stream, TIOCOUTQ, &queued) == 0 &&
            queued > 0);
}

/* Curses tries a write again for ever, so the write must be made to succeed. Dropping the queue may
 * leave room for what gives the screen back; if the stream sticks again, it goes to /dev/null. */
static void check_output(int number) {
    (void)number;
    static volatile sig_atomic_t was_stuck[STDERR_FILENO + 1];
    const int error = errno;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (!is_stuck(stream))
            continue;
        tcflush(stream, TCOFLUSH);
        if (was_stuck[stream]) {
            const int null = open("/dev/null", O_WRONLY);
            dup2(null, stream);
            close(null);
        }
        was_stuck[stream] = true;
    }
    alarm(PATIENCE_SECONDS);
    errno = error;
}

void watchdog_start(void) {
    sigaction(SIGTTOU, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = check_output, .sa_flags = SA_RESTART},
              NULL);
    alarm(PATIENCE_SECONDS);
}
