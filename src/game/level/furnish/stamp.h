/* Putting what a set piece's legend asks for into its room. */
#ifndef GAME_LEVEL_FURNISH_STAMP_H
#define GAME_LEVEL_FURNISH_STAMP_H

#include "game/level/furnish/placing.h"

/* Takes from the prizes those that it lays. */
void stamp_set_piece(Site *site, int32_t room, Prizes *prizes);

/* Gives the plumb and his tools to the boss, who was added last. */
void arm_boss(Site *site);

#endif
