/* Drawings that many scenes share, each with a row or two left to fill in. */
#ifndef TESTS_GAME_MAPS_H
#define TESTS_GAME_MAPS_H

#include "support/scene.h"

/* clang-format off */
#define TWO_ROOMS(left, right) \
    "#######   #######", \
    "#.....#   #.....#", \
    "#" left "',,,'" right "#", \
    "#.....#   #....>#", \
    "#######   #######"

#define HALL(row) \
    "###########", \
    "#.........#", \
    "#" row "#", \
    "#........>#", \
    "###########"

/* Three rooms on a loop, with a dead end off the last. */
#define LOOP(left, right, below) \
    "#######   #######", \
    "#.....#   #.....#", \
    "#" left "A,,,A" right "#", \
    "#.....#   #.....#", \
    "###'###   ###'###", \
    "   ,         ,   ", \
    "###'#########'### #####", \
    "#" below "',+..>#", \
    "################# #####"
/* clang-format on */

#endif
