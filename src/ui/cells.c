#include "ui/cells.h"

enum { REMEMBERED_FLOOR = 239, REMEMBERED_THING = 241, REMEMBERED_DOOR = 237 };
enum { CORRIDOR_FORE = 241, REMEMBERED_CORRIDOR = 238, FIRELIGHT = 166 };

/* The backgrounds that pick things out. */
enum {
    HUNTER_BACK = 160,
    ELITE_HUNTER_BACK = 163,
    MARKED_BACK = 208,
    MONSTER_BACK = 239,
    ELITE_BACK = 90,
    ALLY_BACK = 22,
    BLUE_ALLY_BACK = 24,
    HAZARD_BACK = 52,
    WAGER_BACK = 53,
};

/* What is in sight stands on a slightly paler ground, and paler still near a lamp or a fire. */
static const uint8_t GLOW[LIGHT_LEVELS] = {234, 234, 235, 236};

static const Glyph GROUND_GLYPHS[GROUND_COUNT] = {
    [GROUND_UNKNOWN] = {' ', ' '},   [GROUND_ROCK] = {' ', ' '},    [GROUND_WALL] = {u'═', '#'},
    [GROUND_LAMP] = {u'☼', '#'},     [GROUND_RUBBLE] = {u'∷', ':'}, [GROUND_FLOOR] = {u'·', '.'},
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
    return (Cell){LINTELS[lintel].glyph, emphasis_ink(palette, LINTELS[lintel].hue, EMPHASIS_DOOR)};
}

static Ink remembered_ink(uint8_t fore) {
    return (Ink){.fore = fore, .back = CANVAS_BACK, .style = STYLE_DIM};
}

static Ink stone_ink(const Stone *stone, Spot spot) {
    const bool wall = ground_is_wall(spot.ground), corridor = spot.ground == GROUND_CORRIDOR;
    if (!(spot.flags & SPOT_VISIBLE))
        return remembered_ink(wall       ? stone->remembered_wall
                              : corridor ? REMEMBERED_CORRIDOR
                                         : REMEMBERED_FLOOR);
    if (spot.ground == GROUND_LAMP)
        return (Ink){stone->lamp, CANVAS_BACK, (uint8_t)stone->basic, STYLE_BOLD};
    if (corridor)
        return (Ink){.fore = CORRIDOR_FORE, .back = CANVAS_BACK};
    const Basic basic = wall || spot.light >= LIGHT_LEVELS / 2 ? stone->basic : BASIC_DEFAULT;
    return (Ink){(wall ? stone->wall : stone->floor)[spot.light], CANVAS_BACK, (uint8_t)basic, 0};
}

/* A shut door is a block, or is underlined, and an open one is just its mark. A quiet one has the
 * colour of wood, whatever its mark. */
static Cell door_cell(Palette palette, Spot spot, bool quiet) {
    /* A keystone stands for the loop mark; once its corridor is no loop, it cannot be pulled. */
    const bool keystone = spot_has_keystone(spot);
    const bool fitted = spot.fixture && (!keystone || spot.lintel == LINTEL_LOOP);
    Glyph glyph = fitted ? kind_cell(palette, spot.fixture).glyph : LINTELS[spot.lintel].glyph;
    Hue hue = fitted && !keystone ? kind_info(spot.fixture)->hue
              : quiet             ? HUE_BROWN
                                  : LINTELS[spot.lintel].hue;
    if (spot.flags & SPOT_BOLTED) {
        glyph = (Glyph){'#', 'B'};
        hue = HUE_RED;
    } else if (spot.flags & SPOT_WEDGED) {
        glyph = (Glyph){u'◢', '/'};
    }
    Ink ink = emphasis_ink(palette, hue, EMPHASIS_DOOR);
    if (spot.ground != GROUND_DOOR_SHUT)
        ink.basic = ink.basic == BASIC_YELLOW && quiet ? BASIC_DEFAULT : ink.basic;
    else if (spot.flags & SPOT_VISIBLE)
        ink = door_block_ink(palette, hue);
    else
        ink = (Ink){ink.fore, REMEMBERED_DOOR, ink.basic, STYLE_UNDERLINE};
    return (Cell){glyph, ink};
}

static Ink seep_ink(Palette palette, Spot spot) {
    return spot.flags & SPOT_VISIBLE ? kind_cell(palette, KIND_SEEP).ink
                                     : remembered_ink(kind_info(KIND_SEEP)->faded);
}

static Cell thing_cell(Palette palette, Kind kind, Spot spot) {
    Cell cell = kind_cell(palette, kind);
    const KindInfo *info = kind_info(kind);
    if (is_scenery(kind) && !(spot.flags & SPOT_VISIBLE))
        cell.ink = remembered_ink(info->faded ? info->faded : REMEMBERED_THING);
    else if (kind_emphasis(kind) == EMPHASIS_HAZARD && !info->backdrop && !(spot.flags & SPOT_SEEP))
        cell.ink.back = HAZARD_BACK;
    /* Loose roof keeps its glyph in a flood, but takes the Seep's colour. */
    if ((spot.flags & SPOT_SEEP) && kind == spot.fixture && info->category == CATEGORY_TERRAIN)
        cell.ink = seep_ink(palette, spot);
    /* A wager has its prize on it, and a trap takes the colour of its bait. */
    const bool baited = info->category == CATEGORY_TRAP && spot.item.kind;
    const bool wager = kind_info(spot.fixture)->wager && kind != spot.haze;
    if (baited)
        cell.ink = kind_cell(palette, spot.item.kind).ink;
    if (baited || wager) {
        cell.ink.back = wager ? WAGER_BACK : HAZARD_BACK;
        cell.ink.style |= STYLE_UNDERLINE;
    }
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
        ink.style ^= STYLE_UNDERLINE;
    return ink;
}

static const Ink MARKED_INK = {INK_BLACK, MARKED_BACK, BASIC_YELLOW, STYLE_REVERSE};

/* Out of sight, a lamp would look like a gap in a rough wall. */
static bool is_bare_wall(const Stone *stone, Spot spot) {
    return spot.ground == GROUND_WALL ||
           (spot.ground == GROUND_LAMP && stone->walls == WALLS_ROUGH &&
            !(spot.flags & SPOT_VISIBLE));
}

static Cell ground_cell(Palette palette, Theme theme, Spot spot, bool quiet) {
    const Kind kind = spot_uppermost(spot);
    const Stone *stone = theme_stone(theme);
    Cell cell = {GROUND_GLYPHS[spot.ground], stone_ink(stone, spot)};
    if (spot.flags & SPOT_MARKED)
        return (Cell){{'!', '!'}, MARKED_INK};
    if (kind != KIND_NONE)
        cell = thing_cell(palette, kind, spot);
    else if (ground_is_door(spot.ground))
        cell = door_cell(palette, spot, quiet);
    else if (spot.ground == GROUND_STAIRS)
        cell = kind_cell(palette, KIND_STAIR);
    else if (spot.flags & SPOT_MAPPED)
        cell.glyph = GLYPH_BLANK;
    else if (is_bare_wall(stone, spot) && stone->walls != WALLS_DOUBLE)
        cell.glyph.unicode = stone->walls == WALLS_ROUGH ? u'▒' : u'─';
    if (cell.ink.back == CANVAS_BACK)
        cell.ink = grounded(cell.ink, spot);
    return cell;
}

Cell spot_cell(Palette palette, Theme theme, Spot spot) {
    return ground_cell(palette, theme, spot, false);
}

Cell quiet_spot_cell(Palette palette, Theme theme, Spot spot) {
    return ground_cell(palette, theme, spot, true);
}

Cell firelit_cell(Palette palette, Theme theme, Spot spot) {
    spot.light = LIGHT_LEVELS - 1;
    Cell cell = spot_cell(palette, theme, spot);
    const Kind kind = spot_uppermost(spot);
    const bool is_dull = kind ? kind_emphasis(kind) == EMPHASIS_FURNITURE && !tint(spot)
                              : spot.ground == GROUND_FLOOR || spot.ground == GROUND_WALL;
    if (is_dull && !(spot.flags & SPOT_MARKED)) {
        cell.ink.fore = FIRELIGHT;
        cell.ink.basic = BASIC_YELLOW;
    }
    return cell;
}

Cell player_cell(Palette palette, Spot spot) {
    Ink ink = {INK_BLACK, INK_WHITE, BASIC_DEFAULT, STYLE_REVERSE | STYLE_BOLD};
    if (spot.flags & SPOT_MARKED) {
        ink.fore = HUNTER_BACK;
        ink.style |= STYLE_UNDERLINE;
    }
    return (Cell){kind_cell(palette, KIND_PLAYER).glyph, ink};
}

Cell monster_cell(Palette palette, const Sighting *monster, Spot spot) {
    Cell cell = kind_cell(palette, monster->kind);
    const bool ally = sighting_has(monster, TAG_ALLY);
    if (monster->sensed)
        return (Cell){cell.glyph, INK_QUIET};
    if (monster->mood == MOOD_HUNTING && !ally)
        cell.ink = (Ink){INK_WHITE, monster->elite ? ELITE_HUNTER_BACK : HUNTER_BACK, BASIC_RED,
                         STYLE_REVERSE};
    else if (spot.flags & SPOT_MARKED)
        cell.ink = MARKED_INK;
    else if (ally)
        cell.ink.back = palette == PALETTE_COLOUR_BLIND ? BLUE_ALLY_BACK : ALLY_BACK;
    else
        cell.ink.back = monster->elite ? ELITE_BACK : MONSTER_BACK;
    if (monster->elite || ally)
        cell.ink.style |= STYLE_UNDERLINE;
    return cell;
}

static bool is_block(Ink ink) {
    return (ink.style & STYLE_REVERSE) || ink.fore == INK_BLACK;
}

void cell_overlay(Cell *cell, Cell look) {
    if (!is_block(cell->ink))
        look.ink.back = cell->ink.back;
    *cell = look;
}

void cell_shade(Cell *cell, Palette palette, Shading shading) {
    static const Ink inks[] = {
        [SHADING_SAFE] = {157, 28, BASIC_GREEN, 0},
        [SHADING_HEARS] = {143, 237, BASIC_YELLOW, 0},
        [SHADING_ROUTE] = {117, 24, BASIC_CYAN, 0},
        [SHADING_AFFECTED] = {181, 95, BASIC_MAGENTA, 0},
    };
    const bool needs_blue = palette == PALETTE_COLOUR_BLIND && shading == SHADING_SAFE;
    const Ink ink = inks[needs_blue ? SHADING_ROUTE : shading];
    if (cell->ink.style & STYLE_REVERSE)
        return;
    /* A prize or a hazard keeps its own colour. */
    if (!(cell->ink.style & STYLE_BOLD) && cell->ink.back != HAZARD_BACK)
        cell->ink = ink;
    cell->ink.back = ink.back;
    cell->ink.style |= STYLE_UNDERLINE;
}

Cell shaded_floor_cell(Palette palette, Shading shading) {
    Cell cell = {GROUND_GLYPHS[GROUND_FLOOR], INK_PLAIN};
    cell_shade(&cell, palette, shading);
    return cell;
}
