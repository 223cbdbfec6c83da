/* Gaining and losing statuses. Their harm is dealt in combat.c. */
#ifndef GAME_RULES_FIGHT_STATUS_H
#define GAME_RULES_FIGHT_STATUS_H

#include "game/rules/world.h"

/* Gives the victim a status, unless it is immune or has it for longer already. */
void afflict(Game *game, Kind source, Actor *victim, Affliction affliction);

/* Ends every status that has the tag. */
void cure(Actor *actor, Tag tag);

#endif
