/* The player's memory of the level's cells, which holds none of their secrets. */
#ifndef GAME_RULES_MEMORY_H
#define GAME_RULES_MEMORY_H

#include "game/state.h"

static inline Spot remembered(const Game *game, Point at) {
    return grid_spot(&game->memory, at);
}

/* Whether the player has ever seen the cell. */
static inline bool player_knows(const Game *game, Point at) {
    return !spot_is_unseen(remembered(game, at));
}

/* A spot less its hidden trap, and the contents of its chest. */
static inline Spot outward_look(Spot spot) {
    if (spot.flags & SPOT_HIDDEN)
        spot.fixture = KIND_NONE;
    if (spot_has_chest(spot))
        spot.item = (Item){0};
    spot.flags &= (uint16_t)~SPOT_HIDDEN;
    return spot;
}

/* Copies a cell's outward look into the player's memory. */
void learn_cell(Game *game, Point at);

/* The same, for a change that cannot be missed: but only if the cell is remembered at all. */
void relearn_cell(Game *game, Point at);

/* Reveals a wander's level. */
void learn_level(Game *game);

/* The player hears that an item has gone, and learns nothing else of its cell. */
void forget_item(Game *game, Point at);

/* Fire, smoke and bolts soon pass, so they are not remembered. */
void lose_sight_of(Game *game, int32_t cell);

#endif
