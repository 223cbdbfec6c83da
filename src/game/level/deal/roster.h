/* Which monsters a seed has, and which of them a level can hold. */
#ifndef GAME_LEVEL_DEAL_ROSTER_H
#define GAME_LEVEL_DEAL_ROSTER_H

#include "game/content/themes.h"

enum { DEALT_MONSTERS = 4, MAX_ROSTER = 4 * DEALT_MONSTERS };

typedef struct {
    Kind kinds[MAX_ROSTER]; /* the natives, then the strays */
    bool has[KIND_COUNT];
    bool tests_doors; /* it has doors, and is not the first level, which asks for no tricks */
    int32_t natives, count;
    Theme homes[SIDES]; /* whose bands the natives form; the same twice but on the last level */
} Roster;

Roster roster_of(uint64_t seed, LevelId id);

static inline bool roster_has(const Roster *roster, Kind kind) {
    return roster->has[kind];
}

#endif
