/* Where a fire that a command lights would go in the turns after it, by a dry run. */
#ifndef GAME_FIRE_SPREAD_H
#define GAME_FIRE_SPREAD_H

#include "game/view.h"

enum { MAX_SPREAD = 512, SPREAD_TURNS = 10 };

typedef struct {
    int32_t count;
    Point cells[MAX_SPREAD]; /* that catch after the command's own turn */
    /* The turn in which it would first hurt a player who stays, counting the command's as 1, and
     * what would deal the harm; or zeros. */
    int32_t hurts_in;
    Kind cause;
} FireSpread;

/* It looks SPREAD_TURNS ahead, and leaves out what would burn anyway. */
FireSpread fire_spread_of(const View *view, Command command);

#endif
