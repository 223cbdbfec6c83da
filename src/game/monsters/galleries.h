/* The behaviours that content/themes/galleries.def names. */
#ifndef GAME_MONSTERS_GALLERIES_H
#define GAME_MONSTERS_GALLERIES_H

#include "game/kind.h"

#endif
