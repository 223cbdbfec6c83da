/* What a command would do, drawn on the map before it is given. */
#ifndef UI_SCREEN_PREVIEW_H
#define UI_SCREEN_PREVIEW_H

#include "auto/action.h"
#include "auto/route.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/panel.h"

/* Shows who would hear, how the ground would change, who would be hurt or killed, and where
 * everyone would end up; and the cost, on the health bar. A refused command shows nothing. */
Preview draw_preview(const Scene *scene, Command command);

/* As draw_hints, with a key to the preview's signs in what room is left. */
void draw_preview_hints(const Scene *scene, const Preview *preview, const Hint *hints);

/* Shades the way that an automatic action would set out on. */
void draw_planned_route(const Scene *scene, const AutoAction *action, AutoGoal goal);

/* Each keeps a menu off a route, if that leaves it room. Do so for all of its entries, so that it
 * stays put as the selection moves. */
void keep_route_clear(Scene *scene, const Route *route, Panel panel, int32_t least_width);
void keep_way_round_clear(Scene *scene, Command pull, Panel panel, int32_t least_width);

#endif
