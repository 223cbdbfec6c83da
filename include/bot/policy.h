/* Computer players. They choose from the view alone, and use no random numbers. */
#ifndef BOT_POLICY_H
#define BOT_POLICY_H

#include "game/command.h"
#include "game/view.h"

typedef enum {
    POLICY_CAREFUL, /* reads the signs, picks stairs and prizes, uses its verb, items and terrain */
    POLICY_TOURIST, /* fights as carefully, but ignores the signs and tours every room */
    POLICY_LAZY,    /* explores, attacks, steps off marks, heals, takes the stronger gear */
    POLICY_RECKLESS, /* explores and attacks */
    POLICY_EXPERT,   /* goes about as the careful one does, but plans its fights by dry runs */
    POLICY_COUNT
} Policy;

extern const char *const POLICY_NAMES[POLICY_COUNT];

/* What a bot can be forbidden. The ground is pulling, tipping, ringing or felling, shutting doors,
 * and throwing an element. */
typedef enum { TRICK_VERB, TRICK_GROUND, TRICK_COUNT } Trick;

extern const char *const TRICK_NAMES[TRICK_COUNT];

bool command_is_trick(const View *view, Command command, Trick trick);

/* One run's player. */
typedef struct Bot Bot;

Bot *bot_new(Policy policy);
void bot_free(Bot *bot);

/* `tricks` has a bit for each Trick. */
void bot_forbid(Bot *bot, uint32_t tricks);

/* The next command of a run that is not over. */
Command bot_choose(Bot *bot, const View *view);

#endif
