/* Finding the nearest cell of some sort: a puddle to drink, a bell to ring, a prop to knock. */
#ifndef GAME_MONSTERS_SEARCH_H
#define GAME_MONSTERS_SEARCH_H

#include "game/rules/world.h"

/* The nearest cell within range and in the same room that passes the test, and on which nobody else
 * stands; or NOWHERE. */
Point find_nearby(const Game *game, Point centre, int32_t range, SpotTest *test);

/* Of a room's cells that pass the test, the nearest to a place; or NOWHERE. */
Point find_in_room(const Game *game, int32_t room, Point near, SpotTest *test);

/* Whether a cell is nearer to a place than the best so far, which may be NOWHERE. */
static inline bool is_nearer(Point at, Point best, Point to) {
    return point_equal(best, NOWHERE) || point_distance(at, to) < point_distance(best, to);
}

#endif
