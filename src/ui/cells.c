#include "ui/cells.h"

#include "base/lines.h"

enum { REMEMBERED_FLOOR = 239, REMEMBERED_THING = 242, REMEMBERED_DOOR = 238 };
enum { HUNTER_BACK = 52 };

/* What is in sight stands on a slightly paler ground, and paler still near a lamp. */
static const uint8_t GLOW[LIGHT_LEVELS] = {234, 235, 236, 237};

static const Glyph GROUND_GLYPHS[GROUND_COUNT] = {
    [GROUND_UNKNOWN] = {' ', ' '},   [GROUND_ROCK] = {' ', ' '},    [GROUND_WALL] = {u'═', '#'},
    [GROUND_LAMP] = {u'☼', '#'},     [GROUND_RUBBLE] = {u'▓', ':'}, [GROUND_FLOOR] = {u'·', '.'},
    [GROUND_CORRIDOR] = {u'░', ','}, [GROUND_STAIRS] = {'>', '>'},
};

static const struct {
    Glyph glyph;
    Hue hue;
} LINTELS[LINTEL_COUNT] = {
    [LINTEL_NONE] = {{'+', '+'}, HUE_BROWN},
    [LINTEL_LOOP] = {{u'∞', '8'}, HUE_CYAN},
    [LINTEL_DEAD_END] = {{u'×', 'x'}, HUE_GREY},
    [LINTEL_WAY_ON] = {{'+', '+'}, HUE_YELLOW},
};

bool is_scenery(Kind kind) {
    const Category category = kind_info(kind)->category;
    return (category == CATEGORY_FURNITURE && !kind_info(kind)->wager) ||
           category == CATEGORY_TERRAIN;
}

Cell lintel_cell(Palette palette, Lintel lintel) {
    return (Cell){LINTELS[lintel].glyph, hue_ink(palette, LINTELS[lintel].hue)};
}

static bool is_wall(Ground ground) {
    return ground == GROUND_WALL || ground == GROUND_LAMP;
}

static Ink remembered_ink(uint8_t fore) {
    return (Ink){.fore = fore, .back = CANVAS_BACK, .style = STYLE_DIM};
}

static Ink stone_ink(const Stone *stone, Spot spot) {
    const bool wall = !ground_is_walkable(spot.ground);
    if (!(spot.flags & SPOT_VISIBLE))
        return remembered_ink(wall ? stone->remembered_wall : REMEMBERED_FLOOR);
    if (spot.ground == GROUND_LAMP)
        return (Ink){stone->lamp, CANVAS_BACK, (uint8_t)stone->basic, STYLE_BOLD};
    const Basic basic = wall || spot.light >= LIGHT_LEVELS / 2 ? stone->basic : BASIC_DEFAULT;
    return (Ink){(wall ? stone->wall : stone->floor)[spot.light], CANVAS_BACK, (uint8_t)basic, 0};
}

/* A shut door is a solid block, and an open one just its mark. Out of sight, the mark keeps its
 * colour, since it stays true and is what routes are planned by. */
static Cell door_cell(Palette palette, Spot spot) {
    /* A keystone stands for the loop mark; once its corridor is no loop, it cannot be pulled. */
    const bool fitted = spot.fixture && (!spot_has_keystone(spot) || spot.lintel == LINTEL_LOOP);
    Cell cell = fitted ? kind_cell(palette, spot.fixture) : lintel_cell(palette, spot.lintel);
    if (spot_has_keystone(spot)) /* of eight colours, red is kept for danger */
        cell.ink.basic = lintel_cell(palette, spot.lintel).ink.basic;
    if (spot.flags & SPOT_BOLTED)
        cell = (Cell){{'#', 'B'}, hue_ink(palette, HUE_RED)};
    else if (spot.flags & SPOT_WEDGED)
        cell.glyph = (Glyph){u'◢', '/'};
    if (spot.ground != GROUND_DOOR_SHUT)
        return cell;
    const uint8_t mark = cell.ink.fore;
    cell.ink = ink_inverted(cell.ink);
    if (!(spot.flags & SPOT_VISIBLE))
        cell.ink = (Ink){mark, REMEMBERED_DOOR, cell.ink.basic, STYLE_REVERSE | STYLE_DIM};
    return cell;
}

static Cell thing_cell(Palette palette, Kind kind, Spot spot) {
    Cell cell = kind_cell(palette, kind);
    if (is_scenery(kind) && !(spot.flags & SPOT_VISIBLE))
        cell.ink =
            remembered_ink(kind_info(kind)->faded ? kind_info(kind)->faded : REMEMBERED_THING);
    /* A wager is a block, with its prize on it. */
    if (kind_info(spot.fixture)->wager && kind != spot.haze)
        cell.ink = ink_inverted(cell.ink);
    /* A trap with bait on it is a block of the bait's colour. */
    if (category_of(kind) == CATEGORY_TRAP && spot.item.kind)
        cell.ink = ink_inverted(kind_cell(palette, spot.item.kind).ink);
    return cell;
}

/* The colour of whatever fills the cell, such as water or fire; 0 if nothing does. */
static uint8_t tint(Spot spot) {
    if (spot.flags & SPOT_SEEP)
        return kind_info(KIND_SEEP)->backdrop;
    return kind_info(kind_info(spot.haze)->backdrop ? spot.haze : spot.cover)->backdrop;
}

static uint8_t backdrop(Spot spot) {
    if (!(spot.flags & SPOT_SEEP) &&
        (!(spot.flags & SPOT_VISIBLE) || !ground_is_walkable(spot.ground)))
        return CANVAS_BACK;
    return tint(spot) ? tint(spot) : GLOW[spot.light];
}

static Ink grounded(Ink ink, Spot spot) {
    ink.back = backdrop(spot);
    if (spot.flags & SPOT_SEEP)
        ink.style |= STYLE_UNDERLINE;
    return ink;
}

static Ink marked_ink(Palette palette) {
    return ink_inverted(hue_ink(palette, HUE_RED));
}

Cell spot_cell(Palette palette, Theme theme, Spot spot) {
    const Kind kind = spot_uppermost(spot);
    Cell cell = {GROUND_GLYPHS[spot.ground], stone_ink(theme_stone(theme), spot)};
    if (kind != KIND_NONE)
        cell = thing_cell(palette, kind, spot);
    else if (ground_is_door(spot.ground))
        cell = door_cell(palette, spot);
    else if (spot.ground == GROUND_STAIRS)
        cell.ink = INK_STRONG;
    else if (spot.flags & SPOT_MAPPED)
        cell.glyph = GLYPH_BLANK;
    if (spot.flags & SPOT_MARKED)
        return (Cell){{'!', '!'}, marked_ink(palette)};
    if (cell.ink.back == CANVAS_BACK)
        cell.ink = grounded(cell.ink, spot);
    return cell;
}

static Ground ground_at(const View *view, Point at) {
    return view_spot(view, at).ground;
}

static bool is_open(const View *view, Point at) {
    const Ground ground = ground_at(view, at);
    return ground >= GROUND_RUBBLE && !ground_is_door(ground);
}

/* Two pieces of wall join only along the edge of open ground, or else walls that stand back to back
 * would be drawn as a ladder. */
static bool runs_along_opening(const View *view, Point a, Point b, Direction direction) {
    const Direction side = direction == NORTH || direction == SOUTH ? EAST : NORTH;
    const Direction other = direction_opposite(side);
    return is_open(view, point_step(a, side)) || is_open(view, point_step(a, other)) ||
           is_open(view, point_step(b, side)) || is_open(view, point_step(b, other));
}

uint16_t wall_shape(const View *view, Point at) {
    unsigned touching = 0;
    unsigned joined = 0;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        const Point next = point_step(at, direction);
        const Ground ground = ground_at(view, next);
        if (!is_wall(ground) && !ground_is_door(ground))
            continue;
        touching |= 1U << direction;
        if (runs_along_opening(view, at, next, direction))
            joined |= 1U << direction;
    }
    if (!touching && (is_open(view, point_step(at, EAST)) || is_open(view, point_step(at, WEST))))
        touching = ARM_NORTH;
    return line_glyph(LINE_DOUBLE, joined ? joined : touching).unicode;
}

/* Creatures stand in a gap in the light, which picks them out from the furniture. It also leaves
 * the player, who moves on every step, in the plain ink that a terminal draws most cheaply. */
static Cell standing(Palette palette, Cell cell, Spot spot) {
    if (spot.flags & SPOT_MARKED)
        cell.ink = marked_ink(palette);
    else if (tint(spot))
        cell.ink = grounded(cell.ink, spot);
    return cell;
}

Cell player_cell(Palette palette, Spot spot) {
    Cell cell = {kind_cell(palette, KIND_PLAYER).glyph, INK_PLAIN};
    cell.ink.style = STYLE_BOLD;
    return standing(palette, cell, spot);
}

Cell monster_cell(Palette palette, const Sighting *monster, Spot spot) {
    Cell cell = kind_cell(palette, monster->kind);
    if (monster->sensed)
        return (Cell){cell.glyph, INK_QUIET};
    if (cell.ink.basic != BASIC_YELLOW)
        cell.ink.style = STYLE_BOLD;
    cell = standing(palette, cell, spot);
    if (monster->mood == MOOD_HUNTING && !(spot.flags & SPOT_MARKED))
        cell.ink.back = HUNTER_BACK;
    /* An elite is underlined; in the Seep, where all else is, it alone is not. */
    if (monster->elite)
        cell.ink.style ^= STYLE_UNDERLINE;
    return cell;
}

void cell_overlay(Cell *cell, Cell look) {
    if (!(cell->ink.style & STYLE_REVERSE))
        look.ink.back = cell->ink.back;
    *cell = look;
}
