/* What a wager gives and what it costs. The screen, the bots and the rules all go by these. */
#ifndef GAME_TERMS_H
#define GAME_TERMS_H

#include "game/kind.h"

enum { MAX_WAGERS = 8, MAX_TERMS = 16 };

/* The coin in which a wager is paid, and what Terms.cost counts. */
typedef enum {
    STAKE_NOTHING,
    STAKE_CHOICE,     /* the other prizes in the room */
    STAKE_TASK,       /* it opens by itself, once something has been done */
    STAKE_TIME,       /* turns off the Seep's clock */
    STAKE_FIGHT,      /* health, in all, of what will have to be fought */
    STAKE_WOUND,      /* health */
    STAKE_MAX_HEALTH, /* full health, for good */
    STAKE_GOODS,      /* Terms.loss */
    STAKE_STEALTH,    /* turns of being heard */
    STAKE_LOOPS,      /* corridors */
} Stake;

/* One way of taking a wager. COMMAND_WAGER names it by `at` and `option`. */
typedef struct {
    /* Phrases, in which {gain}, {loss}, {foe} and {boon} stand for those fields; {odds} for the
     * foe's health and blow; {n} for the figure; {turns} for as many turns; and any other for what
     * it does in the rule of the wager's row. */
    const char *prize, *price;
    Point at;
    KindId fixture, foe;
    int32_t option;
    Refusal refusal; /* why it cannot be taken now */
    Stake stake;
    int32_t cost;
    int32_t figure;
    int32_t boon; /* health that it gives */
    Item gain, loss;
} Terms;

static inline Command wager_command(const Terms *terms) {
    return (Command){.type = COMMAND_WAGER, .slot = terms->option, .target = terms->at};
}

#endif
