/* The signals by which a user asks a program to end: Ctrl-C, TERM and a hang-up. */
#ifndef BASE_INTERRUPTS_H
#define BASE_INTERRUPTS_H

#include <signal.h>
#include <stdbool.h>

enum { INTERRUPT_COUNT = 3 };
extern const int INTERRUPTS[INTERRUPT_COUNT];

/* How they were handled before. */
typedef struct {
    struct sigaction actions[INTERRUPT_COUNT];
    sigset_t mask;
} Interrupts;

/* Until they are restored, one that comes, to any thread, only makes interrupt_has_come true. */
Interrupts interrupts_catch(void);
void interrupts_restore(const Interrupts *before);
bool interrupt_has_come(void);

#endif
