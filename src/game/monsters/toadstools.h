/* The behaviours that content/themes/toadstools.def names. */
#ifndef GAME_MONSTERS_TOADSTOOLS_H
#define GAME_MONSTERS_TOADSTOOLS_H

#include "game/kind.h"

#endif
