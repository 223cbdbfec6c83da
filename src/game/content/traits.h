/* The hooks that traits.def names. */
#ifndef GAME_CONTENT_TRAITS_H
#define GAME_CONTENT_TRAITS_H

#include "game/kind.h"

Hook shove;

/* Covers each cell that the bearer steps off with what the row leaves. Monsters use it too. */
Hook leave_trail;

#endif
