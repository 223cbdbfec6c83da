/* In a wide window: the monsters in sight, and then what the player carries. */
#ifndef UI_SCREEN_SIDEBAR_H
#define UI_SCREEN_SIDEBAR_H

#include "ui/screen/scene.h"

void draw_sidebar(const Scene *scene);

#endif
