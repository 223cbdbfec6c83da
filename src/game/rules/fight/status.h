/* Gaining and losing statuses. Their harm is dealt in combat.c. */
#ifndef GAME_RULES_FIGHT_STATUS_H
#define GAME_RULES_FIGHT_STATUS_H

#include "game/rules/world.h"

/* Gives the victim a status, unless it is immune or has it for longer already. */
void afflict(Game *game, Kind source, Actor *victim, Affliction affliction);

/* Call before a relic stops a monster, or the player's trade or item stops a warden. It is braced
 * from its next turn on, so that it cannot be kept from ever acting. Returns whether it resists. */
bool shrugs_off(Game *game, Actor *monster);

/* Ends every status that has the tag. */
void cure(Actor *actor, Tag tag);

#endif
