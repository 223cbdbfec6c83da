/* Ways for tests to go through the tables of kinds, whatever they hold. */
#ifndef TESTS_SUPPORT_KINDS_H
#define TESTS_SUPPORT_KINDS_H

#include "base/rng.h"
#include "game/things.h"

Kind any_kind_of(Rng *rng, Category category);
Kind any_kind_in(Rng *rng, Family family);

/* A weapon, armour or a consumable. */
Kind any_carried_kind(Rng *rng);

/* The theme whose .def file has its row, or THEME_COUNT. */
Theme home_of(Kind kind);

/* Where its row is written, as FILE:LINE. */
const char *row_place(Kind kind);

#endif
