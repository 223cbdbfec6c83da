/* Colours for text that is printed on a terminal whose background is not known. */
#include "export/formats.h"

static int32_t channel(uint8_t colour, int32_t shift) {
    return (int32_t)(colour_rgb(colour) >> shift & 0xFF);
}

/* In percent, taking gamma to be 2. Round 21, a colour stands out equally from black and white. */
static int32_t luminance(uint8_t colour) {
    const int32_t red = channel(colour, 16), green = channel(colour, 8), blue = channel(colour, 0);
    return (21 * red * red + 72 * green * green + 7 * blue * blue) / (255 * 255);
}

/* How far apart two colours are in hue and saturation, whatever their brightness. */
static int32_t tint_distance(uint8_t a, uint8_t b) {
    int32_t distance = 0;
    for (int32_t shift = 0; shift <= 16; shift += 8) {
        const int32_t next = (shift + 8) % 24;
        const int32_t gap =
            channel(a, shift) - channel(a, next) - channel(b, shift) + channel(b, next);
        distance += gap * gap;
    }
    return distance;
}

Ink ink_for_any_background(Ink ink, bool has_256) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, DARKEST = 16, LIGHTEST = 28 };
    if (ink.basic == BASIC_DEFAULT)
        return (Ink){.style = ink.style};
    if (!has_256) /* yellow, cyan and bright green vanish on white */
        return ink.basic == BASIC_YELLOW  ? (Ink){0}
               : ink.basic == BASIC_CYAN  ? (Ink){.basic = BASIC_BLUE, .style = STYLE_BOLD}
               : ink.basic == BASIC_GREEN ? (Ink){.basic = BASIC_GREEN}
                                          : (Ink){.basic = ink.basic, .style = ink.style};
    uint8_t best = 0;
    for (uint8_t colour = FIRST_OF_CUBE; colour < (uint8_t)FIRST_GREY; colour++)
        if (luminance(colour) >= DARKEST && luminance(colour) <= LIGHTEST &&
            (!best || tint_distance(colour, ink.fore) < tint_distance(best, ink.fore)))
            best = colour;
    return (Ink){.fore = best, .style = ink.style};
}
