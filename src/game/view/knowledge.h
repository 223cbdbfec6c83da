/* What the player knows: keeping the view up to date, and the secrets out of it. */
#ifndef GAME_VIEW_KNOWLEDGE_H
#define GAME_VIEW_KNOWLEDGE_H

#include "game/rules/world.h"

/* Brings the view up to date with what the player now perceives, but for its offers. */
void view_refresh(Game *game);

/* Copies a cell into the player's memory, less its secrets. */
void view_learn(Game *game, Point at);

/* Shows a marked square, if it is in sight. */
void view_show_mark(Game *game, Mark mark);

#endif
