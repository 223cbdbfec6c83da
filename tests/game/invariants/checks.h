/* What must hold after every turn of any game, worked out afresh from the grid. */
#ifndef TESTS_GAME_INVARIANTS_CHECKS_H
#define TESTS_GAME_INVARIANTS_CHECKS_H

#include "game/generation.h"
#include "game/state.h"

enum { WIDTH = MAP_DEFAULT_WIDTH, CELLS = MAP_DEFAULT_WIDTH * MAP_DEFAULT_HEIGHT, NO_CELL = -1 };

static inline int32_t cell_of(Point at) {
    return at.y * WIDTH + at.x;
}

/* Floods from a cell, never through `barred`, nor through a lock whose key is not in `keys`. */
void flood(const Game *game, int32_t from, int32_t barred, const bool *keys, bool *reached);

void check_way_out(const Game *game);
void check_lintels(const Game *game);

/* Those two, the actors, the signs, and that a save would be accepted. */
void check_level(const Game *game);

#endif
