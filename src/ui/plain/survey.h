/* The player's surroundings as things with names. What is listed and what a typed name means both
 * come from here, so "door 2" or "cask 3" is always the one that was described. */
#ifndef UI_PLAIN_SURVEY_H
#define UI_PLAIN_SURVEY_H

#include "base/memory.h"
#include "game/view.h"
#include "ui/plain.h"

/* Far enough to take in all of a run's level from anywhere on it. */
enum { SURVEY_REACH = 80, MAX_SURROUNDING_DOORS = 32 };

/* The room or corridor that the player is in, as far as it is known. In a doorway, both. */
typedef struct {
    Rect bounds; /* of its ground, without the doors */
    bool partly_seen;
    int32_t door_count;
    Point doors[MAX_SURROUNDING_DOORS]; /* in reading order */
} Surroundings;

Surroundings surroundings_of(const View *view);
bool surroundings_have_door(const Surroundings *place, Point door);

/* Numbers those of its doors that are new. On a new level, or if they run out, it starts from 1. */
void number_doors(DoorNumbers *numbers, int32_t depth, const Surroundings *place);

/* A monster, an item, a fixture or a patch of terrain. */
typedef struct {
    Kind kind;
    Point at;
    int32_t distance;
} KnownThing;

typedef LIST(KnownThing) KnownThings;

/* All that are known: the monsters in the view's order, then the rest, nearest first. */
KnownThings known_things(const View *view);

/* The part of the map within reach of the player. */
Rect survey_area(const View *view, int32_t reach);

#endif
