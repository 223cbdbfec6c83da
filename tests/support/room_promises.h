/* The part of promises.h that needs no survey of the grid. */
#ifndef TESTS_SUPPORT_ROOM_PROMISES_H
#define TESTS_SUPPORT_ROOM_PROMISES_H

#include "raydelve/dungeon.h"

#define REQUIRE(condition, fault)                                                                  \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return fault;                                                                          \
    } while (0)

/* The level's size, loops and rooms must be as asked. */
const char *options_fault(const RdLevel *level, const RdOptions *options);

/* A door that is part of a prefab's room must stand alone in a wall, with nothing on it. */
const char *inner_door_fault(const RdLevel *level, RdPoint at);

#endif
