#include "handover.h"

#include "base/memory.h"
#include "signals.h"

#include <curses.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Few entries list these, but any terminal that speaks in Esc [ either knows them or ignores them.
 */
#define MARK_PASTES "\033[?2004h"
#define STOP_MARKING_PASTES "\033[?2004l"
#define STOP_MOUSE_REPORTS "\033[?1006;1000l"
#define FOLLOW_POINTER "\033[?1003h"
#define STOP_FOLLOWING_POINTER "\033[?1003l"
/* In mode 1007, a wheel that is not reported sends arrow keys. A terminal that cannot restore the
 * mode is left with it on, as most start. */
#define SAVE_WHEEL_MODE "\033[?1007s"
#define STOP_WHEEL_ARROWS "\033[?1007l"
#define RESTORE_WHEEL_MODE "\033[?1007h\033[?1007r"

static struct termios shell_modes;
static const char *on_taking = "", *on_giving_back = "", *to_follow_pointer = "";
static atomic_bool is_taken;

/* What curses would send on leaving. It is made in advance, since a handler cannot call curses. */
static char crash_bytes[1024];
static size_t crash_byte_count;

void handover_start(void) {
    tcgetattr(STDIN_FILENO, &shell_modes);
    is_taken = true;
}

static int add_crash_byte(int byte) {
    if (crash_byte_count < sizeof crash_bytes)
        crash_bytes[crash_byte_count++] = (char)byte;
    return byte;
}

void handover_prepare(bool mouse_is_reported) {
    if (strncmp(cursor_address, "\033[", 2) == 0) {
        fputs(mouse_is_reported ? "" : SAVE_WHEEL_MODE, stdout);
        on_taking = mouse_is_reported ? MARK_PASTES : MARK_PASTES STOP_WHEEL_ARROWS;
        to_follow_pointer = mouse_is_reported ? FOLLOW_POINTER : "";
        on_giving_back = mouse_is_reported ? STOP_MARKING_PASTES STOP_FOLLOWING_POINTER
                                           : STOP_MARKING_PASTES RESTORE_WHEEL_MODE;
    }
    const char *const parts[] = {on_giving_back,      mouse_is_reported ? STOP_MOUSE_REPORTS : NULL,
                                 exit_attribute_mode, orig_pair,
                                 clear_screen,        cursor_normal,
                                 keypad_local,        exit_ca_mode};
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            tputs(parts[i], 1, add_crash_byte);
}

void handover_take(void) {
    is_taken = true;
    fputs(on_taking, stdout);
    fflush(stdout);
}

void handover_follow_pointer(void) {
    fputs(to_follow_pointer, stdout);
    fflush(stdout);
}

/* Under a wrapper such as make, the shell may have the terminal already, and SIGTTOU would stop us
 * half way. */
void handover_give_back(void) {
    if (!is_taken || !stdscr)
        return;
    const sigset_t usual = signals_block(SIGTTOU);
    flushinp(); /* or the shell would get the keys that were meant for the game */
    fputs(on_giving_back, stdout);
    fflush(stdout);
    bkgdset(' ');
    clear(); /* for terminals that have no second screen to leave */
    refresh();
    endwin();
    if (!isatty(STDOUT_FILENO)) /* the watchdog has cut curses off from the terminal */
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    is_taken = false;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

void handover_give_back_in_crash(void) {
    if (!is_taken)
        return;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    for (size_t sent = 0; sent < crash_byte_count;) {
        const ssize_t count = write(STDOUT_FILENO, crash_bytes + sent, crash_byte_count - sent);
        if (count <= 0)
            return;
        sent += (size_t)count;
    }
}
