/* How health is shown, in the status line and the sidebar. */
#ifndef UI_SCREEN_HEALTH_H
#define UI_SCREEN_HEALTH_H

#include "ui/screen/scene.h"

static inline bool health_is_low(const View *view) {
    return 3 * view->health <= view->max_health;
}

/* A bar of `width` cells, which is empty or full only when the value is. Returns the next column.
 */
int32_t draw_gauge(const Scene *scene, Point at, int32_t width, int32_t value, int32_t most);

/* The same, with the part that a loss would take picked out. */
int32_t draw_gauge_losing(const Scene *scene, Point at, int32_t width, int32_t value, int32_t most,
                          int32_t loss);

Cell gauge_loss_cell(Palette palette);

#endif
