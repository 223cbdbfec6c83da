/* The player reads a turn's events after it is over, so they must still be true by then. */
#ifndef GAME_PERCEPTION_NEWS_H
#define GAME_PERCEPTION_NEWS_H

#include "game/state.h"

/* Rewords or drops those that the rest of the turn has overtaken. The view must be up to date. */
void news_bring_up_to_date(const Game *game, Events *events);

#endif
