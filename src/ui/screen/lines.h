/* The lines between the parts of the screen. Where they meet, they join. */
#ifndef UI_SCREEN_LINES_H
#define UI_SCREEN_LINES_H

#include "ui/screen/scene.h"

/* All that the layout has, but for those within the sidebars. */
void draw_dividers(const Scene *scene);

/* A line across a part of the screen, at row `y`, which joins any line at the part's sides. */
void draw_rule(const Scene *scene, Rect part, int32_t y);

/* Blanks rows as wide as the map, and leaves no stub of any line that crossed them. */
void clear_across(const Scene *scene, Rect area);

/* Blanks the map's columns from row `top` down to the footer, and returns that area. */
Rect clear_middle(const Scene *scene, int32_t top);

#endif
