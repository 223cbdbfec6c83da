/* The status line: health and dangers on the left, the turn and the seed on the right. */
#ifndef UI_SCREEN_STATUS_H
#define UI_SCREEN_STATUS_H

#include "ui/screen/scene.h"

/* The health bar shows what the previewed turn would cost. */
void draw_status(const Scene *scene, const Preview *preview);

#endif
