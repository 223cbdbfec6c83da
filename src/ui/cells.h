/* How one cell of the map looks. */
#ifndef UI_CELLS_H
#define UI_CELLS_H

#include "ui/palette.h"

/* Furniture and terrain, which draw less attention than other things. */
bool is_scenery(Kind kind);

Cell lintel_cell(Palette palette, Lintel lintel);

/* A spot on its own, as in a legend: a wall has no neighbours to join. */
Cell spot_cell(Palette palette, Theme theme, Spot spot);

/* The same while nothing hunts the player, when a door's mark has no colour of its own. */
Cell quiet_spot_cell(Palette palette, Theme theme, Spot spot);

/* The same near a fire. */
Cell firelit_cell(Palette palette, Theme theme, Spot spot);

/* Each as it looks standing on the spot. */
Cell player_cell(Palette palette, Spot spot);
Cell monster_cell(Palette palette, const Sighting *monster, Spot spot);

/* Puts something in flight over a cell, keeping the light but not the block of a door or a mark. */
void cell_overlay(Cell *cell, Cell look);

typedef enum { SHADING_SAFE, SHADING_HEARS, SHADING_ROUTE, SHADING_AFFECTED } Shading;

/* Tints a cell, or underlines it where there are few colours. Its glyph stays. */
void cell_shade(Cell *cell, Palette palette, Shading shading);

/* For a key to the map. */
Cell shaded_floor_cell(Palette palette, Shading shading);

#endif
