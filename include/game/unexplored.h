/* The way back to what exploring has left behind, found on the room graph. It is for a wander,
 * where a search of the cells could cover millions. */
#ifndef GAME_UNEXPLORED_H
#define GAME_UNEXPLORED_H

#include "game/view.h"

/* Some rooms, with all their corridors. */
typedef struct {
    bool *rooms; /* release it with free */
} Trail;

/* It leads through fewest doors to anything unseen. Its rooms are NULL if there is nothing. */
Trail view_trail_to_unexplored(const View *view);

bool trail_covers(const View *view, Trail trail, Point at);

#endif
