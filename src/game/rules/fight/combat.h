/* Dealing blows, and dying of them. How much a blow does is for view/damage.h to say. */
#ifndef GAME_RULES_FIGHT_COMBAT_H
#define GAME_RULES_FIGHT_COMBAT_H

#include "game/rules/world.h"
#include "game/view/damage.h"

/* Takes the blow off the victim, who may be gone afterwards. */
void hurt(Game *game, Blow blow, Actor *victim);

/* The same, for whoever is on a cell; and it knocks whatever else is there. */
void hurt_at(Game *game, Blow blow, Point at);

/* As hurt, but told as an event of that type. Returns whether it killed a monster, whose place in
 * the list may be taken again at once. */
bool wound(Game *game, Blow blow, Actor *victim, EventType type);
/* Kills a monster, whatever its health and its resistances. */
void kill_monster(Game *game, Actor *monster, Kind cause);

/* Kills a monster and leaves no body to burst or split, but only what it carried. */
void swallow(Game *game, Actor *monster, Kind cause);

void heal(Game *game, Actor *actor, int32_t amount);

/* Ends an actor's turn. Each status that it had at the start, and still has, does its harm and has
 * a turn less to run; or ends, if the actor has become immune to it. */
void suffer_statuses(Game *game, Actor *actor, Statuses at_start);

#endif
