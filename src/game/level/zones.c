#include "game/zones.h"

#include "base/geom.h"

void zones_paint(Zone *zones, const RdLevel *level) {
    const int32_t area = size_area(level->size);
    for (int32_t cell = 0; cell < area; cell++)
        zones[cell] = level->room_at[cell] + 1;
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        for (int32_t step = 0; step < corridor->length; step++)
            zones[grid_index(level->size, rd_corridor_path(level, corridor)[step])] = -(i + 1);
    }
}
