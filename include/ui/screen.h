/* The play screen alone: the map, the status and the latest messages, with no mode on top. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/journal.h"
#include "ui/palette.h"

/* Resets the canvas to `window` and draws on it, with the default palette and keys. The picture
 * depends on nothing but the arguments. */
void screen_draw(const View *view, const Journal *journal, Size window, Canvas *canvas);

#endif
