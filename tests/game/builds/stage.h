/* Scenes that are played with and without a relic or trait. */
#ifndef TESTS_GAME_BUILDS_STAGE_H
#define TESTS_GAME_BUILDS_STAGE_H

#include "game/maps.h"

enum { MAX_PARTS = 4 };

/* Draws a scene, calls stage_equip, plays, and says whether the thing hoped for came about. */
typedef bool Trial(void);

/* The trial must succeed with all the parts, and fail without any one. */
void check_parts_matter(Trial *trial, const Kind parts[MAX_PARTS]);

/* Lights the scene, and hands over the parts under trial. Blows with the trowel do 6. */
Game *stage_equip(Game *game);

/* A plain brawler that is hunting the player, or asleep. */
Actor *stage_foe(int32_t x, int32_t y, int32_t health);
Actor *stage_sleeper(int32_t x, int32_t y, int32_t health);

void stage_cover(Kind cover, int32_t x, int32_t y);

/* Floods the player's room. */
void stage_seep(void);

bool is_dead(const Actor *monster);
bool is_under(const Actor *monster, Kind status);

#endif
