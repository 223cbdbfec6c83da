/* The map less its creatures: each theme's walls and floor, what lies there, and firelight. */
#ifndef UI_SCREEN_GROUND_H
#define UI_SCREEN_GROUND_H

#include "ui/screen/scene.h"

void draw_ground(const Scene *scene);

/* The part of the level that the camera shows. */
Rect scene_shown_cells(const Scene *scene);

#endif
