/* Looking for something on the floor: a puddle to drink, or a cap to eat. */
#ifndef GAME_MONSTERS_FORAGE_H
#define GAME_MONSTERS_FORAGE_H

#include "game/rules/world.h"

typedef bool SpotTest(Spot spot);

/* The nearest cell within range and in the same room that passes the test, and on which nobody else
 * stands; or NOWHERE. */
Point find_nearby(const Game *game, Point centre, int32_t range, SpotTest *test);

void clear_cover(Game *game, Point at);

/* Tells what a monster does, if it is seen. {who} stands for it. */
void report_deed(Game *game, const Actor *monster, Tone tone, const char *text);

#endif
