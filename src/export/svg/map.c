#include "map.h"

#include "export/escape.h"
#include "export/formats.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 30, HEADING = 50, HEADING_SIZE = 24, NARROWEST_PAGE = 540 };

/* A larger picture asks to be shown scaled down, as viewers cannot hold more pixels. */
enum { MAX_PIXELS = 4000 };

static void place(FILE *out, const char *id, Point cell) {
    fprintf(out, "<use href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", id, cell.x * SQUARE + HALF_SQUARE,
            cell.y * SQUARE + HALF_SQUARE);
}

static void place_door(FILE *out, const RdLevel *level, Point at) {
    place(out, rd_tile_at(level, point_step(at, EAST)) == RD_TILE_WALL ? "door-across" : "door",
          at);
}

static void write_doors(FILE *out, const RdLevel *level) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        place_door(out, level, path[0]);
        if (corridor->length > 1)
            place_door(out, level, path[corridor->length - 1]);
    }
}

/* Small, and in a corner, so that the trap under it shows too. */
static void place_bait(FILE *out, Kind bait, Point cell) {
    fprintf(out, "<use href=\"#%s\" transform=\"translate(%d %d) scale(.6)\"/>\n",
            svg_token_id(bait).text, (cell.x + 1) * SQUARE - 3, (cell.y + 1) * SQUARE - 5);
}

static void write_things(FILE *out, const ExportedLevel *exported, const KindId *kinds) {
    const Thing *things = exported->things.items;
    for (int32_t i = 0; i < exported->things.count; i++) {
        const Thing thing = things[i];
        const bool is_trap = kind_info(thing.kind)->category == CATEGORY_TRAP;
        const bool is_bait = i > 0 && point_equal(things[i - 1].at, thing.at) &&
                             kind_info(things[i - 1].kind)->category == CATEGORY_TRAP;
        const bool on_top = kinds[grid_index(exported->level->size, thing.at)] == thing.kind;
        if (is_bait)
            place_bait(out, thing.kind, thing.at);
        else if (is_trap || (on_top && !kind_info(thing.kind)->wash))
            place(out, svg_token_id(thing.kind).text, thing.at);
    }
}

/* A keystone is listed once, at its corridor's first door, but can be pulled from either. */
static void write_far_keystones(FILE *out, const RdLevel *level, const KindId *kinds) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        if (corridor->length > 1 &&
            category_of(kinds[grid_index(level->size, path[0])]) == CATEGORY_KEYSTONE)
            place(out, svg_token_id(kinds[grid_index(level->size, path[0])]).text,
                  path[corridor->length - 1]);
    }
}

static bool is_clear(const RdLevel *level, const KindId *kinds, Point at) {
    const Kind kind = (Kind)kinds[grid_index(level->size, at)];
    return rd_tile_at(level, at) == RD_TILE_FLOOR && (!kind || kind_info(kind)->wash) &&
           !point_equal(at, level->start) && !point_equal(at, level->exit);
}

/* The centre or a cell next to it; in a full room, the wall. */
static Point number_cell(const RdLevel *level, const KindId *kinds, const RdRoom *room) {
    if (is_clear(level, kinds, room->centre))
        return room->centre;
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        const Point at = point_step(room->centre, (Direction)direction);
        if (is_clear(level, kinds, at))
            return at;
    }
    return (Point){room->centre.x, room->box.y - 1};
}

static void write_numbers(FILE *out, const RdLevel *level, const KindId *kinds) {
    fputs("<g id=\"rooms\" font-size=\"17\" font-weight=\"bold\" text-anchor=\"middle\">\n", out);
    for (int32_t i = 0; i < level->room_count; i++) {
        const Point at = number_cell(level, kinds, &level->rooms[i]);
        fprintf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n", at.x * SQUARE + HALF_SQUARE,
                at.y * SQUARE + SQUARE * 4 / 5, i);
    }
    fputs("</g>\n", out);
}

static void write_head(FILE *out, const ExportedLevel *exported, Rect page) {
    const int32_t shrink = (max32(page.width, page.height) + MAX_PIXELS - 1) / MAX_PIXELS;
    const Title title = exported_level_title(exported);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d "
            "%d %d\" "
            "fill=\"" INK
            "\" font-family=\"Georgia,DejaVu Serif,serif\" font-size=\"14\">\n<title>",
            page.width / shrink, page.height / shrink, page.x, page.y, page.width, page.height);
    escape_xml(out, title.text);
    /* Letters are about two thirds as wide as they are high. */
    const int32_t fitting = (page.width - 2 * MARGIN) * 3 / 2 / (int32_t)strlen(title.text);
    fprintf(out,
            "</title>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n"
            "<text y=\"%d\" font-size=\"%d\">",
            page.x, page.y, page.width, page.height, -HEADING / 2, min32(HEADING_SIZE, fitting));
    escape_xml(out, title.text);
    fputs("</text>\n", out);
}

void export_svg(FILE *out, const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    int32_t counts[KIND_COUNT];
    exported_level_count_kinds(exported, counts);
    const Rect legend = {.y = level->size.height * SQUARE + MARGIN,
                         .width = max32(NARROWEST_PAGE, level->size.width * SQUARE)};
    const int32_t top = -HEADING - MARGIN / 2,
                  bottom = svg_write_legend(NULL, exported, counts, legend);
    write_head(out, exported, (Rect){-MARGIN, top, legend.width + 2 * MARGIN, bottom - top});
    svg_define_tokens(out, counts);
    svg_write_ground(out, exported);
    KindId *kinds = exported_level_top_kinds(exported);
    fputs("<g id=\"things\">\n", out);
    write_doors(out, level);
    write_things(out, exported, kinds);
    write_far_keystones(out, level, kinds);
    place(out, "start", level->start);
    place(out, "exit", level->exit);
    fputs("</g>\n", out);
    write_numbers(out, level, kinds);
    free(kinds);
    fputs("<g id=\"legend\">\n", out);
    svg_write_legend(out, exported, counts, legend);
    fputs("</g>\n</svg>\n", out);
}
