/* Finds room on the map for text, clear of what the player must see. */
#ifndef UI_SCREEN_PLACING_H
#define UI_SCREEN_PLACING_H

#include "ui/screen/scene.h"

/* On the screen: a box round the player, their room, every monster and marked square in sight, and
 * whatever is pointed at. */
Rect area_to_keep_clear(const Scene *scene);

/* The parts of the map that lie to each side of that. Some may be empty. */
typedef struct {
    Rect strips[STRAIGHT_DIRECTIONS];
} FreeStrips;

FreeStrips free_strips(const Scene *scene);

/* Where a box that fits the strip hides least of what is drawn: in its middle, or at an edge.
 * Returns how many drawn cells it would hide. */
int32_t place_in_strip(const Scene *scene, Rect strip, Size size, Rect *box);

#endif
