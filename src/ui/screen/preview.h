/* What a command would do, drawn on the map before it is given. */
#ifndef UI_SCREEN_PREVIEW_H
#define UI_SCREEN_PREVIEW_H

#include "auto/action.h"
#include "ui/screen/hud/footer.h"

/* Shows who would hear, how the ground would change, who would be hurt or killed, and where
 * everyone would end up; and the cost, on the health bar. A refused command shows nothing. */
Preview draw_preview(const Scene *scene, Command command);

/* As draw_hints, with a key to the preview's signs in what room is left. */
void draw_preview_hints(const Scene *scene, const Preview *preview, const Hint *hints);

/* Shades the way that an automatic action would set out on, and returns the cells that it spans. */
Rect draw_planned_route(const Scene *scene, const AutoAction *action, AutoGoal goal);

#endif
