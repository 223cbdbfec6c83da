/* Checks the generator's promises on a finished level, with code that shares nothing with it.
 * The functions return NULL if all is well, or else the first promise that is broken. */
#ifndef TESTS_SUPPORT_PROMISES_H
#define TESTS_SUPPORT_PROMISES_H

#include "raydelve/dungeon.h"

/* Reads nothing of the level but its size, tiles, start and exit, and which rooms are prefabs. */
const char *grid_fault(const RdLevel *level);

/* The same; then that the level's lists tell the truth about the grid, and the options are met. */
const char *level_fault(const RdLevel *level, const RdOptions *options);

/* As level_fault, for a plan that may draw its own stairs and loops. */
const char *drawn_level_fault(const RdLevel *level);

#endif
