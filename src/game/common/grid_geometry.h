/* Geometry on a grid of spots. It serves both the real level and the player's memory of it, so a
 * preview cannot differ from what then happens. */
#ifndef GAME_COMMON_GRID_GEOMETRY_H
#define GAME_COMMON_GRID_GEOMETRY_H

#include "game/view.h"

/* Where a step ends, if nobody is in the way. */
Point grid_landing(const SpotGrid *grid, Point from, Direction direction);

/* Sets the flight's path: a straight line, or if that is blocked and `may_bend`, one with a right
 * angle. Returns false, leaving the straight line, if there is no clear way. */
bool grid_path(const SpotGrid *grid, Point from, Point to, bool may_bend, Flight *flight);

/* Sets the flight's blast to the cells within the radius that can be reached from the centre, which
 * comes first; and, if it `conducts`, all the water that touches them. */
void grid_spread(const SpotGrid *grid, Point centre, int32_t radius, bool conducts, Flight *flight);

/* The same, over only the ground that passes a test. */
void grid_spread_over(const SpotGrid *grid, Point centre, int32_t radius, bool conducts,
                      bool (*carries)(Ground), Flight *flight);

bool grid_has(const SpotGrid *grid, Rect area, SpotTest *test);

/* Sets the flight's blast to the cells that a kind acts on when it goes off there. */
void grid_blast(const SpotGrid *grid, Kind kind, Point centre, Flight *flight);

#endif
