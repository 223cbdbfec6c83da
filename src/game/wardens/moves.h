/* The moves that the wardens' tactics share. */
#ifndef GAME_WARDENS_MOVES_H
#define GAME_WARDENS_MOVES_H

#include "game/monsters/ai.h"

/* Whether the player is on its row, its column or a diagonal. */
bool is_in_line(const Game *game, const Actor *warden);

/* Marks the floor from it towards the player and on, for its range. Returns false, and marks
 * nothing, if a square that fails the test comes before the player. */
bool mark_line(Game *game, Actor *warden, SpotTest *passes);

/* Marks a square and those beside it, upright or slanting. A step the other way is safe. */
bool mark_star(Game *game, Actor *warden, Point centre, bool slants);

/* Takes a step towards the player, on squares that pass the test, if any is nearer. */
bool close_in_by(Game *game, Actor *warden, SpotTest *passes);

/* Hurts it by a figure that neither depth nor armour changes, as the player's doing. */
void wear_down(Game *game, Actor *warden, Kind cause, int32_t harm);

#endif
