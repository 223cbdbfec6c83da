/* What is set on the map for a few turns: moments, and cards in a window with no place for them.
 * No key has to dismiss them. */
#ifndef UI_SCREEN_HUD_MOMENTS_H
#define UI_SCREEN_HUD_MOMENTS_H

#include "ui/screen/scene.h"

/* Sets the opening, a moment or a new card in a free part of the map. Returns a line for the
 * message rows to show instead, if there was no room; otherwise NULL. */
const JournalLine *draw_cards_on_map(const Scene *scene);

#endif
