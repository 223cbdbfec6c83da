/* The status line: health and dangers on the left, the turn and the seed on the right. */
#ifndef UI_SCREEN_STATUS_H
#define UI_SCREEN_STATUS_H

#include "ui/screen/scene.h"

void draw_status(const Scene *scene);

#endif
