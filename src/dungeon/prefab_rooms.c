/* What a prefab draws besides its floor, carried over to the room that it has become. */
#include "stages.h"

static void hang_doors_of(RdLevel *level, RdRoom *room) {
    const Rect box = room->prefab->box;
    for (Point drawn = {box.x, box.y}; drawn.y < box.y + box.height; drawn.y++)
        for (drawn.x = box.x; drawn.x < box.x + box.width; drawn.x++)
            if (*prefab_tile(room->prefab, drawn) == PREFAB_INNER_DOOR)
                level->tiles[grid_index(level->size, rd_prefab_cell(room, drawn))] = RD_TILE_DOOR;
    /* The centre must be floor, and a door has some on its right or else below. */
    if (rd_tile_at(level, room->centre) == RD_TILE_DOOR) {
        const Point right = moved(room->centre, RIGHT, 1);
        room->centre =
            rd_tile_at(level, right) == RD_TILE_FLOOR ? right : moved(room->centre, DOWN, 1);
    }
}

void rd_hang_inner_doors(RdLevel *level) {
    for (RdRoom *room = level->rooms; room < level->rooms + level->room_count; room++)
        if (room->prefab && room->prefab->has_inner_doors)
            hang_doors_of(level, room);
}

void rd_list_markers(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    for (int32_t room = 0; room < level->room_count; room++) {
        const RdPrefab *prefab = level->rooms[room].prefab;
        for (int32_t i = 0; prefab && i < prefab->marker_count; i++) {
            const RdMarker drawn = prefab->markers[i];
            APPEND(generator, level->markers, level->marker_count,
                   (RdMarker){rd_prefab_cell(&level->rooms[room], drawn.at), room, drawn.symbol});
        }
    }
}
