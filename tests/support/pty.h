/* Runs the real binary on a pseudo-terminal, and reads its screen through libvterm. Nothing here
 * sleeps: each wait ends when the awaited thing happens, or fails the test and prints the screen.
 */
#ifndef TESTS_SUPPORT_PTY_H
#define TESTS_SUPPORT_PTY_H

#include "base/geom.h"

#include <stddef.h>
#include <sys/types.h>

typedef struct Pty Pty;

#define PTY_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *const *arguments;   /* PTY_WORDS("42", "--wander") */
    const char *const *environment; /* PTY_WORDS("TERM=vt100"), over a UTF-8 xterm-256color */
    Size size;                      /* zeros for 80x24 */
    const char *program;            /* NULL for raydelve */
} PtyCall;

/* Skips the test if libvterm is missing. */
Pty *pty_start(PtyCall call);
#define PTY_RUN(...) pty_start((PtyCall){.arguments = PTY_WORDS(__VA_ARGS__)})

/* Kills the program if it is still running. */
void pty_free(Pty *pty);

pid_t pty_process(const Pty *pty);
void pty_type(Pty *pty, const char *keys);
void pty_resize(Pty *pty, Size size);
/* Closes the terminal, as closing its window would. */
void pty_hang_up(Pty *pty);
/* While output is held, whatever writes to the terminal waits. */
void pty_hold_output(Pty *pty, bool held);

/* Wait until the screen holds the text, or no longer does. The rest of the frame may follow. */
void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);

/* Waits until the program has read every key and sleeps, with all that it wrote on the screen.
 * A pause between the frames of an animation counts. Skips the test where there is no /proc. */
void pty_settle(Pty *pty);

/* For benchmarks: the seconds from the start, or the latest keys, to the last byte of the answer.
 */
double pty_time_answer(Pty *pty);

/* Waits for the program to end, and returns its exit status, or 128 and the signal's number. */
int pty_finish(Pty *pty);
bool pty_has_ended(Pty *pty);

/* The screen as UTF-8 lines, with no spaces at their ends. It lasts until the next call. */
const char *pty_screen(Pty *pty);

enum { PTY_DEFAULT_COLOUR = -1 };

typedef struct {
    uint32_t character;
    int32_t fore, back; /* 0xRRGGBB, or PTY_DEFAULT_COLOUR */
    bool bold, reverse;
} PtyCell;

PtyCell pty_cell(const Pty *pty, Point at);
/* The first cell that holds the character, or NOWHERE. */
Point pty_find(const Pty *pty, uint32_t character);

/* Every byte that the program has written, as a string. */
const char *pty_output(const Pty *pty);

/* Whether line editing and echo are on. */
bool pty_is_cooked(const Pty *pty);

/* Whether a shell would find the terminal as it left it: line editing and echo on, the cursor
 * shown, the main screen up, and mouse reports, keypad mode and paste marks off. */
bool pty_is_restored(const Pty *pty);
void pty_expect_restored(Pty *pty);

#endif
