/* The hooks that relics.def names. */
#ifndef GAME_CONTENT_RELICS_H
#define GAME_CONTENT_RELICS_H

#include "game/kind.h"

/* relics/levels.c: what changes a whole level, or its clock. */
Hook map_level, sense_loot, loosen_loops, slow_seep, pay_seep;

/* relics/steps.c: what comes of walking. */
Hook follow_loop, shut_behind, gather_pace, dodge;

/* relics/fights.c: what comes of blows, kills and the trade. */
Hook stun_beside, knell, cannon, arc, freeze_in, light_pyre, shed_spores, burst_soot;
Hook stay_poised, recover_missile, refund_trade;

#endif
