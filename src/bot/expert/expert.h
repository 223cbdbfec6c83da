/* The expert's fights. It lists short openings, plays each forward in a dry run with a plain way of
 * fighting to follow, and takes the one that costs least. So it knows only what a player does, and
 * uses a trick only where that helps. */
#ifndef BOT_EXPERT_EXPERT_H
#define BOT_EXPERT_EXPERT_H

#include "bot/policy/parts.h"

Expert *expert_new(void);
void expert_free(Expert *expert);

/* False if there is nothing to fight, or it is best to walk on. */
bool expert_fight(Bot *bot, const View *view, Command *command);

/* False if there is no warden to fight. Every bot that takes care fights one so. */
bool besiege(Bot *bot, const View *view, Command *command);

/* The same command, unless it would kill and something else would not. */
Command expert_vet(Bot *bot, const View *view, Command command);

#endif
