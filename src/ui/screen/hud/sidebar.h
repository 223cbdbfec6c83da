/* In a wide window: the monsters in sight, the prizes, the trade's uses and what is carried. When
 * rows are short, they have room in that order. */
#ifndef UI_SCREEN_SIDEBAR_H
#define UI_SCREEN_SIDEBAR_H

#include "ui/screen/scene.h"

void draw_sidebars(const Scene *scene);

#endif
