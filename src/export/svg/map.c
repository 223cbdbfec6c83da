/* The sheet: a title, the map, its key and the command that made it. */
#include "map.h"

#include "export/escape.h"
#include "export/formats.h"
#include "game/rule_text.h"
#include "page.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DETAILED_CELLS = 250 * 250, MASTERS_COLUMN = 235, PLAYERS_COLUMN = 140 };

/* The cells that have something on them, with the rock that is hatched. */
static Rect used_cells(const RdLevel *level) {
    Rect box = level->rooms[0].box;
    for (int32_t room = 1; room < level->room_count; room++)
        box = rect_bounding(box, level->rooms[room].box);
    for (int32_t i = 0; i < level->path_count; i++)
        box = rect_including(box, level->paths[i]);
    return rect_grown(box, 1);
}

/* A line that is too long for the page is set smaller. */
static void write_line(FILE *out, const PageLayout *page, int32_t y, int32_t size,
                       const char *attributes, const char *text) {
    const double largest = (page->size.width - 2 * PAGE_MARGIN) / .61 / (double)strlen(text);
    fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%.2f\" %s>", PAGE_MARGIN, y,
            largest < size ? largest : size, attributes);
    escape_xml(out, text);
    fputs("</text>\n", out);
}

static void write_captions(const SvgMap *map, const PageLayout *page) {
    const ExportedLevel *exported = map->exported;
    const LevelId id = exported->id;
    char seed[SEED_TEXT_SIZE], line[SEED_TEXT_SIZE + 256];
    const int used =
        snprintf(line, sizeof line, "Seed %s, depth %d%s", seed_text(&exported->seed, seed),
                 id.depth, side_suffix(id.depth, id.side));
    if (id.condition && !exported->for_players && !exported->bare)
        snprintf(line + used, sizeof line - (size_t)used, " \u00b7 %s: %s",
                 kind_info(id.condition)->name, rule_text(id.condition, id.depth).text);
    write_line(map->out, page, PAGE_MARGIN + 22, 30, "font-weight=\"bold\"", theme_name(id.theme));
    write_line(map->out, page, PAGE_MARGIN + 42, 13, "font-style=\"italic\"", line);
    if (exported->command)
        write_line(map->out, page, page->size.height - PAGE_MARGIN + 4, 10,
                   "id=\"command\" xml:space=\"preserve\" fill=\"#5c554c\" "
                   "font-family=\"Menlo,Consolas,DejaVu Sans Mono,monospace\"",
                   exported->command);
}

static void write_frame(FILE *out, Size size) {
    enum { OUTER = PAGE_MARGIN - 18, INNER = OUTER + 4 };
    fprintf(out,
            "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n<g fill=\"none\" stroke=\"" INK "\">"
            "<path stroke-width=\"2\" d=\"M%d %dH%dV%dH%dz\"/><path stroke-width=\".6\" d=\"M%d "
            "%dH%dV%dH%dz\"/></g>\n",
            size.width, size.height, OUTER, OUTER, size.width - OUTER, size.height - OUTER, OUTER,
            INNER, INNER, size.width - INNER, size.height - INNER, INNER);
}

/* The document's units are the map's, and the page is scaled to lie round it. */
static void write_page(const SvgMap *map) {
    FILE *out = map->out;
    const Rect cells = used_cells(map->level);
    KeyEntries entries = key_entries_new(map);
    const PageLayout page =
        page_choose((Size){cells.width, cells.height}, &entries,
                    map->exported->for_players ? PLAYERS_COLUMN : MASTERS_COLUMN);
    const double scale = (double)SQUARE / page.square;
    const double left =
        (cells.x + cells.width / 2.) * (double)SQUARE - (page.map.x + page.map.width / 2.) * scale;
    const double top = (cells.y + cells.height / 2.) * (double)SQUARE -
                       (page.map.y + page.map.height / 2.) * scale;
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "version=\"1.1\" width=\"%dmm\" height=\"%dmm\" viewBox=\"%.1f %.1f %.1f %.1f\" fill=\"" INK
        "\" font-family=\"Georgia,Palatino,P052,Liberation Serif,serif\">\n<title>",
        page.millimetres.width, page.millimetres.height, left, top, page.size.width * scale,
        page.size.height * scale);
    escape_xml(out, exported_level_title(map->exported).text);
    fputs("</title>\n", out);
    Point exits[SIDES];
    symbols_define(out, &map->symbols, exported_level_exits(map->exported, exits) > 1);
    fprintf(out, "<g id=\"page\" transform=\"translate(%.1f %.1f) scale(%.4f)\">\n", left, top,
            scale);
    write_frame(out, page.size);
    write_captions(map, &page);
    key_write(out, &entries, page.key, page.columns);
    fputs("</g>\n", out);
    key_entries_free(&entries);
}

void export_svg(FILE *out, const ExportedLevel *exported) {
    SvgMap map = {.out = out,
                  .exported = exported,
                  .level = exported->level,
                  .notes = room_notes_new(exported),
                  .detailed = size_area(exported->level->size) <= MOST_DETAILED_CELLS};
    symbols_choose(&map.symbols, &exported->things);
    svg_find_doors(&map);
    write_page(&map);
    svg_write_ground(&map);
    svg_write_things(&map);
    fputs("</svg>\n", out);
    free(map.doors.items);
    room_notes_free(&map.notes);
}
