/* Noise, and how monsters come to notice the player. */
#ifndef GAME_RULES_NOISE_H
#define GAME_RULES_NOISE_H

#include "game/rules/world.h"

/* A hunter gives up PATIENCE turns after it last saw the player. For the first SCENT of them, it
 * still knows where the player is. */
enum { PATIENCE = 30, SCENT = 3 };

/* How far the player's footsteps are heard, and how many a sleeper hears before it wakes. */
int32_t tread(const Game *game);
int32_t quiet_steps(const Game *game);

/* A noise fills its room. Each corridor takes one off its loudness, and each shut door one more.
 * Monsters wherever some is left come to look. */
void make_noise(Game *game, Point at, int32_t loudness);

/* The same, but those who hear it forget the player for a while. */
void make_decoy(Game *game, Point at, int32_t loudness);

/* Sets a monster hunting, towards a cell. One that was unaware loses its next turn. */
void alert(Game *game, Actor *monster, Point towards);

/* A shout: all in the room who take notice of it hunt the player. */
void alert_room(Game *game, int32_t room);

/* Adds a hunter, which loses its first turn so that it is seen before it strikes. Returns NULL if
 * `at` is NOWHERE, or the level has no place for more. */
Actor *hunter_add(Game *game, Kind kind, Point at, Point towards);
/* Lets a monster use its eyes, and its ears on the player's footsteps. */
void keep_watch(Game *game, Actor *monster);

bool sees_player(const Game *game, const Actor *monster);

void lose_trail(Game *game, Actor *monster);

#endif
