/* Cells and their edges are merged into runs, and the runs of each band of rows into one path, so
 * that a large level has neither too many elements nor too long an attribute for a viewer. */
#include "map.h"

#include <stdlib.h>

enum { BAND_ROWS = 64 };

typedef struct {
    const RdLevel *level;
    const uint8_t *terrain; /* a Kind for each cell */
    int32_t top, bottom;
} Band;

static bool is_open(uint8_t tile) {
    return tile >= RD_TILE_FLOOR;
}

/* Runs of the edges that have this many open cells beside them: 1 is wall, and 2 is grid. No open
 * cell is on the border, so every run ends within the map. */
static void write_edges(FILE *out, Band band, int32_t open_sides) {
    const int32_t width = band.level->size.width;
    int16_t down[RD_MAX_SIDE] = {0}; /* the length so far of each column's run */
    for (int32_t y = band.top; y <= band.bottom; y++) {
        const bool within = y < band.bottom;
        const uint8_t *row = &band.level->tiles[y * width];
        for (int32_t x = 1, across = 0; x < width; x++) {
            if (within && is_open(row[x]) + is_open(row[x - width]) == open_sides) {
                across++;
            } else if (across > 0) {
                fprintf(out, "M%d %dh-%d", x, y, across);
                across = 0;
            }
            if (within && is_open(row[x]) + is_open(row[x - 1]) == open_sides) {
                down[x]++;
            } else if (down[x] > 0) {
                fprintf(out, "M%d %dv-%d", x, y, down[x]);
                down[x] = 0;
            }
        }
    }
}

/* Runs of the open cells, or of those under one kind. */
static void write_cells(FILE *out, Band band, Kind kind) {
    const int32_t width = band.level->size.width;
    for (int32_t y = band.top; y < band.bottom; y++)
        for (int32_t x = 0, cell = y * width, run = 0; x < width; x++, cell++)
            if (kind ? band.terrain[cell] == kind : is_open(band.level->tiles[cell])) {
                run++;
            } else if (run > 0) {
                fprintf(out, "M%d %dh-%dv1h%dz", x, y, run, run);
                run = 0;
            }
}

static void write_floor(FILE *out, Band band) {
    fputs("<path class=\"floor\" fill=\"#fff\" d=\"", out);
    write_cells(out, band, KIND_NONE);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (kind_info(kind)->wash) {
            fprintf(out, "\"/>\n<path class=\"%s\" fill=\"%s\" d=\"", kind_info(kind)->name,
                    kind_info(kind)->wash);
            write_cells(out, band, kind);
        }
    fputs("\"/>\n", out);
}

static void define_walls(FILE *out, Band band) {
    fprintf(out, "<path id=\"walls%d\" d=\"", band.top);
    write_edges(out, band, 1);
    fputs("\"/>\n", out);
}

static void use_walls(FILE *out, Band band) {
    fprintf(out, "<use href=\"#walls%d\"/>\n", band.top);
}

static void write_grid(FILE *out, Band band) {
    fputs("<path d=\"", out);
    write_edges(out, band, 2);
    fputs("\"/>\n", out);
}

/* From the bottom up. The floor hides the inner half of the rock that is drawn along the walls. */
static const struct {
    const char *attributes;
    void (*write)(FILE *out, Band band);
} LAYERS[] = {
    {"display=\"none\"", define_walls},
    {"stroke=\"#e4ded1\" stroke-width=\"1.5\" stroke-linecap=\"round\"", use_walls},
    {"stroke=\"#b9b09e\" stroke-width=\".7\" stroke-linecap=\"round\"", use_walls},
    {"id=\"floor\"", write_floor},
    {"id=\"grid\" stroke=\"#a9b4bd\" stroke-width=\".04\"", write_grid},
    {"id=\"walls\" stroke=\"" INK "\" stroke-width=\".16\" stroke-linecap=\"square\"", use_walls},
};

void svg_write_ground(FILE *out, const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    uint8_t *terrain = memory_new(size_area(level->size), 1);
    for (int32_t i = 0; i < exported->things.count; i++) {
        const Thing thing = exported->things.items[i];
        if (kind_info(thing.kind)->wash)
            terrain[grid_index(level->size, thing.at)] = (uint8_t)thing.kind;
    }
    fprintf(out, "<g transform=\"scale(%d)\">\n", SQUARE);
    for (int32_t i = 0; i < COUNT_OF(LAYERS); i++) {
        fprintf(out, "<g %s>\n", LAYERS[i].attributes);
        for (int32_t top = 1; top < level->size.height; top += BAND_ROWS)
            LAYERS[i].write(
                out, (Band){level, terrain, top, min32(top + BAND_ROWS, level->size.height)});
        fputs("</g>\n", out);
    }
    fputs("</g>\n", out);
    free(terrain);
}
