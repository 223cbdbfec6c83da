/* Drawings that many scenes share, each with one row left to fill in. */
#ifndef TESTS_GAME_MAPS_H
#define TESTS_GAME_MAPS_H

#include "support/scene.h"

/* clang-format off */
#define TWO_ROOMS(row) \
    "#######   #######", \
    "#.....#   #.....#", \
    row, \
    "#.....#   #....>#", \
    "#######   #######"

#define HALL(row) \
    "###########", \
    "#.........#", \
    row, \
    "#........>#", \
    "###########"

/* Three rooms on a loop, with a dead end off the last. */
#define LOOP(row) \
    "#######   #######", \
    "#.....#   #.....#", \
    row, \
    "#.....#   #.....#", \
    "###'###   ###'###", \
    "   ,         ,   ", \
    "###'#########'### #####", \
    "#...............',+..>#", \
    "################# #####"
/* clang-format on */

#endif
