/* The quickest way to the last stair, through corridors that will not stand for ever. */
#ifndef GAME_RULES_GRAPH_WAY_OUT_H
#define GAME_RULES_GRAPH_WAY_OUT_H

#include "game/rules/world.h"

typedef struct {
    bool *shuts;      /* for each corridor, whether it will have fallen at the end of its count */
    int32_t *arrival; /* for each cell, the turns to get there by ways that last; or UNREACHED */
    int32_t *before;  /* and the cell from which it is reached */
    LIST(Point) path; /* from the stair back to the first step; empty if there is none to take */
    bool goes_round;
    int32_t scree; /* how many steps of the path will be on scree */
} WayOut;

/* It keeps clear of known traps if it can. One that goes round takes no scree that lies on a loop.
 */
WayOut way_out_find(const Game *game, bool goes_round);
void way_out_free(WayOut *way);

bool way_out_uses(const Game *game, const WayOut *way, int32_t corridor);

/* The turn on which the player could be at the corridor's nearer door; or UNREACHED. */
int32_t way_out_reaches(const Game *game, const WayOut *way, int32_t corridor);

#endif
