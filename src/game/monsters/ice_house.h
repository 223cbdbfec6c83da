/* The behaviours that content/themes/ice_house.def names. */
#ifndef GAME_MONSTERS_ICE_HOUSE_H
#define GAME_MONSTERS_ICE_HOUSE_H

#include "game/kind.h"

#endif
