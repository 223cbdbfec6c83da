/* What the rows of elites.def do, and which monsters they suit. */
#ifndef GAME_CONTENT_ELITES_H
#define GAME_CONTENT_ELITES_H

#include "base/rng.h"
#include "game/kind.h"

Hook split_in_two, howl, swap_with_victim;

/* Its blow pushes the victim by the row's `shove`. Any monster's row may use it. */
Hook push_victim;

/* Hurts, and leaves the element of the level's theme. */
Effect effect_spill;

/* Whether a monster may be given the modifier. One that is unique never is. */
bool elite_suits(Kind elite, Kind monster);

/* One that suits the monster and can be fought; or KIND_NONE. */
Kind elite_draw(Rng *rng, Kind monster);

#endif
