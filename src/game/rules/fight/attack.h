/* Ordinary attacks: whom each hits, and the hooks that follow. */
#ifndef GAME_RULES_FIGHT_ATTACK_H
#define GAME_RULES_FIGHT_ATTACK_H

#include "game/rules/world.h"

/* The player attacks a cell, which must be one that view_aim accepts. */
void player_attack(Game *game, Point target);

/* The player hits a monster with something thrown. */
void player_pelt(Game *game, Item missile, Actor *monster);

void monster_attack(Game *game, Actor *monster);

#endif
