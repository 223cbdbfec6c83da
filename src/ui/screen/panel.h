/* Boxes of text: dialogs, whose contents scroll if the window is too short for them, and cards. */
#ifndef UI_SCREEN_PANEL_H
#define UI_SCREEN_PANEL_H

#include "ui/screen/page.h"

/* Where a panel's contents were last drawn, and the row of them that is at the top. */
typedef struct {
    Rect area;
    int32_t top;
    int32_t last_top; /* the top at which their end was in view */
} Viewport;

/* A top that is past the end of any contents. */
enum { FAR_DOWN = INT32_MAX / 2 };

/* The columns that panel_draw gives to contents. */
int32_t panel_width(const Scene *scene, int32_t wanted);

/* Whether all of its contents would be in view. */
bool panel_fits(const Scene *scene, Panel panel);

/* A dialog in place of the map and the messages. It brings viewport->top within the contents. */
void panel_draw(const Scene *scene, Panel panel, Viewport *viewport);

/* The same, but it leaves the map in view if the window is tall enough. */
void panel_draw_under_map(const Scene *scene, Panel panel, Viewport *viewport);

/* The same beside the player's room, so that the room and its monsters stay in view. Failing that
 * it spares what is near the player; and failing that too, it is as panel_draw, and returns false.
 */
bool panel_draw_beside(const Scene *scene, Panel panel, int32_t least_width, Viewport *viewport);
bool panel_fits_beside(const Scene *scene, Panel panel, int32_t least_width);

/* Sets all of the contents on a free part of the map, where they hide least, with a frame unless
 * that is NULL. Returns false, and draws nothing, if they fit nowhere. */
bool panel_float(const Scene *scene, Panel panel, int32_t least_width, const Ink *frame);

/* The most rows that a panel can show at once. */
int32_t panel_most_rows(const Scene *scene);

#endif
