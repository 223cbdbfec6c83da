#include "signals.h"

#include "base/interrupts.h"
#include "base/memory.h"
#include "term/stops.h"

#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

static const int FATAL[] = {SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,  SIGABRT, SIGTRAP,
                            SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

static volatile sig_atomic_t notes[NOTE_COUNT];

static void make_note(int number) {
    notes[number == SIGTSTP ? NOTE_SUSPEND : number == SIGWINCH ? NOTE_RESIZE : NOTE_STOP] = true;
}

static void handle(int number, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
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
        catch_if_unclaimed(signals, INTERRUPTS[i], make_note, 0);
}

void stops_catch(void) {
    catch_stops(&(Signals){0});
}

bool stop_is_asked(void) {
    return notes[NOTE_STOP];
}

void signals_catch(Signals *signals, void (*on_crash)(int)) {
    signals->crash_stack = malloc(CRASH_STACK_BYTES);
    const stack_t stack = {.ss_sp = signals->crash_stack, .ss_size = CRASH_STACK_BYTES};
    sigaltstack(stack.ss_sp ? &stack : NULL, &signals->former_stack);
    catch_stops(signals);
    catch_if_unclaimed(signals, SIGTSTP, make_note, 0);
    catch_if_unclaimed(signals, SIGWINCH, make_note, 0);
    for (int32_t i = 0; i < COUNT_OF(FATAL); i++)
        catch_if_unclaimed(signals, FATAL[i], on_crash, (int)(SA_RESETHAND | SA_ONSTACK));
}

/* A second HUP often follows the first, and must not cut short the saving that the first began. */
void signals_release(Signals *signals) {
    for (int number = 1; number < NSIG; number++)
        if (sigismember(&signals->caught, number) == 1 && number != SIGHUP)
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

/* Signals are held from the look at the notes until the sleep begins, so none slips between. */
bool signals_await_input(const Signals *signals, int64_t timeout_ms) {
    const struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    sigset_t usual;
    sigprocmask(SIG_BLOCK, &signals->caught, &usual);
    const bool noted = notes[NOTE_STOP] || notes[NOTE_SUSPEND] || notes[NOTE_RESIZE];
    const bool ready = !noted && pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                         timeout_ms < 0 ? NULL : &timeout, &usual) > 0;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

void signals_suspend(void) {
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    handle(SIGTSTP, make_note, 0);
}
