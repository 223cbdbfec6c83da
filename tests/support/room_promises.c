#include "support/room_promises.h"

#include "base/geom.h"
#include "base/memory.h"

#include <stdlib.h>

static bool boxes_overlap(const RdLevel *level) {
    bool *taken = memory_new(size_area(level->size), sizeof *taken);
    bool overlap = false;
    for (int32_t i = 0; i < level->room_count; i++) {
        const Rect walls = rect_grown(level->rooms[i].box, 1);
        for (Point at = {0, walls.y}; at.y < walls.y + walls.height; at.y++)
            for (at.x = walls.x; at.x < walls.x + walls.width; at.x++) {
                overlap |= taken[grid_index(level->size, at)];
                taken[grid_index(level->size, at)] = true;
            }
    }
    free(taken);
    return overlap;
}

const char *options_fault(const RdLevel *level, const RdOptions *options) {
    REQUIRE(level->corridor_count - level->room_count + 1 <=
                (options->one_ring ? 1 : options->loops),
            "too many loops");
    if (options->layout == RD_LAYOUT_PLAN)
        return NULL;
    REQUIRE(level->size.width == options->size.width && level->size.height == options->size.height,
            "the size is not as asked");
    REQUIRE(options->rooms == 0 || level->room_count == options->rooms,
            "the number of rooms is not as asked");
    const uint32_t shapes = (options->layout == RD_LAYOUT_CAVE ? 1U << RD_SHAPE_CAVE
                             : options->shapes                 ? options->shapes
                                                               : 1U << RD_SHAPE_RECT) |
                            (options->layout == RD_LAYOUT_MERGE ? 1U << RD_SHAPE_IRREGULAR : 0);
    for (int32_t i = 0; i < level->room_count; i++) {
        const Rect box = level->rooms[i].box;
        if (level->rooms[i].prefab)
            continue;
        REQUIRE(shapes >> level->rooms[i].shape & 1, "a room's shape is not as asked");
        REQUIRE(options->room_max.width == 0 ||
                    (box.width >= options->room_min.width && box.width <= options->room_max.width &&
                     box.height >= options->room_min.height &&
                     box.height <= options->room_max.height),
                "a room's size is not as asked");
    }
    REQUIRE(options->layout == RD_LAYOUT_MERGE || !boxes_overlap(level), "two rooms overlap");
    return NULL;
}

const char *inner_door_fault(const RdLevel *level, Point at) {
    const bool upright = rd_tile_at(level, point_step(at, NORTH)) == RD_TILE_WALL;
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        const RdTile tile = rd_tile_at(level, point_step(at, way));
        const bool is_flank = (way == NORTH || way == SOUTH) == upright;
        REQUIRE(tile != RD_TILE_DOOR, "an inner door touches another door");
        REQUIRE(way > WEST || tile == (is_flank ? RD_TILE_WALL : RD_TILE_FLOOR),
                "an inner door is not between two floors, with wall on its flanks");
    }
    const RdRoom *room = &level->rooms[rd_room_at(level, at)];
    REQUIRE(room->prefab, "a plain room has an inner door");
    REQUIRE(!point_equal(at, room->centre) && !point_equal(at, level->start) &&
                !point_equal(at, level->exit),
            "a centre, the start or the stairs are on an inner door");
    return NULL;
}
