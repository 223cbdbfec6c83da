/* A wide room with one row left to fill in. */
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

#endif
