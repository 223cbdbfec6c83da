/* Bringing corridors down, and opening them again. */
#ifndef GAME_RULES_GRAPH_COLLAPSE_H
#define GAME_RULES_GRAPH_COLLAPSE_H

#include "game/rules/world.h"

/* Only a corridor that is part of a loop can fall, so no room is ever cut off. Locks stand on
 * bridges and never on loops, so the way round is never a locked one. */
bool corridor_can_fall(const Game *game, int32_t corridor);

/* It can fall, and has no lock or gate. */
bool corridor_can_be_felled(const Game *game, int32_t corridor);

/* Deals the blow to all inside, and throws survivors and items clear. */
void corridor_fall(Game *game, int32_t corridor, Blow blow);

void corridor_reopen(Game *game, int32_t corridor);

/* Puts a keystone over both doors. */
void corridor_set_keystone(Game *game, int32_t corridor);

#endif
