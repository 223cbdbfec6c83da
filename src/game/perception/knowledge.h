/* What the player knows: keeping the view up to date, and the secrets out of it. */
#ifndef GAME_PERCEPTION_KNOWLEDGE_H
#define GAME_PERCEPTION_KNOWLEDGE_H

#include "game/rules/world.h"

/* Brings the view up to date with what the player now perceives, but for its offers. */
void view_refresh(Game *game);

/* Shows a marked square, and returns true, if it is in sight. */
bool view_show_mark(Game *game, Point at);

#endif
