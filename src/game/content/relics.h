/* The hooks that relics.def names. */
#ifndef GAME_CONTENT_RELICS_H
#define GAME_CONTENT_RELICS_H

#include "game/kind.h"

/* relics/levels.c: what changes a whole level, or its clock. */
Hook map_level, sense_loot, add_keystones, slow_seep, delay_seep_for_kill;

/* relics/steps.c: what comes of walking. */
Hook follow_loop, shut_behind, grant_rush, dodge;

/* relics/fights.c: what comes of blows, kills and the trade. */
Hook stun_beside, stun_room, hurt_on_collision, shock_pool, freeze_in, light_pyre, shed_spores,
    burst_soot;
Hook chain_surprise, recover_missile, refund_trade;

#endif
