#include "support/pty.h"

#include "base/memory.h"
#include "base/text.h"
#include "test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30, MAX_ARGUMENTS = 32, RUNNING = -1, CLOSED = -1 };

typedef struct Emulator Emulator;

struct Pty {
    pid_t process;
    int master;
    char device[128];
    int status;
    double asked, answered; /* when */
    Size size;
    Emulator *emulator;
    LIST(char) output, screen;
    int32_t fed; /* how much of the output the emulator has had */
};

#ifdef HAVE_VTERM
#include <vterm.h>

struct Emulator {
    VTerm *vterm;
};

static Emulator *emulator_new(Size size) {
    Emulator *emulator = memory_new(1, sizeof *emulator);
    emulator->vterm = vterm_new(size.height, size.width);
    vterm_set_utf8(emulator->vterm, true);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(emulator->vterm), true);
    return emulator;
}

static void emulator_free(Emulator *emulator) {
    vterm_free(emulator->vterm);
    free(emulator);
}

static void emulator_feed(Emulator *emulator, const char *bytes, size_t count) {
    vterm_input_write(emulator->vterm, bytes, count);
}

static void emulator_resize(Emulator *emulator, Size size) {
    vterm_set_size(emulator->vterm, size.height, size.width);
}

static int32_t colour_of(const VTermScreen *screen, VTermColor colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return PTY_DEFAULT_COLOUR;
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

PtyCell pty_cell(const Pty *pty, Point at) {
    const VTermScreen *screen = vterm_obtain_screen(pty->emulator->vterm);
    VTermScreenCell cell = {0};
    CHECK(vterm_screen_get_cell(screen, (VTermPos){.row = at.y, .col = at.x}, &cell));
    const bool blank = cell.chars[0] == 0 || cell.chars[0] == UINT32_MAX;
    return (PtyCell){blank ? ' ' : cell.chars[0], colour_of(screen, cell.fg),
                     colour_of(screen, cell.bg), cell.attrs.bold, cell.attrs.reverse};
}
#else
static _Noreturn void skip(void) {
    test_skip("Reading the screen needs libvterm: install libvterm-dev.");
}

#define emulator_new(size) (skip(), NULL)
#define emulator_free(emulator) skip()
#define emulator_feed(emulator, bytes, count) skip()
#define emulator_resize(emulator, size) skip()

PtyCell pty_cell(const Pty *pty, Point at) {
    (void)pty, (void)at;
    skip();
}
#endif

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void set_variables(const char *const *settings) {
    for (; settings && *settings; settings++)
        putenv((char *)*settings);
}

static _Noreturn void execute(PtyCall call) {
    static const char *const unwanted[] = {"LINES",    "COLUMNS", "NO_COLOR", "COLORTERM",
                                           "ESCDELAY", "LC_ALL",  "LC_CTYPE", "TMUX"};
    for (int32_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    set_variables(PTY_WORDS("TERM=xterm-256color", "LANG=C.UTF-8"));
    set_variables(call.environment);
    /* A test run in the background inherits these as ignored. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    signal(SIGTTOU, SIG_DFL);
    signal(SIGTTIN, SIG_DFL);
    const char *words[MAX_ARGUMENTS + 2] = {call.program ? call.program : test_program()};
    for (int32_t i = 0; i < MAX_ARGUMENTS && call.arguments && call.arguments[i]; i++)
        words[i + 1] = call.arguments[i];
    execvp(words[0], (char *const *)words);
    perror(words[0]);
    _exit(127);
}

static struct winsize window_of(Size size) {
    return (struct winsize){.ws_row = (uint16_t)size.height, .ws_col = (uint16_t)size.width};
}

/* Returns the program's end of a new terminal. */
static int open_terminal(Pty *pty) {
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    CHECK(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    snprintf(pty->device, sizeof pty->device, "%s", ptsname(pty->master));
    const int slave = open(pty->device, O_RDWR | O_NOCTTY | O_CLOEXEC);
    const struct winsize window = window_of(pty->size);
    CHECK(slave >= 0 && ioctl(slave, TIOCSWINSZ, &window) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    return slave;
}

static void log_in(int slave) {
    CHECK(setsid() >= 0 && ioctl(slave, TIOCSCTTY, 0) == 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
}

Pty *pty_start(PtyCall call) {
    Pty *pty = memory_new(1, sizeof *pty);
    pty->size = call.size.width ? call.size : (Size){80, 24};
    pty->emulator = emulator_new(pty->size);
    pty->status = RUNNING;
    LIST_RESERVE(pty->output, 1);
    pty->output.items[0] = '\0';
    const int slave = open_terminal(pty);
    pty->asked = seconds();
    pty->process = fork();
    CHECK(pty->process >= 0);
    if (pty->process == 0) {
        log_in(slave);
        execute(call);
    }
    close(slave);
    return pty;
}

void pty_free(Pty *pty) {
    if (!pty_has_ended(pty))
        kill(pty->process, SIGKILL);
    pty_hang_up(pty);
    pty_finish(pty);
    emulator_free(pty->emulator);
    free(pty->output.items);
    free(pty->screen.items);
    free(pty);
}

pid_t pty_process(const Pty *pty) {
    return pty->process;
}

/* libvterm garbles a character whose bytes come in two parts, so the first part waits. */
static void feed_whole_characters(Pty *pty) {
    const char *output = pty->output.items;
    int32_t last = pty->output.count;
    while (last > pty->fed && ((uint8_t)output[--last] & 0xC0) == 0x80)
        continue;
    const bool is_cut = text_next(&(const char *){output + last}) == TEXT_INVALID &&
                        pty->output.count - last < TEXT_CHAR_BYTES;
    const int32_t end = is_cut ? last : pty->output.count;
    emulator_feed(pty->emulator, output + pty->fed, (size_t)(end - pty->fed));
    pty->fed = end;
}

/* Takes what the program has written, waiting at most this long for it to write. */
static bool take_output(Pty *pty, int wait_ms) {
    char bytes[4096];
    if (poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, wait_ms) <= 0)
        return false;
    const ssize_t count = read(pty->master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    pty->answered = seconds();
    LIST_RESERVE(pty->output, pty->output.count + (int32_t)count + 1);
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i])
            pty->output.items[pty->output.count++] = bytes[i];
    pty->output.items[pty->output.count] = '\0';
    feed_whole_characters(pty);
    return true;
}

static void take_all_output(Pty *pty) {
    while (take_output(pty, 0))
        continue;
}

typedef bool Condition(Pty *pty, const char *text);

static void await(Pty *pty, Condition *is_met, const char *what, const char *text) {
    const double deadline = seconds() + (double)PATIENCE_SECONDS;
    for (;; take_output(pty, 1)) {
        const bool hopeless = pty_has_ended(pty) || seconds() > deadline;
        take_all_output(pty);
        if (is_met(pty, text))
            return;
        CHECK_THAT(!hopeless, "waited in vain for %s%s (status %d) on this screen:\n%s", what, text,
                   pty->status, pty_screen(pty));
    }
}

void pty_type(Pty *pty, const char *keys) {
    while (*keys && !pty_has_ended(pty)) {
        pty->asked = seconds();
        const ssize_t count = write(pty->master, keys, strlen(keys));
        if (count > 0)
            keys += count;
        else
            take_output(pty, 1);
    }
}

void pty_resize(Pty *pty, Size size) {
    take_all_output(pty);
    pty->size = size;
    emulator_resize(pty->emulator, size);
    const struct winsize window = window_of(size);
    CHECK(ioctl(pty->master, TIOCSWINSZ, &window) == 0);
}

void pty_hang_up(Pty *pty) {
    if (pty->master != CLOSED)
        close(pty->master);
    pty->master = CLOSED;
}

void pty_hold_output(Pty *pty, bool held) {
    const int slave = open(pty->device, O_RDWR | O_NOCTTY);
    CHECK(slave >= 0 && tcflow(slave, held ? TCOOFF : TCOON) == 0);
    close(slave);
}

static bool shows(Pty *pty, const char *text) {
    return strstr(pty_screen(pty), text) != NULL;
}

static bool lacks(Pty *pty, const char *text) {
    return !shows(pty, text);
}

void pty_expect(Pty *pty, const char *text) {
    await(pty, shows, "the text ", text);
}

void pty_expect_gone(Pty *pty, const char *text) {
    await(pty, lacks, "the end of ", text);
}

static bool is_restored(Pty *pty, const char *unused) {
    (void)unused;
    return pty_is_restored(pty);
}

void pty_expect_restored(Pty *pty) {
    await(pty, is_restored, "the terminal to be given back", "");
}

static bool has_unread_keys(const Pty *pty) {
    struct pollfd slave = {.fd = open(pty->device, O_RDONLY | O_NOCTTY), .events = POLLIN};
    const bool has = poll(&slave, 1, 0) > 0 && (slave.revents & POLLIN);
    close(slave.fd);
    return has;
}

static bool is_asleep(const Pty *pty) {
    char path[64], status[256] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", (int)pty->process);
    FILE *file = fopen(path, "r");
    if (!file)
        test_skip("Telling when a program is idle needs /proc.");
    const bool asleep = fgets(status, sizeof status, file) && strstr(status, ") S ");
    fclose(file);
    return asleep;
}

/* A program also sleeps when it cannot write, so there must be no output left afterwards. */
static bool is_settled(Pty *pty, const char *unused) {
    (void)unused;
    return pty->status != RUNNING ||
           (!has_unread_keys(pty) && is_asleep(pty) && !take_output(pty, 0));
}

void pty_settle(Pty *pty) {
    await(pty, is_settled, "the program to rest", "");
}

/* It does nothing but read until the program falls quiet, so as not to delay what it times. */
double pty_time_answer(Pty *pty) {
    enum { QUIET_MS = 3 };
    while (take_output(pty, QUIET_MS))
        continue;
    pty_settle(pty);
    return pty->answered - pty->asked;
}

bool pty_has_ended(Pty *pty) {
    int status = 0;
    if (pty->status == RUNNING && waitpid(pty->process, &status, WNOHANG) == pty->process)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return pty->status != RUNNING;
}

static bool is_finished(Pty *pty, const char *unused) {
    (void)unused;
    return pty->status != RUNNING;
}

int pty_finish(Pty *pty) {
    await(pty, is_finished, "the program to end", "");
    return pty->status;
}

const char *pty_screen(Pty *pty) {
    LIST_RESERVE(pty->screen, (pty->size.width * TEXT_CHAR_BYTES + 1) * pty->size.height + 1);
    char *end = pty->screen.items;
    for (Point at = {0, 0}; at.y < pty->size.height; at.y++) {
        const char *start = end;
        for (at.x = 0; at.x < pty->size.width; at.x++)
            end += text_encode(pty_cell(pty, at).character, end);
        while (end > start && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return pty->screen.items;
}

Point pty_find(const Pty *pty, uint32_t character) {
    for (int32_t i = 0; i < size_area(pty->size); i++)
        if (pty_cell(pty, grid_point(pty->size, i)).character == character)
            return grid_point(pty->size, i);
    return NOWHERE;
}

const char *pty_output(const Pty *pty) {
    return pty->output.items;
}

/* Whether the last ESC [ ? ... h or l that names the mode set it. */
static bool mode_is_set(const char *output, long mode, bool at_first) {
    bool set = at_first;
    for (const char *at = output; (at = strstr(at, "\033[?")) != NULL;) {
        bool named = false;
        char *end = NULL;
        for (at += 2; *at == '?' || *at == ';'; at = end)
            named |= strtol(at + 1, &end, 10) == mode;
        if (named && (*at == 'h' || *at == 'l'))
            set = *at == 'h';
    }
    return set;
}

bool pty_is_cooked(const Pty *pty) {
    const tcflag_t cooked = ICANON | ECHO | ISIG;
    struct termios modes;
    CHECK(tcgetattr(pty->master, &modes) == 0);
    return (modes.c_lflag & cooked) == cooked && (modes.c_iflag & ICRNL);
}

bool pty_is_restored(const Pty *pty) {
    enum { KEYPAD = 1, CURSOR = 25, MOUSE = 1000, ALTERNATE_SCREEN = 1049, PASTE = 2004 };
    const char *output = pty_output(pty);
    return pty_is_cooked(pty) && mode_is_set(output, CURSOR, true) &&
           !mode_is_set(output, KEYPAD, false) && !mode_is_set(output, MOUSE, false) &&
           !mode_is_set(output, ALTERNATE_SCREEN, false) && !mode_is_set(output, PASTE, false);
}
