/* The longer words on what is at a cell: its monster and things, its room, and the theme. */
#ifndef UI_WORDS_LORE_H
#define UI_WORDS_LORE_H

#include "ui/words/build.h"

void lore_describe(const View *view, Point at, EntryWriter *line, void *context);

/* "Drying loft: The only dry boards in the place."; empty where there is no room. */
const char *room_words(const View *view, Point at, char text[WORDS_SIZE]);

#endif
