/* What a run's first frame has in the map's empty space: the name, the goal and the trades. */
#ifndef UI_SCREEN_OPENING_H
#define UI_SCREEN_OPENING_H

#include "ui/screen/panel.h"

/* The game's name in large letters. */
void page_logo(Page *page);

/* Draws as much as there is room for. Returns false if that is nothing. */
bool draw_opening(const Scene *scene);

/* No turn of the run has been taken. */
bool is_first_frame(const Scene *scene);

/* Fills the log's place, in a window where that is large, while there is nothing to tell. */
void draw_first_rules(const Scene *scene);

#endif
