/* The parts of the SVG map. Its origin is the top left corner of the level. */
#ifndef EXPORT_SVG_MAP_H
#define EXPORT_SVG_MAP_H

#include "export/rooms.h"
#include "symbols.h"

/* Units to a cell. The ground is drawn in finer ones, so that its numbers can be whole. */
enum { SQUARE = 20, HALF_SQUARE = SQUARE / 2, FINE = 40 };

#define INK "#211d19"
#define DARK_FILL "fill=\"#2a3050\" fill-opacity=\".24\""
/* What a symbol takes from the group that it is used in. */
#define PEN                                                                                        \
    "stroke=\"" INK "\" stroke-width=\"1.2\" stroke-linejoin=\"round\" stroke-linecap=\"round\" "  \
    "font-family=\"Helvetica,Arial,Liberation Sans,sans-serif\" "                                  \
    "font-weight=\"bold\" text-anchor=\"middle\""

typedef struct {
    FILE *out;
    const ExportedLevel *exported;
    const RdLevel *level;
    RoomNotes notes;
    Symbols symbols;
    LIST(Point) doors; /* those that are drawn */
    bool detailed;     /* small enough for hatching and textures to be seen */
} SvgMap;

static inline bool is_open(const RdLevel *level, Point at) {
    return size_contains(level->size, at) && rd_tile_at(level, at) >= RD_TILE_FLOOR;
}

/* Rock, walls, floor, darkness, areas of terrain and the grid. */
void svg_write_ground(const SvgMap *map);

/* In fine units. */
void svg_write_hatching(const SvgMap *map);

/* Fills in the map's doors. */
void svg_find_doors(SvgMap *map);

/* Doors, lamps, stairs, things and room numbers. */
void svg_write_things(const SvgMap *map);

#endif
