/* The ways of using an item or the trade's verb that are worth trying in a dry run. */
#ifndef AUTO_USES_H
#define AUTO_USES_H

#include "game/view.h"

enum { MAX_AIMED_MONSTERS = 3, MAX_USES = 2 * MAX_AIMED_MONSTERS + DIRECTIONS };

typedef struct {
    int32_t count;
    Point at[MAX_AIMED_MONSTERS];
} AimedMonsters;

typedef struct {
    int32_t count;
    Command items[MAX_USES];
} Uses;

/* Those that the view allows. Gear has none, and nor has a second slot of the same kind. */
Uses list_uses(const View *view, int32_t slot, const AimedMonsters *monsters);

#endif
