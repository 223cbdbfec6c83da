/* A run: commands in, events out, and a view of what the player knows. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "base/failure.h"
#include "game/event.h"
#include "game/level_request.h"
#include "game/trade.h"
#include "game/view.h"

/* Starts a run at depth 1. The events are those of arriving. */
Game *game_start(const Seed *seed, Start start, Events *events);

/* Starts a walk through bare levels, from `depth` down. What the request points to must
 * outlive the game. Returns NULL if the first level cannot be made. */
Game *game_wander(const Seed *seed, int32_t depth, const LevelRequest *request, Events *events,
                  Failure *failure);

/* A copy of a run's game. It cannot be a wander. */
Game *game_clone(const Game *game);

/* Overwrites a game, which need not have been set up, with another. Neither may be a wander. */
void game_copy(Game *copy, const Game *game);

void game_free(Game *game);

/* Carries out the command and the monsters' answers, and replaces `events` with what the player
 * perceived. Any command is safe to pass, whatever its fields hold. */
Refusal game_apply(Game *game, Command command, Events *events);

/* Whether any monster, in sight or not, hunts the player. It is a secret, for judging an escape. */
bool game_is_hunted(const Game *game);

/* The same pointer for the game's whole life, and always up to date. */
const View *game_view(const Game *game);

#endif
