/* A wide room with one row left to fill in, and a hunter to put in it. */
#ifndef TESTS_GAME_THEMES_OPEN_FLOOR_H
#define TESTS_GAME_THEMES_OPEN_FLOOR_H

#include "game/rules/world.h"
#include "support/scene.h"

/* clang-format off */
#define FLOOR(row) \
    "#############", \
    "#...........#", \
    "#...........#", \
    row, \
    "#...........#", \
    "#..........>#", \
    "#############"
/* clang-format on */

static inline Actor *hunter(Game *game, Kind kind, int32_t x, int32_t y) {
    Actor *monster = monster_add(game, kind, (Point){x, y}, MOOD_ASLEEP);
    scene_set_health(60, 60);
    scene_rouse();
    return monster;
}

#endif
