/* Works out the ground under the symbols of things, from what is drawn round them. Floor has walls
 * between it and any rock or corridor, which is also how a thing is told from a letter of a title.
 */
#include "plan.h"

static bool is_exposed(const uint8_t *cell, ptrdiff_t width) {
    for (ptrdiff_t row = -width; row <= width; row += width)
        for (ptrdiff_t x = -1; x <= 1; x++)
            if (cell[row + x] == RD_TILE_ROCK || cell[row + x] == RD_TILE_CORRIDOR)
                return true;
    return false;
}

static bool is_thing(uint8_t cell) {
    return cell == CELL_THING || cell == CELL_DOOR_THING;
}

/* Whether a row of symbols begins here that has nothing but solid round it: a word in the rock. */
static bool begins_word(const uint8_t *cell, ptrdiff_t width) {
    if (is_open(cell[-1]))
        return false;
    while (is_thing(*cell) && !is_open(cell[-width]) && !is_open(cell[width]))
        cell++;
    return !is_open(*cell);
}

static uint8_t ground_under(const uint8_t *cell, ptrdiff_t width) {
    if (begins_word(cell, width))
        return CELL_UNKNOWN;
    if (*cell == CELL_DOOR_THING && is_flanked(cell, width))
        return CELL_PASSAGE;
    if (!is_exposed(cell, width))
        return RD_TILE_FLOOR;
    return ways_from(cell, width) == 2 ? CELL_PASSAGE : CELL_UNKNOWN;
}

/* A door has wall on two opposite sides, so a '+' where lines meet at an angle is no door. In a
 * small box, the next cell of a line may be another '+'. */
static bool is_corner(const uint8_t *cell, ptrdiff_t width) {
    const bool across = cell[-1] == CELL_ACROSS || cell[1] == CELL_ACROSS;
    const bool upright = cell[-width] == CELL_UPRIGHT || cell[width] == CELL_UPRIGHT;
    return (across && (upright || cell[-width] == RD_TILE_DOOR || cell[width] == RD_TILE_DOOR)) ||
           (upright && (cell[-1] == RD_TILE_DOOR || cell[1] == RD_TILE_DOOR));
}

bool rd_join_lines(uint8_t *cells, Size size) {
    const int32_t area = size_area(size);
    if (find_in_row(cells, 0, area, CELL_ACROSS) == area &&
        find_in_row(cells, 0, area, CELL_UPRIGHT) == area)
        return false;
    for (int32_t i = 0; (i = find_in_row(cells, i, area, RD_TILE_DOOR)) < area; i++)
        if (is_corner(&cells[i], size.width))
            cells[i] = RD_TILE_WALL;
    for (int32_t i = 0; i < area; i++)
        if (cells[i] == CELL_ACROSS || cells[i] == CELL_UPRIGHT)
            cells[i] = RD_TILE_WALL;
    return true;
}

int32_t rd_find_ground(uint8_t *cells, Size size) {
    const int32_t area = size_area(size);
    for (int32_t i = 0; i < area; i++) {
        if (!is_thing(cells[i]))
            continue;
        cells[i] = ground_under(&cells[i], size.width);
        if (cells[i] == CELL_UNKNOWN)
            return i;
    }
    for (int32_t i = 0; (i = find_in_row(cells, i, area, CELL_PASSAGE)) < area; i++)
        cells[i] =
            is_beside(&cells[i], size.width, RD_TILE_FLOOR) ? RD_TILE_DOOR : RD_TILE_CORRIDOR;
    return RD_NONE;
}
