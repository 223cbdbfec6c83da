/* What the player is shown of wagers: which ones they have come to, and on what terms. */
#ifndef GAME_PERCEPTION_WAGER_TERMS_H
#define GAME_PERCEPTION_WAGER_TERMS_H

#include "game/state.h"

/* Shows the player the wagers of a room that they have come to, and fills in View.terms. */
void wagers_refresh(Game *game);

#endif
