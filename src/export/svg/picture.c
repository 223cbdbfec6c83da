/* Lines and blocks are drawn as shapes, so that walls join up whatever fonts the viewer has. */
#include "export/picture.h"

#include "base/lines.h"
#include "base/memory.h"
#include "export/escape.h"

#include <inttypes.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15, MARGIN = 10 };
/* A double line is a wide stroke with a thin one of the background along it. */
enum { THIN = 2, WIDE = 6 };

enum { FULL_BLOCK = u'█', LIGHT_SHADE = u'░', DARK_SHADE = u'▓' };
enum { NO_COLOUR = 0x1000000 };

static bool is_double(Cell cell) {
    return line_arms(LINE_DOUBLE, cell.glyph.unicode) != 0;
}

static uint32_t arms_of(Cell cell) {
    return line_arms(LINE_SINGLE, cell.glyph.unicode) | line_arms(LINE_DOUBLE, cell.glyph.unicode);
}

/* How many quarters of the cell a block character inks; 0 for any other. */
static uint32_t quarters_of(Cell cell) {
    const uint16_t unicode = cell.glyph.unicode;
    if (unicode >= LIGHT_SHADE && unicode <= DARK_SHADE)
        return 1U + unicode - LIGHT_SHADE;
    return unicode == FULL_BLOCK ? 4 : 0;
}

/* Each pass gives the colour that a cell has in it, or NO_COLOUR. */
static uint32_t back_colour(Cell cell) {
    const uint32_t inked = quarters_of(cell);
    if (inked == 0 && cell.ink.back == CANVAS_BACK)
        return NO_COLOUR;
    const uint32_t fore = colour_rgb(cell.ink.fore), back = colour_rgb(cell.ink.back);
    uint32_t blend = 0;
    for (uint32_t channel = 0xFF; channel <= 0xFF0000; channel <<= 8)
        blend |= ((fore & channel) * inked + (back & channel) * (4 - inked)) / 4 & channel;
    return blend;
}

static uint32_t wide_colour(Cell cell) {
    return is_double(cell) ? colour_rgb(cell.ink.fore) : NO_COLOUR;
}

static uint32_t thin_colour(Cell cell) {
    return arms_of(cell) ? colour_rgb(is_double(cell) ? cell.ink.back : cell.ink.fore) : NO_COLOUR;
}

static uint32_t text_colour(Cell cell) {
    const bool drawn = cell.glyph.unicode == ' ' || quarters_of(cell) || arms_of(cell);
    return drawn ? NO_COLOUR : colour_rgb(cell.ink.fore);
}

/* Neighbouring cells of one row, with one colour. */
typedef struct {
    const Cell *cells;
    int32_t length;
    Point corner; /* in pixels */
    uint32_t rgb;
} CellRun;

static void write_back(FILE *out, CellRun run) {
    fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06" PRIx32 "\"/>\n",
            run.corner.x, run.corner.y, run.length * CELL_WIDTH, CELL_HEIGHT, run.rgb);
}

static void write_lines(FILE *out, CellRun run, int32_t width) {
    fprintf(out, "<path stroke=\"#%06" PRIx32 "\" stroke-width=\"%d\" d=\"", run.rgb, width);
    for (int32_t i = 0; i < run.length; i++) {
        const uint32_t arms = arms_of(run.cells[i]);
        const int32_t x = run.corner.x + i * CELL_WIDTH + CELL_WIDTH / 2;
        const int32_t y = run.corner.y + CELL_HEIGHT / 2;
        const int32_t left = (arms & ARM_WEST ? CELL_WIDTH : width) / 2;
        const int32_t up = (arms & ARM_NORTH ? CELL_HEIGHT : width) / 2;
        if (arms & ARMS_HORIZONTAL)
            fprintf(out, "M%d %dh%d", x - left, y,
                    left + (arms & ARM_EAST ? CELL_WIDTH : width) / 2);
        if (arms & ARMS_VERTICAL)
            fprintf(out, "M%d %dv%d", x, y - up, up + (arms & ARM_SOUTH ? CELL_HEIGHT : width) / 2);
    }
    fputs("\"/>\n", out);
}

static void write_wide(FILE *out, CellRun run) {
    write_lines(out, run, WIDE);
}

static void write_thin(FILE *out, CellRun run) {
    write_lines(out, run, THIN);
}

/* Each character has its own place, since fonts differ in width. Some viewers read only the first
 * of a list of places, and to those the font size gives nearly the right width. */
static void write_text(FILE *out, CellRun run) {
    fprintf(out, "<text fill=\"#%06" PRIx32 "\" y=\"%d\" x=\"", run.rgb, run.corner.y + BASELINE);
    for (int32_t i = 0; i < run.length; i++)
        fprintf(out, i ? " %d" : "%d", run.corner.x + i * CELL_WIDTH);
    fputs("\">", out);
    for (int32_t i = 0; i < run.length; i++)
        escape_xml_character(out, run.cells[i].glyph.unicode);
    fputs("</text>\n", out);
}

typedef struct {
    uint32_t (*colour)(Cell cell);
    void (*write)(FILE *out, CellRun run);
} Pass;

static const Pass PASSES[] = {
    {back_colour, write_back},
    {wide_colour, write_wide},
    {thin_colour, write_thin},
    {text_colour, write_text},
};

static void write_row(FILE *out, const Canvas *canvas, const Pass *pass, int32_t y) {
    const Cell *row = &canvas->cells[grid_index(canvas->size, (Point){0, y})];
    for (int32_t x = 0, end = 0; x < canvas->size.width; x = end) {
        const uint32_t colour = pass->colour(row[x]);
        while (end < canvas->size.width && pass->colour(row[end]) == colour)
            end++;
        const Point corner = {MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT};
        if (colour != NO_COLOUR)
            pass->write(out, (CellRun){&row[x], end - x, corner, colour});
    }
}

void picture_begin(FILE *out, Size size, const char *title) {
    const int32_t width = size.width * CELL_WIDTH + 2 * MARGIN;
    const int32_t height = size.height * CELL_HEIGHT + 2 * MARGIN;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\">\n<title>",
            width, height, width, height);
    escape_xml(out, title);
    fprintf(out, "</title>\n<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#%06" PRIx32 "\"/>\n",
            width, height, colour_rgb(CANVAS_BACK));
    fputs("<g shape-rendering=\"crispEdges\" "
          "font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16.6\">\n",
          out);
}

void picture_write_cells(FILE *out, const Canvas *canvas) {
    for (int32_t i = 0; i < COUNT_OF(PASSES); i++)
        for (int32_t y = 0; y < canvas->size.height; y++)
            write_row(out, canvas, &PASSES[i], y);
}

void picture_end(FILE *out) {
    fputs("</g>\n</svg>\n", out);
}

void picture_write_svg(FILE *out, const Canvas *canvas, const char *title) {
    picture_begin(out, canvas->size, title);
    picture_write_cells(out, canvas);
    picture_end(out);
}
