/* What the player knows: keeping the view up to date, and the secrets out of it. */
#ifndef GAME_VIEW_KNOWLEDGE_H
#define GAME_VIEW_KNOWLEDGE_H

#include "game/rules/world.h"

/* Brings the view up to date with what the player now perceives, but for its offers. */
void view_refresh(Game *game);

/* Copies a cell into the player's memory, less its secrets. */
void view_learn(Game *game, Point at);
/* The same, for a change that cannot be missed: but only if the cell is remembered at all. */
void view_relearn(Game *game, Point at);

/* Reveals a wander's level. Nothing is in sight until the view is next refreshed. */
void view_learn_all(Game *game);

/* The player hears that an item has gone, and learns nothing else of its cell. */
void view_forget_item(Game *game, Point at);

/* Whether the player has ever seen the cell. */
static inline bool player_knows(const Game *game, Point at) {
    return !spot_is_unseen(view_spot(&game->view, at));
}

/* Shows a marked square, if it is in sight. */
void view_show_mark(Game *game, Mark mark);

#endif
