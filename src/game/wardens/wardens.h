/* The wardens. Each keeps one room at the bottom of an act, and is beaten by what that room holds.
 */
#ifndef GAME_WARDENS_WARDENS_H
#define GAME_WARDENS_WARDENS_H

#include "game/kind.h"

/* guard.c: what they all do. */

/* Spends the turn of one that is on guard, if the player is not in its room. */
bool stand_guard(Game *game, Actor *warden);

Effect effect_offer_relics;

/* moves.c: a bell drives it straight away, though it is too heavy for any other shove. */
Hook recoil_from_bell;

/* upper.c: the first two acts. */
Tactic stocktaker_tactic, wakeman_tactic, laundress_tactic, dowager_tactic;
HeavyAttack wakeman_lob;
Hook wakeman_wilt, dowager_crack;
Effect effect_slop, effect_frost;

/* lower.c: the last two. */
Tactic great_candle_tactic, great_tom_tactic, registrar_tactic, pit_pony_tactic;
HeavyAttack registrar_pounce, pit_pony_charge;
Hook great_candle_catch, great_candle_drip, registrar_hear;
Effect effect_strike_off;

#endif
