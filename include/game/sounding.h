/* What a sapper can tell by ear: where in this room a dig would go through. */
#ifndef GAME_SOUNDING_H
#define GAME_SOUNDING_H

#include "game/view.h"

/* A wall with a short cut behind it, and the floor beside it. Both are NOWHERE if there is none. */
typedef struct {
    Point stand, wall;
} Sounding;

bool view_rings_hollow(const View *view, Point wall);

/* The nearest among the walls that the player has seen. */
Sounding view_sound_walls(const View *view);

#endif
