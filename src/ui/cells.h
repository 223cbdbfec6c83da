/* How one cell of the map looks. */
#ifndef UI_CELLS_H
#define UI_CELLS_H

#include "ui/palette.h"

/* Furniture and terrain, which draw less attention than other things. */
bool is_scenery(Kind kind);

Cell lintel_cell(Palette palette, Lintel lintel);

/* A spot on its own, as in a legend: a wall has no neighbours to join. */
Cell spot_cell(Palette palette, Theme theme, Spot spot);

/* The line-drawing character that joins a wall to its neighbours. */
uint16_t wall_shape(const View *view, Point at);

/* Each as it looks standing on the spot. */
Cell player_cell(Palette palette, Spot spot);
Cell monster_cell(Palette palette, const Sighting *monster, Spot spot);

/* Puts something in flight over a cell, keeping the light but not the block of a door or a mark. */
void cell_overlay(Cell *cell, Cell look);

#endif
