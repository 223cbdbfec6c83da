/* The message rows under the map. */
#ifndef UI_SCREEN_MESSAGES_H
#define UI_SCREEN_MESSAGES_H

#include "ui/screen/scene.h"

/* The latest messages, and after them a note, unless that is NULL. A flood of them borrows rows of
 * the map that are well clear of all in sight. Returns how many of the news still did not fit. */
int32_t draw_messages(const Scene *scene, const char *note);

/* A journal line with its count of repeats, wrapped. Returns how many rows all of it needs. */
int32_t draw_message(Canvas *canvas, Rect area, Palette palette, const JournalLine *line,
                     bool bright);

#endif
