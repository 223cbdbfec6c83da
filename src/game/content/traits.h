/* The hooks that traits.def names, and which gear can have a trait. */
#ifndef GAME_CONTENT_TRAITS_H
#define GAME_CONTENT_TRAITS_H

#include "game/kind.h"

/* Whether a piece of that gear can have the trait, besides any that its kind has. */
bool trait_suits(Kind trait, Kind gear);

/* Every shove and pull of the player's adds up to one, however many rows name this. */
Hook shove;

Hook splash, inflict_on_blow, cover_retreat;

/* Covers each cell that the bearer steps off with what the row leaves. Monsters use it. */
Hook leave_trail;

/* Makes the row's noise where the bearer stands, and deals it the row's heavy blow. Statuses use
 * it. */
Hook make_noise_and_hurt;

#endif
