/* The room's line and the card. */
#ifndef UI_SCREEN_CARD_H
#define UI_SCREEN_CARD_H

#include "ui/screen/page.h"

/* In a window with places for them under the map: the room's line, and the card that matters
 * most now. */
void draw_card_places(const Scene *scene);

/* A room's line, as room_words gives it, or its name alone. Returns the column after it. */
int32_t draw_room_words(const Scene *scene, Point at, const char *text);

/* A card's words, after its glyph and with its name set off from the rest. */
void page_card(Page *page, Kind kind, const char *words);

#endif
