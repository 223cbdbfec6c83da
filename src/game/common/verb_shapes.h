/* The squares that a trade's verb reaches and acts on, with its improvements. */
#ifndef GAME_COMMON_VERB_SHAPES_H
#define GAME_COMMON_VERB_SHAPES_H

#include "game/view.h"

/* How far the hero can aim an item, or the verb. */
int32_t aimed_range(const Hero *hero, Kind kind);

/* As grid_blast, but a verb has a shape of its own, which depends on where the hero stands. */
void aimed_blast(const SpotGrid *grid, const Hero *hero, Kind kind, Point from, Point target,
                 Flight *flight);

#endif
