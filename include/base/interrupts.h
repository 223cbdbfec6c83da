/* The signals by which a user asks a program to end: Ctrl-C, TERM and a hang-up. */
#ifndef BASE_INTERRUPTS_H
#define BASE_INTERRUPTS_H

#include <signal.h>
#include <stdbool.h>

enum { INTERRUPT_COUNT = 3 };
extern const int INTERRUPTS[INTERRUPT_COUNT];

/* The previous handlers and signal mask. */
typedef struct {
    struct sigaction actions[INTERRUPT_COUNT];
    sigset_t mask;
} Interrupts;

/* Until they are restored, these signals, on any thread, only make interrupt_received true. */
Interrupts interrupts_catch(void);
void interrupts_restore(const Interrupts *before);
bool interrupt_received(void);

/* For any other handler of these signals: makes interrupt_received true. */
void interrupt_note(int number);

/* Dies of the signal, if one was received. Only that tells a shell to stop its loop or script. */
void interrupt_pass_on(void);

#endif
