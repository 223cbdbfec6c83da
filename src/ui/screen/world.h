/* What every mode is drawn over: the status line, the map and any sidebar. */
#ifndef UI_SCREEN_WORLD_H
#define UI_SCREEN_WORLD_H

#include "ui/screen/scene.h"

void draw_world(const Scene *scene);

/* Shades the known floor of each room that would hear the command. */
void draw_earshot(const Scene *scene, Command command);

/* Shades the steps that would cost nothing, if staying or another step would. */
void draw_safe_steps(const Scene *scene);

#endif
