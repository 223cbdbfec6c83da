/* A gate bars one end of a loop corridor, until the player has been round to the other. */
#ifndef GAME_RULES_GRAPH_GATES_H
#define GAME_RULES_GRAPH_GATES_H

#include "game/state.h"

/* Lifts a gate that the player has got behind, or that a fall has left no way round. */
void gates_update(Game *game);

#endif
