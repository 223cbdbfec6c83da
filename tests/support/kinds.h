/* Random kinds, so that tests go through the tables whatever they hold. */
#ifndef TESTS_SUPPORT_KINDS_H
#define TESTS_SUPPORT_KINDS_H

#include "base/rng.h"
#include "game/kind.h"

Kind any_kind_of(Rng *rng, Category category);
Kind any_kind_in(Rng *rng, Family family);

/* A weapon, armour or a consumable. */
Kind any_carried_kind(Rng *rng);

#endif
