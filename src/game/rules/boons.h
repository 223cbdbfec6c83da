/* What the hooks of relics and traits have in common. */
#ifndef GAME_RULES_BOONS_H
#define GAME_RULES_BOONS_H

#include "game/rules/world.h"

/* Says that a row has acted, once in a turn. In the text, {what} is the row. */
void boon_say(Game *game, Kind source, const char *text);

/* Gives the player a status, for as long as its row says. */
void boon_grant(Game *game, Kind status);

/* Every hunter loses the player's trail. Attacks that are marked still land. */
void boon_vanish(Game *game);

/* Sets a cell alight, unless that could hurt anyone in this turn.
 * Returns whether it burns. */
bool boon_kindle(Game *game, Point at);

#endif
