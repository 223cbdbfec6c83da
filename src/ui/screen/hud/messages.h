/* The message rows under the map. */
#ifndef UI_SCREEN_MESSAGES_H
#define UI_SCREEN_MESSAGES_H

#include "ui/screen/scene.h"

/* The latest messages, and after them a note, unless that is NULL. A flood of them borrows rows of
 * the map that are well clear of all in sight. If they still do not fit, harm, warnings and a card
 * come first. Any card or moment is set on the map, if there is room. Returns how many of the new
 * messages are not wholly on screen. */
int32_t draw_messages(const Scene *scene, const char *note);

/* The latest messages alone, within their own rows. */
void draw_log(const Scene *scene);

/* A journal line with its count of repeats, wrapped. Returns how many rows all of it needs. */
int32_t draw_message(Canvas *canvas, Rect area, Palette palette, const JournalLine *line);

#endif
