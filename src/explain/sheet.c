#include "explain/sheet.h"

#include "export/picture.h"
#include "slide.h"

#include <inttypes.h>

enum { SHEET_COLUMNS = 2, GUTTER = 3, TITLE_ROWS = 2 };
/* In pixels, as in the picture that the graph is drawn over. */
enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, MARGIN = 10 };

typedef struct {
    char text[sizeof(Title) + 64];
} SheetTitle;

static SheetTitle title_of(const Trace *trace) {
    const RdLevel *level = trace->exported.level;
    SheetTitle title;
    snprintf(title.text, sizeof title.text,
             trace->attempts > 1 ? "%s (%s, %s; attempt %d)" : "%s (%s, %s)",
             exported_level_title(&trace->exported).text, RD_LAYOUT_NAMES[level->layout],
             RD_CONNECTOR_NAMES[level->connector], trace->attempts);
    return title;
}

static Size panel_size(const Trace *trace) {
    const Size map = trace->exported.level->size;
    return (Size){max32(map.width, CAPTION_WIDTH), map.height + slide_text_rows(CAPTION_WIDTH)};
}

/* Returns how many edges of the room graph the stage shows. */
static int32_t draw_stage(Canvas *sheet, Point at, const Trace *trace, Stage stage, Palette palette,
                          bool has_pen) {
    const Size size = panel_size(trace);
    Slide slide = {.has_pen = has_pen};
    slide_make(trace, stage, stage_last_step(trace, stage), palette, &slide);
    slide_draw(sheet, (Rect){at.x, at.y, size.width, size.height}, &slide, (Point){0, 0});
    canvas_free(&slide.map);
    return slide.edges;
}

static void write_rows(FILE *out, const Canvas *canvas) {
    for (int32_t y = 0; y < canvas->size.height; y++) {
        const Cell *row = &canvas->cells[y * canvas->size.width];
        int32_t length = canvas->size.width;
        while (length > 0 && row[length - 1].glyph.ascii == ' ')
            length--;
        for (int32_t x = 0; x < length; x++)
            fputc(row[x].glyph.ascii, out);
        fputc('\n', out);
    }
}

void sheet_write_text(FILE *out, const Trace *trace) {
    Canvas panel = {0};
    fprintf(out, "%s\n", title_of(trace).text);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        canvas_reset(&panel, panel_size(trace));
        draw_stage(&panel, (Point){0, 0}, trace, stage, PALETTE_STANDARD, false);
        fputc('\n', out);
        write_rows(out, &panel);
    }
    canvas_free(&panel);
}

static Point pixel_of(Point map_corner, Point cell) {
    return (Point){MARGIN + (map_corner.x + cell.x) * CELL_WIDTH + CELL_WIDTH / 2,
                   MARGIN + (map_corner.y + cell.y) * CELL_HEIGHT + CELL_HEIGHT / 2};
}

/* Each end stops just outside its cell, which holds the room's label. */
static void write_edges(FILE *out, const RdLevel *level, int32_t edges, Point map_corner,
                        Palette palette) {
    for (int32_t i = 0; i < edges; i++) {
        const int32_t *rooms = level->corridors[i].rooms;
        const Point a = pixel_of(map_corner, level->rooms[rooms[0]].centre);
        const Point b = pixel_of(map_corner, level->rooms[rooms[1]].centre);
        const Point from = point_along(a, b, CELL_WIDTH), to = point_along(b, a, CELL_WIDTH);
        const bool loop = i >= level->room_count - 1;
        fprintf(out,
                "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\" stroke=\"#%06" PRIx32
                "\" stroke-width=\"2\"%s/>\n",
                from.x, from.y, to.x, to.y,
                colour_rgb(hue_ink(palette, loop ? HUE_YELLOW : HUE_CYAN).fore),
                loop ? " stroke-dasharray=\"6 5\"" : "");
    }
}

void sheet_write_svg(FILE *out, const Trace *trace, Palette palette) {
    const Size panel = panel_size(trace), pitch = {panel.width + GUTTER, panel.height + 1};
    const SheetTitle title = title_of(trace);
    Canvas sheet = {0};
    canvas_reset(&sheet, (Size){SHEET_COLUMNS * pitch.width - GUTTER,
                                TITLE_ROWS + STAGE_COUNT / SHEET_COLUMNS * pitch.height - 1});
    canvas_text(&sheet, (Point){0, 0}, INK_STRONG, title.text);
    int32_t edges = 0;
    Point graph_corner = {0, 0};
    for (int32_t stage = 0; stage < STAGE_COUNT; stage++) {
        const Point at = {stage % SHEET_COLUMNS * pitch.width,
                          TITLE_ROWS + stage / SHEET_COLUMNS * pitch.height};
        const int32_t shown = draw_stage(&sheet, at, trace, (Stage)stage, palette, true);
        if (shown > 0) {
            edges = shown;
            graph_corner = (Point){at.x, at.y + slide_text_rows(panel.width)};
        }
    }
    const Size pixels = {sheet.size.width * CELL_WIDTH + 2 * MARGIN,
                         sheet.size.height * CELL_HEIGHT + 2 * MARGIN};
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\">\n",
            pixels.width, pixels.height, pixels.width, pixels.height);
    picture_write_svg(out, &sheet, title.text);
    write_edges(out, trace->exported.level, edges, graph_corner, palette);
    fputs("</svg>\n", out);
    canvas_free(&sheet);
}
