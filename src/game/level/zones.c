#include "game/zones.h"

#include <stdlib.h>

/* A level is painted so many rows at a time, to need little memory. */
enum { BAND_ROWS = 256 };

static void add_rows(ZoneMap *zones, const Zone *grid, Size size) {
    for (const Zone *row = grid; row < grid + size_area(size); row += size.width) {
        for (int32_t start = 0, end = 0; start < size.width; start = end) {
            while (end < size.width && row[end] == row[start])
                end++;
            if (row[start])
                LIST_PUSH(zones->spans, (ZoneSpan){(int16_t)start, (int16_t)end, row[start]});
        }
        LIST_PUSH(zones->row_ends, zones->spans.count);
    }
}

static void paint_band(Zone *band, const RdLevel *level, int32_t top, Size size) {
    const int32_t *room_at = &level->room_at[top * size.width];
    for (int32_t cell = 0; cell < size_area(size); cell++)
        band[cell] = room_at[cell] + 1;
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const Point *path = rd_corridor_path(level, &level->corridors[i]);
        for (const Point *at = path; at < path + level->corridors[i].length; at++)
            if (at->y >= top && at->y < top + size.height)
                band[grid_index(size, (Point){at->x, at->y - top})] = -(i + 1);
    }
}

ZoneMap zones_of_level(const RdLevel *level) {
    ZoneMap zones = {0};
    Size size = {level->size.width, min32(BAND_ROWS, level->size.height)};
    Zone *band = memory_new(size_area(size), sizeof *band);
    for (int32_t top = 0; top < level->size.height; top += size.height) {
        size.height = min32(size.height, level->size.height - top);
        paint_band(band, level, top, size);
        add_rows(&zones, band, size);
    }
    free(band);
    return zones;
}

ZoneMap zones_of_grid(const Zone *grid, Size size) {
    ZoneMap zones = {0};
    add_rows(&zones, grid, size);
    return zones;
}

void zones_free(ZoneMap *zones) {
    free(zones->spans.items);
    free(zones->row_ends.items);
    *zones = (ZoneMap){0};
}

Zone zone_at(const ZoneMap *zones, Point at) {
    int32_t low = at.y > 0 ? zones->row_ends.items[at.y - 1] : 0;
    int32_t high = zones->row_ends.items[at.y];
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        const ZoneSpan span = zones->spans.items[middle];
        if (at.x < span.start)
            high = middle;
        else if (at.x >= span.end)
            low = middle + 1;
        else
            return span.zone;
    }
    return 0;
}
