/* What the rows of elements.def do to a cell. */
#ifndef GAME_CONTENT_ELEMENTS_H
#define GAME_CONTENT_ELEMENTS_H

#include "game/kind.h"

/* Gives the blow to whoever is there, and disturbs nothing else. */
Effect effect_afflict;

/* Hurts, puts out fire, and turns water or the Seep to ice round the feet of whoever is in it. */
Effect effect_freeze;

/* Gives the blow's status to all who can hear in the room. */
Effect effect_toll;

Effect effect_roof_fall;

/* Pushes whoever is there away from the player, by the row's `shove`. */
Effect effect_push;

#endif
