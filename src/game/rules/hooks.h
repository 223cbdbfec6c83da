/* Lets an actor's rows act at a named moment, so that the rules need not name any of them. */
#ifndef GAME_RULES_HOOKS_H
#define GAME_RULES_HOOKS_H

#include "game/rules/world.h"

/* `other` may be NULL. Hooks may kill either actor; those that follow then do without it. */
void run_hooks(Game *game, HookPoint point, Actor *bearer, Actor *other, Point at);

/* The same, for a point that has more to tell. It fills in the source. */
void call_hooks(Game *game, HookPoint point, HookCall call);

#endif
