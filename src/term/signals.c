#include "signals.h"

#include "base/interrupts.h"
#include "base/memory.h"
#include "term/stops.h"
#include "watchdog.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

static const int FATAL[] = {SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,  SIGABRT, SIGTRAP,
                            SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

static volatile sig_atomic_t notes[NOTE_COUNT];

static void (*before_crash)(void);

static void handle(int number, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* TERM and a hang-up are ordinary ways to leave a game. Ctrl-C is meant for the shell's loop too.
 */
static void note_stop(int number) {
    if (number == SIGINT)
        interrupt_note(number);
    if (!notes[NOTE_STOP])
        watchdog_start();
    notes[NOTE_STOP] = true;
}

static void make_note(int number) {
    notes[number == SIGTSTP   ? NOTE_SUSPEND
          : number == SIGCONT ? NOTE_CONTINUE
                              : NOTE_RESIZE] = true;
    if (number == SIGCONT)
        notes[NOTE_SUSPEND] = false;
}

/* It resets itself, since on macOS SA_RESETHAND does not apply to SIGILL or SIGTRAP. */
static void crash(int number) {
    watchdog_start();
    handle(number, SIG_DFL, 0);
    before_crash();
    raise(number);
}

static void catch_if_unclaimed(Signals *signals, int number, void (*handler)(int), int flags) {
    struct sigaction former;
    if (sigaction(number, NULL, &former) != 0 || former.sa_handler != SIG_DFL)
        return;
    handle(number, handler, flags);
    sigaddset(&signals->caught, number);
}

static void catch_stops(Signals *signals) {
    sigemptyset(&signals->caught);
    for (int32_t i = 0; i < INTERRUPT_COUNT; i++)
        catch_if_unclaimed(signals, INTERRUPTS[i], note_stop, 0);
}

void stops_catch(void) {
    catch_stops(&(Signals){0});
}

bool stop_is_asked(void) {
    return notes[NOTE_STOP];
}

void signals_catch(Signals *signals, void (*on_crash)(void)) {
    before_crash = on_crash;
    signals->crash_stack = malloc(CRASH_STACK_BYTES);
    const stack_t stack = {.ss_sp = signals->crash_stack, .ss_size = CRASH_STACK_BYTES};
    sigaltstack(stack.ss_sp ? &stack : NULL, &signals->former_stack);
    catch_stops(signals);
    catch_if_unclaimed(signals, SIGTSTP, make_note, 0);
    catch_if_unclaimed(signals, SIGCONT, make_note, SA_RESTART);
    catch_if_unclaimed(signals, SIGWINCH, make_note, 0);
    for (int32_t i = 0; i < COUNT_OF(FATAL); i++)
        catch_if_unclaimed(signals, FATAL[i], crash, SA_ONSTACK);
}

/* A second HUP often follows the first, and must not cut short the saving that the first began.
 * After a stop, the alarm is the watchdog's. */
void signals_release(Signals *signals) {
    sigdelset(&signals->caught, SIGHUP);
    if (stop_is_asked())
        sigdelset(&signals->caught, SIGALRM);
    for (int number = 1; number < NSIG; number++)
        if (sigismember(&signals->caught, number) == 1)
            handle(number, SIG_DFL, 0);
    sigaltstack(&signals->former_stack, NULL);
    free(signals->crash_stack);
}

bool signals_take(Note note) {
    if (!notes[note])
        return false;
    notes[note] = false;
    return true;
}

sigset_t signals_block(int number) {
    sigset_t one, usual;
    sigemptyset(&one);
    sigaddset(&one, number);
    pthread_sigmask(SIG_BLOCK, &one, &usual);
    return usual;
}

/* Signals are held from the look at the notes until the sleep begins, so none slips between. */
bool signals_await_input(const Signals *signals, int64_t timeout_ms) {
    const struct timespec timeout = {timeout_ms / 1000, (long)(timeout_ms % 1000 * 1000000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    sigset_t usual;
    pthread_sigmask(SIG_BLOCK, &signals->caught, &usual);
    bool noted = false;
    for (int32_t note = 0; note < NOTE_COUNT; note++)
        noted = noted || notes[note];
    const bool ready = !noted && pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                         timeout_ms < 0 ? NULL : &timeout, &usual) > 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

/* A wrapper such as make stops before we do, so `fg` may come at any point here. If it is early, it
 * takes back the note; if later, the system drops the blocked SIGTSTP. */
void signals_suspend(void (*prepare)(void)) {
    if (!notes[NOTE_SUSPEND])
        return;
    prepare();
    const sigset_t usual = signals_block(SIGTSTP);
    raise(SIGTSTP);
    handle(SIGTSTP, notes[NOTE_SUSPEND] && !stop_is_asked() ? SIG_DFL : SIG_IGN, 0);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    notes[NOTE_SUSPEND] = false;
    notes[NOTE_CONTINUE] = true; /* with no shell to continue it, a program is not stopped at all */
    handle(SIGTSTP, make_note, 0);
}
