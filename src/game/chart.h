/* Geometry on a grid of spots. It serves both the real level and the player's memory of it, so a
 * preview cannot differ from what then happens. */
#ifndef GAME_CHART_H
#define GAME_CHART_H

#include "content.h"

typedef struct {
    Size size;
    const Spot *spots;
} Chart;

static inline Spot chart_spot(Chart chart, Point at) {
    return size_contains(chart.size, at) ? chart.spots[grid_index(chart.size, at)] : (Spot){0};
}

/* Rock, wall, rubble, furniture or a chest. */
static inline bool spot_is_solid(Spot spot) {
    if (!ground_is_walkable(spot.ground))
        return true;
    const Category fixture = spot.fixture ? category_of(spot.fixture) : CATEGORY_NONE;
    return fixture == CATEGORY_FURNITURE || fixture == CATEGORY_CHEST;
}

/* Whether something that slides or flies could pass. */
static inline bool spot_is_open(Spot spot) {
    return !spot_is_solid(spot) && spot.ground != GROUND_DOOR_SHUT;
}

/* Where a step ends, if nobody is in the way. */
Point chart_landing(Chart chart, Point from, Direction direction);

/* Sets the flight's path: a straight line, or if that is blocked and `may_bend`, one with a right
 * angle. Returns false, leaving the straight line, if there is no clear way. */
bool chart_path(Chart chart, Point from, Point to, bool may_bend, Flight *flight);

/* Sets the flight's blast: the cells within the radius that can be reached from the centre, and,
 * if it `conducts`, all the water that touches them. */
void chart_blast(Chart chart, Point centre, int32_t radius, bool conducts, Flight *flight);

#endif
