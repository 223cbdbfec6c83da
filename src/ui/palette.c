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

Ink hue_ink(Palette palette, Hue hue) {
    const bool differs = palette == PALETTE_COLOUR_BLIND && COLOUR_BLIND[hue].fore != 0;
    const Shade shade = differs ? COLOUR_BLIND[hue] : STANDARD[hue];
    return (Ink){shade.fore, CANVAS_BACK, shade.basic, shade.style};
}

Ink tone_ink(Palette palette, Tone tone) {
    static const Hue hues[TONE_COUNT] = {[TONE_GOOD] = HUE_GREEN,
                                         [TONE_BAD] = HUE_RED,
                                         [TONE_WARNING] = HUE_YELLOW,
                                         [TONE_LESSON] = HUE_CYAN};
    return tone == TONE_PLAIN ? INK_PLAIN : hue_ink(palette, hues[tone]);
}

Cell kind_cell(Palette palette, Kind kind) {
    const KindInfo *info = kind_info(kind);
    const Glyph glyph = {info->unicode ? info->unicode : info->ascii, info->ascii};
    return (Cell){glyph, hue_ink(palette, info->hue)};
}

Ink ink_inverted(Ink ink) {
    return (Ink){.fore = 16, .back = ink.fore, .basic = ink.basic, .style = STYLE_REVERSE};
}

Ink theme_ink(Theme theme) {
    const Stone *stone = theme_stone(theme);
    return (Ink){stone->wall[2], CANVAS_BACK, (uint8_t)stone->basic, 0};
}
