#include "export/formats.h"

#include <stdlib.h>
#include <string.h>

enum { LEGEND_WIDTH = 80 };

static const Ink NO_INK = {0};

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

static void change_ink(FILE *out, Ink from, Ink to) {
    if (from.fore != to.fore || from.basic != to.basic || from.style != to.style)
        fprintf(out, to.fore ? "\033[%s;38;5;%dm" : "\033[%sm", ink_rendition(to).text, to.fore);
}

static Cell cell_at(const RdLevel *level, const KindId *kinds, const TextInks *inks, Point at) {
    if (point_equal(at, level->exit))
        return (Cell){GLYPH_PLAIN(EXIT_CHARACTER), inks->stairs};
    if (point_equal(at, level->start))
        return (Cell){GLYPH_PLAIN(START_CHARACTER), inks->stairs};
    const Kind kind = (Kind)kinds[grid_index(level->size, at)];
    const RdTile tile = rd_tile_at(level, at);
    return kind ? (Cell){GLYPH_PLAIN(kind_info(kind)->ascii), inks->hues[kind_info(kind)->hue]}
                : (Cell){GLYPH_PLAIN(TILE_CHARACTERS[tile]), inks->tiles[tile]};
}

static void write_grid(FILE *out, const ExportedLevel *exported, const TextInks *inks) {
    const RdLevel *level = exported->level;
    KindId *kinds = exported_level_top_kinds(exported);
    for (int32_t y = 0; y < level->size.height; y++) {
        Ink ink = NO_INK;
        for (int32_t x = 0; x < level->size.width; x++) {
            const Cell cell = cell_at(level, kinds, inks, (Point){x, y});
            change_ink(out, ink, cell.ink);
            fputc(cell.glyph.ascii, out);
            ink = cell.ink;
        }
        change_ink(out, ink, NO_INK);
        fputc('\n', out);
    }
    free(kinds);
}

/* Returns the column after the entry. */
static int32_t write_entry(FILE *out, int32_t column, int glyph, Ink ink, const char *name) {
    const int32_t width = (int32_t)(strlen("  x ") + strlen(name));
    const bool wraps = column + width > LEGEND_WIDTH;
    fputs(wraps ? "\n" : column > 0 ? "  " : "", out);
    change_ink(out, NO_INK, ink);
    fputc(glyph, out);
    change_ink(out, ink, NO_INK);
    fprintf(out, " %s", name);
    return wraps ? width : column + width;
}

static void write_legend(FILE *out, const ExportedLevel *exported, const TextInks *inks) {
    bool shown[KIND_COUNT] = {false};
    for (int32_t i = 0; i < exported->things.count; i++)
        shown[exported->things.items[i].kind] |= !exported->things.items[i].inside;
    int32_t column = write_entry(out, 0, START_CHARACTER, inks->stairs, "start");
    column = write_entry(out, column, EXIT_CHARACTER, inks->stairs, "stairs");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const KindInfo *info = kind_info(kind);
        if (shown[kind] && info->category != CATEGORY_STAIR)
            column = write_entry(out, column, info->ascii, inks->hues[info->hue], info->name);
    }
    fputc('\n', out);
}

void export_text(FILE *out, const ExportedLevel *exported) {
    write_grid(out, exported, &(TextInks){0});
}

void export_text_with_legend(FILE *out, const ExportedLevel *exported, const TextInks *inks) {
    const RdLevel *level = exported->level;
    const Kind condition = exported->id.condition;
    fprintf(out, "%s%s%s (%s, %s)\n", exported_level_title(exported).text, condition ? ", " : "",
            condition ? kind_info(condition)->name : "", RD_LAYOUT_NAMES[level->layout],
            RD_CONNECTOR_NAMES[level->connector]);
    write_grid(out, exported, inks);
    write_legend(out, exported, inks);
}
