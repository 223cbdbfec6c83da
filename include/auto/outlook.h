/* What the coming turn holds, by dry runs: if the player stays, takes each step, or uses what is at
 * hand. Both front ends tell of it. */
#ifndef AUTO_OUTLOOK_H
#define AUTO_OUTLOOK_H

#include "game/preview.h"

typedef enum {
    STEP_NONE, /* it is refused, or is no step, such as an attack */
    STEP_SAFE, /* it costs no health, and brings no status */
    STEP_UNSAFE,
} StepSafety;

/* What a command would do to monsters, beyond what would befall them if the player stayed. Each
 * monster is counted once, under the first of these that fits. */
typedef struct {
    Command command;
    int32_t killed, hurt, afflicted;
    Kind status;     /* of the last that is afflicted */
    int32_t hunters; /* how many of them hunt the player */
    bool hurts_you, hurts_ally;
    Kind your_status; /* one that it would cost the player; or KIND_NONE */
    bool fells_corridor;
} Payoff;

typedef struct {
    Preview staying;
    /* Staying or some step would cost something. The steps are tried only in a fight, or if staying
     * would. */
    bool threatened;
    StepSafety steps[DIRECTIONS];
    /* The verb at its best target, and then each offer, of those that would harm a hunter. */
    int32_t payoff_count;
    Payoff payoffs[1 + MAX_OFFERS];
} Outlook;

/* It points into the view. */
void outlook_fill(Outlook *outlook, const View *view);

/* NULL if it would harm no hunter. */
const Payoff *verb_payoff(const Outlook *outlook);

#endif
