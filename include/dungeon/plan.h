/* Rooms that a user drew: a text file in which '.' is floor, and '#' and space are solid. */
#ifndef DUNGEON_PLAN_H
#define DUNGEON_PLAN_H

#include "base/failure.h"
#include "dungeon/options.h"

#include <stdio.h>

/* The plan is cropped to its floor and given this much rock on every side. */
enum { PLAN_MARGIN = 4, PLAN_MAX_SIDE = MAP_MAX_SIDE - 2 * PLAN_MARGIN };

/* Reads to the end of the file, or to the first fault, and then returns NULL. `name` is what
 * messages call the file. A folder, a binary file or an endless stream is refused at once. */
Plan *plan_read(FILE *file, const char *name, Failure *failure);

/* The size of the levels made from it, margins included. */
Size plan_size(const Plan *plan);

/* NULL is allowed. */
void plan_free(Plan *plan);

#endif
