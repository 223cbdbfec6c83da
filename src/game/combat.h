/* Damage. The functions that work out a range serve both the forecast and the roll. */
#ifndef GAME_COMBAT_H
#define GAME_COMBAT_H

#include "world.h"

/* An item's, trap's or terrain's own blow, or a monster's ordinary one. */
Blow blow_of(Kind source);
Blow heavy_blow_of(Kind monster);

/* Rolls the blow and takes it off the victim, who may be gone afterwards. */
void hurt(Game *game, Blow blow, Actor *victim);

void heal(Game *game, Actor *actor, int32_t amount);

/* Of the player's weapon, used where the player stands, on a monster that is aware. */
Range weapon_harm(const Game *game);

/* The player attacks a cell, which must be one that view_aim accepts. */
void player_attack(Game *game, Point target);

/* The player hits a monster with something thrown. */
void player_pelt(Game *game, Kind missile, Actor *monster);

void monster_attack(Game *game, Actor *monster);

/* Fills in the damage both ways, and the turns that it would take. */
void combat_forecast(const Game *game, const Actor *monster, Sighting *sighting);

#endif
