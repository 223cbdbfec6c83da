#include "export/formats.h"

#include <stdlib.h>
#include <string.h>

enum { LEGEND_WIDTH = 80 };

static const Ink NO_INK = {0};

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
