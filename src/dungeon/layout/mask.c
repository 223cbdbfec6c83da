/* Painting masks on the level. */
#include "layout.h"

void rd_stamp_mask(RdLevel *level, const RdMask *mask, Point at) {
    const size_t width = (size_t)mask->size.width;
    for (int32_t y = 0; y < mask->size.height; y++)
        memcpy(&level->tiles[grid_index(level->size, (Point){at.x, at.y + y})],
               &mask->cells[grid_index(mask->size, (Point){0, y})], width);
}

void rd_fuse_mask(RdLevel *level, const RdMask *mask, Point at) {
    const Size size = mask->size;
    for (int32_t y = 0; y < size.height; y++) {
        const uint8_t *cells = &mask->cells[y * size.width];
        uint8_t *tiles = &level->tiles[grid_index(level->size, (Point){at.x, at.y + y})];
        for (int32_t x = 0; x < size.width; x++)
            if (cells[x] == RD_TILE_FLOOR)
                tiles[x] = RD_TILE_FLOOR;
    }
}

Placement *rd_place_room(RdGenerator *generator, const RdMask *mask, Point at, RdShape shape) {
    const Rect box = {at.x, at.y, mask->size.width, mask->size.height};
    const Point anchor = {at.x + mask->anchor.x, at.y + mask->anchor.y};
    rd_stamp_mask(&generator->level, mask, at);
    APPEND(generator, generator->placements, generator->placement_count,
           (Placement){box, anchor, shape, .split = RD_NONE});
    OBSERVE(generator, drop, box, mask, RD_DROP_PLACED);
    return &generator->placements[generator->placement_count - 1];
}
