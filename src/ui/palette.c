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

static const Stone STONES[THEME_COUNT] = {
    [THEME_CELLARS] = {{137, 137, 180, 223}, {101, 137, 179, 222}, 95, 220, BASIC_YELLOW},
    [THEME_TOADSTOOLS] = {{65, 71, 107, 150}, {101, 107, 143, 186}, 58, 192, BASIC_GREEN},
    [THEME_ICE_HOUSE] = {{67, 110, 153, 195}, {103, 146, 152, 231}, 60, 231, BASIC_BLUE},
    [THEME_FOUNDRY] = {{100, 136, 178, 220}, {101, 137, 143, 187}, 58, 214, BASIC_YELLOW},
    [THEME_GALLERIES] = {{95, 138, 181, 224}, {102, 138, 145, 188}, 240, 216, BASIC_DEFAULT},
    [THEME_LAUNDRY] = {{30, 37, 80, 159}, {66, 73, 116, 159}, 23, 195, BASIC_CYAN},
    [THEME_WORKS] = {{130, 166, 208, 215}, {95, 131, 173, 216}, 94, 227, BASIC_RED},
    [THEME_REGISTRY] = {{97, 104, 147, 189}, {60, 103, 146, 189}, 60, 225, BASIC_MAGENTA},
    [THEME_PLUMB_ROOM] = {{71, 108, 151, 194}, {65, 108, 144, 187}, 65, 229, BASIC_GREEN},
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

const Stone *theme_stone(Theme theme) {
    return &STONES[theme];
}

Ink theme_ink(Theme theme) {
    return (Ink){STONES[theme].wall[2], CANVAS_BACK, (uint8_t)STONES[theme].basic, 0};
}
