#include "dungeon/level.h"

void zones_paint(Zone *zones, const Level *level) {
    for (int32_t i = 0; i < level->spans.count; i++) {
        const Span span = level->spans.items[i];
        Zone *row = &zones[grid_index(level->size, span.start)];
        for (int32_t x = 0; x < span.length; x++)
            row[x] = span.room + 1;
    }
    for (int32_t i = 0; i < level->corridors.count; i++) {
        const Corridor *corridor = &level->corridors.items[i];
        for (int32_t step = 0; step < corridor->length; step++)
            zones[grid_index(level->size, corridor_path(level, corridor)[step])] = -(i + 1);
    }
}
