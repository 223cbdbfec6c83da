/* What the screen tells besides the news: the room's line, cards and moments. No key has to dismiss
 * any of them. */
#ifndef UI_SCREEN_CARD_H
#define UI_SCREEN_CARD_H

#include "ui/screen/scene.h"

/* In a window with places for them under the map: the room's line, and the card of the newest
 * thing, or in a fight of the nearest monster. */
void draw_card_places(const Scene *scene);

/* A room's line, as room_words gives it, or its name alone. Returns the column after it. */
int32_t draw_room_words(const Scene *scene, Point at, const char *text);

/* Sets the opening, a moment or a new card in a free part of the map. Returns a line for the
 * message rows to show instead, if there was no room; otherwise NULL. */
const JournalLine *draw_cards_on_map(const Scene *scene);

#endif
