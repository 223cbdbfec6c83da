#include "ui/palette.h"

typedef struct {
    uint8_t fore, basic, style;
} Shade;

/* Bold yellow vanishes on a light background, and plain blue on a dark one. */
static const Shade STANDARD[HUE_COUNT] = {
    [HUE_WHITE] = {231, BASIC_DEFAULT, STYLE_BOLD},
    [HUE_GREY] = {250, BASIC_DEFAULT, 0},
    [HUE_BROWN] = {179, BASIC_YELLOW, 0},
    [HUE_RED] = {203, BASIC_RED, STYLE_BOLD},
    [HUE_ORANGE] = {208, BASIC_RED, 0},
    [HUE_YELLOW] = {221, BASIC_YELLOW, 0},
    [HUE_GREEN] = {114, BASIC_GREEN, 0},
    [HUE_CYAN] = {80, BASIC_CYAN, 0},
    [HUE_BLUE] = {75, BASIC_BLUE, STYLE_BOLD},
    [HUE_VIOLET] = {141, BASIC_MAGENTA, 0},
    [HUE_PINK] = {218, BASIC_MAGENTA, STYLE_BOLD},
};

/* Where it differs: good and bad lie along blue and orange, not green and red. */
static const Shade COLOUR_BLIND[HUE_COUNT] = {
    [HUE_RED] = {202, BASIC_RED, STYLE_BOLD}, [HUE_ORANGE] = {214, BASIC_RED, 0},
    [HUE_YELLOW] = {228, BASIC_YELLOW, 0},    [HUE_GREEN] = {39, BASIC_CYAN, STYLE_BOLD},
    [HUE_CYAN] = {159, BASIC_CYAN, 0},        [HUE_BLUE] = {69, BASIC_BLUE, STYLE_BOLD},
    [HUE_VIOLET] = {175, BASIC_MAGENTA, 0},
};

/* By Emphasis, and then the block of a shut door. */
typedef uint8_t Ramp[EMPHASIS_COUNT + 1];

static const Ramp RAMPS[HUE_COUNT] = {
    [HUE_WHITE] = {254, 252, 247, 246, 244, 241}, [HUE_GREY] = {251, 250, 247, 245, 243, 241},
    [HUE_BROWN] = {223, 180, 208, 137, 101, 94},  [HUE_RED] = {217, 217, 209, 202, 131, 94},
    [HUE_ORANGE] = {215, 214, 208, 202, 166, 94}, [HUE_YELLOW] = {221, 178, 208, 136, 100, 94},
    [HUE_GREEN] = {120, 113, 71, 102, 65, 241},   [HUE_CYAN] = {87, 80, 37, 33, 30, 26},
    [HUE_BLUE] = {117, 81, 38, 69, 27, 26},       [HUE_VIOLET] = {183, 147, 141, 135, 97, 60},
    [HUE_PINK] = {219, 213, 175, 169, 132, 60},
};

static const Ramp COLOUR_BLIND_RAMPS[HUE_COUNT] = {
    [HUE_GREEN] = {45, 81, 38, 68, 31, 26},
    [HUE_CYAN] = {153, 152, 73, 33, 66, 26},
    [HUE_BLUE] = {189, 147, 141, 69, 62, 26},
    [HUE_VIOLET] = {218, 182, 175, 169, 96, 60},
};

static const uint8_t *ramp_of(Palette palette, Hue hue) {
    const bool differs = palette == PALETTE_COLOUR_BLIND && COLOUR_BLIND_RAMPS[hue][0] != 0;
    return differs ? COLOUR_BLIND_RAMPS[hue] : RAMPS[hue];
}

Ink hue_ink(Palette palette, Hue hue) {
    const bool differs = palette == PALETTE_COLOUR_BLIND && COLOUR_BLIND[hue].fore != 0;
    const Shade shade = differs ? COLOUR_BLIND[hue] : STANDARD[hue];
    return (Ink){shade.fore, CANVAS_BACK, shade.basic, shade.style};
}

Ink tone_ink(Palette palette, Tone tone) {
    static const Hue hues[TONE_COUNT] = {
        [TONE_GOOD] = HUE_GREEN,  [TONE_BAD] = HUE_RED,   [TONE_WARNING] = HUE_YELLOW,
        [TONE_LESSON] = HUE_CYAN, [TONE_ROOM] = HUE_GREY, [TONE_MOMENT] = HUE_CYAN};
    return tone == TONE_PLAIN ? INK_PLAIN : hue_ink(palette, hues[tone]);
}

/* A loose roof is safe to walk under. */
static bool is_hazardous_ground(Kind kind) {
    const KindInfo *info = kind_info(kind);
    return kind == KIND_ICE || info->inflicts.kind || (info->harm > 0 && kind != KIND_LOOSE_ROOF);
}

Emphasis kind_emphasis(Kind kind) {
    const KindInfo *info = kind_info(kind);
    switch (info->category) {
    case CATEGORY_PLAYER:
    case CATEGORY_MONSTER:
        return EMPHASIS_MONSTER;
    case CATEGORY_TRAP:
        return EMPHASIS_HAZARD;
    case CATEGORY_LOCK:
    case CATEGORY_KEYSTONE:
        return EMPHASIS_DOOR;
    case CATEGORY_FURNITURE:
        return info->wager ? EMPHASIS_PRIZE : EMPHASIS_FURNITURE;
    case CATEGORY_TERRAIN:
        return is_hazardous_ground(kind) ? EMPHASIS_HAZARD : EMPHASIS_FURNITURE;
    default:
        return EMPHASIS_PRIZE;
    }
}

Ink emphasis_ink(Palette palette, Hue hue, Emphasis emphasis) {
    static const uint8_t styles[EMPHASIS_COUNT] = {[EMPHASIS_MONSTER] = STYLE_BOLD,
                                                   [EMPHASIS_PRIZE] = STYLE_BOLD,
                                                   [EMPHASIS_FURNITURE] = STYLE_DIM};
    Ink ink = {ramp_of(palette, hue)[emphasis], CANVAS_BACK, hue_ink(palette, hue).basic,
               styles[emphasis]};
    if (ink.style == STYLE_BOLD && ink.basic == BASIC_YELLOW)
        ink.basic = BASIC_DEFAULT;
    else if (ink.style != STYLE_BOLD && ink.basic == BASIC_BLUE)
        ink.basic = BASIC_CYAN;
    return ink;
}

Ink door_block_ink(Palette palette, Hue hue) {
    return (Ink){INK_BLACK, ramp_of(palette, hue)[EMPHASIS_COUNT],
                 emphasis_ink(palette, hue, EMPHASIS_DOOR).basic, STYLE_UNDERLINE};
}

Cell kind_cell(Palette palette, Kind kind) {
    const KindInfo *info = kind_info(kind);
    const Glyph glyph = {info->unicode ? info->unicode : info->ascii, info->ascii};
    return (Cell){glyph, emphasis_ink(palette, info->hue, kind_emphasis(kind))};
}

Ink ink_inverted(Ink ink) {
    return (Ink){.fore = INK_BLACK, .back = ink.fore, .basic = ink.basic, .style = STYLE_REVERSE};
}

Ink theme_ink(Theme theme) {
    const Stone *stone = theme_stone(theme);
    return (Ink){stone->floor[LIGHT_LEVELS - 1], CANVAS_BACK, (uint8_t)stone->basic, 0};
}
