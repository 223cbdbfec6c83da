/* A wander makes its next level on a thread while this one is walked, since the largest take most
 * of a second. Nothing that the wanderer does can change that level. */
#ifndef GAME_LEVEL_PREFETCH_H
#define GAME_LEVEL_PREFETCH_H

#include "game/state.h"

/* Starts on the level below the game's. */
Prefetch *prefetch_start(const Game *game);

/* Waits for the level. Returns false if the wanderer's options give none. */
bool prefetch_await(Prefetch *prefetch);

/* Replaces the game's level with the one that it has awaited, which ends its prefetch. */
void prefetch_enter(Game *game);

/* NULL is ignored. */
void prefetch_free(Prefetch *prefetch);

#endif
