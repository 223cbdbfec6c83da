#include "term/terminal.h"

#include "base/memory.h"
#include "handover.h"
#include "keyboard.h"
#include "renderer.h"
#include "signals.h"
#include "term/stops.h"

#include <curses.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

/* Most terminals that a machine has no entry for are newer ones that imitate this. */
#define COMMON_TERMINAL "xterm-256color"
/* This asks least of a terminal: it neither erases in colour nor repeats a character. */
#define MODEST_TERMINAL "screen-256color"
#define OTHER_WAYS "print a level with `raydelve map`, or play with --plain"

/* No screen has so many rows or columns, but some terminals claim to. */
enum { LONGEST_SIDE = 2000 };

/* A pointer that is moving draws no frames. */
enum { POINTER_REST_MS = 60 };

enum { ENTRY_NAME_SIZE = 64, LAST_WORDS_SIZE = 1024 };

struct Terminal {
    SCREEN *screen;
    Size size;
    Signals signals;
    Renderer renderer;
    Keyboard keyboard;
    bool backlog; /* keys were waiting at the latest frame, and have not all been read since */
    Key pointer;  /* its latest move, until that is passed on; otherwise zeros */
    bool hung_up;
    char last_words[LAST_WORDS_SIZE];
};

typedef struct {
    bool exists, moves_cursor, full_colour, monochrome;
} Entry;

static Entry look_up(const char *name) {
    int error = 0;
    if (setupterm((char *)name, STDOUT_FILENO, &error) == ERR)
        return (Entry){.exists = error == 1}; /* a printer */
    const Entry entry = {true, cursor_address != NULL, max_colors >= FULL_COLOURS, max_colors <= 0};
    del_curterm(cur_term);
    return entry;
}

bool terminal_is_monochrome(const char *name) {
    return look_up(name).monochrome;
}

/* The 256-colour entry of the terminal's own family has its quirks right: "screen" for
 * "screen.rxvt". */
static const char *relative_of(const char *name, char relative[ENTRY_NAME_SIZE],
                               const char *otherwise) {
    snprintf(relative, ENTRY_NAME_SIZE, "%.*s-256color", (int)strcspn(name, "-."), name);
    return look_up(relative).full_colour ? relative : otherwise;
}

static const char *choose_entry(const Settings *settings, char relative[ENTRY_NAME_SIZE],
                                Failure *failure) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        fail(failure, "standard %s is not a terminal; run this in one, " OTHER_WAYS,
             isatty(STDIN_FILENO) ? "output" : "input");
        return NULL;
    }
    const char *name = getenv("TERM");
    const Entry entry = name && *name ? look_up(name) : (Entry){0};
    if (entry.exists && !entry.moves_cursor) {
        fail(failure, "a '%s' terminal cannot move its cursor; set TERM, " OTHER_WAYS, name);
        return NULL;
    }
    if (!entry.exists)
        return relative_of(name ? name : "", relative, COMMON_TERMINAL);
    const bool falls_short = settings->colour == COLOUR_FULL && !entry.full_colour;
    return falls_short ? relative_of(name, relative, MODEST_TERMINAL) : name;
}

/* Zeros if the terminal does not know, as on a serial line. */
static Size window_size(void) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    return (Size){min32(window.ws_col, LONGEST_SIDE), min32(window.ws_row, LONGEST_SIDE)};
}

static void set_modes(void) {
    /* Until it has been left once, ncurses 6 sends a frame in pieces, one for each cursor move. */
    endwin();
    refresh();
    cbreak();
    noecho();
    nonl();
    /* Ctrl-S would freeze the game, and sits next to the keys that move. */
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

Terminal *terminal_open(const Settings *settings, Failure *failure) {
    char relative[ENTRY_NAME_SIZE];
    const char *name = choose_entry(settings, relative, failure);
    if (!name)
        return NULL;
    setlocale(LC_CTYPE, "");
    if (size_area(window_size()) > 0) {
        unsetenv("LINES"); /* if exported, these would freeze the size */
        unsetenv("COLUMNS");
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    /* First, or curses would take them. */
    signals_catch(&terminal->signals, handover_give_back_in_crash);
    handover_start();
    terminal->screen = newterm((char *)name, stdout, stdin);
    if (!terminal->screen) {
        signals_release(&terminal->signals);
        free(terminal);
        fail(failure, "there is no terminfo entry for '%s'; install ncurses-base, " OTHER_WAYS,
             name);
        return NULL;
    }

    /* A message written just before exit() is held until the screen is back, to be seen. */
    setvbuf(stderr, terminal->last_words, _IOFBF, sizeof terminal->last_words);
    set_modes();
    terminal->size = (Size){clamp32(COLS, 1, LONGEST_SIDE), clamp32(LINES, 1, LONGEST_SIDE)};
    renderer_start(&terminal->renderer, settings);
    keyboard_start(&terminal->keyboard, settings);
    handover_prepare(terminal->keyboard.has_mouse);
    handover_take();
    handover_follow_pointer();
    atexit(handover_give_back);
    return terminal;
}

void terminal_close(Terminal *terminal) {
    if (!terminal)
        return;
    handover_give_back();
    fflush(stderr);
    setvbuf(stderr, NULL, _IONBF, 0);
    signals_release(&terminal->signals);
    renderer_free(&terminal->renderer);
    delscreen(terminal->screen);
    free(terminal);
}

Size terminal_size(const Terminal *terminal) {
    return terminal->size;
}

static bool bytes_are_waiting(void) {
    int count = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &count) == 0 && count > 0;
}

void terminal_show(Terminal *terminal, const Canvas *canvas) {
    terminal->backlog = bytes_are_waiting();
    renderer_show(&terminal->renderer, canvas);
}

static Input start_afresh(Terminal *terminal) {
    const Size size = window_size();
    if (size_area(size) > 0)
        terminal->size = size;
    renderer_forget(&terminal->renderer);
    return INPUT_RESIZE;
}

static Input resume(Terminal *terminal) {
    /* After `bg`, this stops the program again, until `fg` or a signal to end. */
    while (!stop_is_asked() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
    signals_take(NOTE_CONTINUE);
    if (stop_is_asked())
        return INPUT_STOP;
    handover_take();
    reset_prog_mode();
    refresh();
    keypad(terminal->keyboard.window, TRUE);
    handover_follow_pointer();
    return start_afresh(terminal);
}

static int64_t milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* A wait ends early if the pointer is due to come to rest. */
static int64_t cut_short(const Terminal *terminal, int64_t wait, int64_t until_rest) {
    return terminal->pointer.code && (wait == WAIT_FOREVER || until_rest < wait) ? until_rest
                                                                                 : wait;
}

Input terminal_read(Terminal *terminal, int32_t timeout_ms, Key *key) {
    const int64_t deadline = milliseconds() + timeout_ms;
    for (bool woken = false;;) {
        if (terminal->hung_up || stop_is_asked())
            return INPUT_STOP;
        signals_suspend(handover_give_back);
        if (signals_take(NOTE_CONTINUE))
            return resume(terminal);
        if (signals_take(NOTE_RESIZE))
            return start_afresh(terminal);
        const int64_t now = milliseconds();
        switch (keyboard_read(&terminal->keyboard, now, key)) {
        case HEARD_KEY:
            key->queued = terminal->backlog;
            key->time = now;
            terminal->pointer = key->code == CODE_POINT ? *key : (Key){0};
            if (key->code != CODE_POINT)
                return INPUT_KEY;
            woken = false;
            continue;
        case HEARD_REDRAW:
            return start_afresh(terminal);
        case HEARD_NOISE:
            woken = false;
            continue;
        case HEARD_NOTHING:
            break;
        }
        terminal->backlog = false;
        /* A terminal that has gone is for ever ready to be read, and gives nothing. */
        terminal->hung_up = woken && !isatty(STDIN_FILENO);
        if (timeout_ms != WAIT_FOREVER && now >= deadline)
            return INPUT_TIMEOUT;
        const int64_t until_rest = terminal->pointer.time + POINTER_REST_MS - now;
        if (terminal->pointer.code && until_rest <= 0) {
            *key = terminal->pointer;
            terminal->pointer = (Key){0};
            return INPUT_POINT;
        }
        const int64_t wait = timeout_ms == WAIT_FOREVER ? WAIT_FOREVER : deadline - now;
        woken = signals_await_input(&terminal->signals, cut_short(terminal, wait, until_rest));
    }
}
