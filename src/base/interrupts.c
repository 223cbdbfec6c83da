#include "base/interrupts.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

const int INTERRUPTS[INTERRUPT_COUNT] = {SIGINT, SIGTERM, SIGHUP};

/* The signal, or 0. Atomic, since it may come to any thread. */
static atomic_int received;

void interrupt_note(int number) {
    received = number;
}

Interrupts interrupts_catch(void) {
    const struct sigaction catcher = {.sa_handler = interrupt_note, .sa_flags = SA_RESTART};
    Interrupts before;
    sigset_t caught;
    sigemptyset(&caught);
    received = 0;
    for (int32_t i = 0; i < INTERRUPT_COUNT; i++) {
        sigaction(INTERRUPTS[i], NULL, &before.actions[i]);
        if (INTERRUPTS[i] != SIGHUP || before.actions[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(INTERRUPTS[i], &catcher, NULL);
        sigaddset(&caught, INTERRUPTS[i]);
    }
    pthread_sigmask(SIG_UNBLOCK, &caught, &before.mask);
    return before;
}

void interrupts_restore(const Interrupts *before) {
    pthread_sigmask(SIG_SETMASK, &before->mask, NULL);
    for (int32_t i = 0; i < INTERRUPT_COUNT; i++)
        sigaction(INTERRUPTS[i], &before->actions[i], NULL);
}

bool interrupt_received(void) {
    return received != 0;
}

void interrupt_pass_on(void) {
    if (!interrupt_received())
        return;
    fflush(NULL);
    signal(received, SIG_DFL);
    raise(received);
}
