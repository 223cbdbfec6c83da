#include "game/drawn_level.h"

#include <string.h>

void drawn_level_begin(DrawnLevel *drawn, Size size) {
    memset(drawn, 0, sizeof *drawn);
    drawn->level = (RdLevel){.size = size,
                             .start = NOWHERE,
                             .exit = NOWHERE,
                             .tiles = drawn->tiles,
                             .room_at = drawn->room_at,
                             .rooms = drawn->rooms,
                             .corridors = drawn->corridors,
                             .paths = drawn->paths};
    for (int32_t i = 0; i < DRAWN_CELLS; i++)
        drawn->room_at[i] = RD_NONE;
}

void drawn_level_put(DrawnLevel *drawn, Point at, char symbol) {
    RdLevel *level = &drawn->level;
    const RdTile tile = symbol == '+' || symbol == '\'' ? RD_TILE_DOOR
                        : symbol == ' '                 ? RD_TILE_ROCK
                        : symbol == '#'                 ? RD_TILE_WALL
                        : symbol == ','                 ? RD_TILE_CORRIDOR
                                                        : RD_TILE_FLOOR;
    drawn->tiles[grid_index(level->size, at)] = (uint8_t)tile;
    level->start = symbol == '@' ? at : level->start;
    level->exit = symbol == '>' ? at : level->exit;
}

static RdTile tile_at(const DrawnLevel *drawn, Point at) {
    const Size size = drawn->level.size;
    return size_contains(size, at) ? (RdTile)drawn->tiles[grid_index(size, at)] : RD_TILE_ROCK;
}

static void spread_room(DrawnLevel *drawn, Point at, Rect *box) {
    const int32_t cell = grid_index(drawn->level.size, at);
    if (tile_at(drawn, at) != RD_TILE_FLOOR || drawn->room_at[cell] != RD_NONE)
        return;
    drawn->room_at[cell] = drawn->level.room_count;
    const int32_t right = max32(box->x + box->width, at.x + 1);
    box->x = min32(box->x, at.x);
    box->width = right - box->x;
    box->height = max32(box->height, at.y - box->y + 1);
    EACH_STRAIGHT_DIRECTION(way)
        spread_room(drawn, point_step(at, way), box);
}

static void find_room(DrawnLevel *drawn, Point first) {
    Rect box = {first.x, first.y, 0, 0};
    spread_room(drawn, first, &box);
    if (box.width > 0)
        drawn->rooms[drawn->level.room_count++] =
            (RdRoom){.box = box, .centre = {box.x + box.width / 2, box.y + box.height / 2}};
}

static int32_t room_beside(const DrawnLevel *drawn, Point door, int32_t other_than) {
    EACH_STRAIGHT_DIRECTION(way) {
        const Point at = point_step(door, way);
        if (tile_at(drawn, at) == RD_TILE_FLOOR && rd_room_at(&drawn->level, at) != other_than)
            return rd_room_at(&drawn->level, at);
    }
    return RD_NONE;
}

static bool is_untrodden_path(const DrawnLevel *drawn, Point at) {
    return tile_at(drawn, at) >= RD_TILE_DOOR && !drawn->in_path[grid_index(drawn->level.size, at)];
}

/* Returns whether it ends at the door of another room. */
static bool follow_corridor(DrawnLevel *drawn, Point at) {
    RdLevel *level = &drawn->level;
    RdCorridor corridor = {.rooms = {room_beside(drawn, at, RD_NONE)}, .first = level->path_count};
    for (bool going = true; going; corridor.length++) {
        drawn->in_path[grid_index(level->size, at)] = true;
        drawn->paths[level->path_count++] = at;
        going = false;
        for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS && !going; way++) {
            going = is_untrodden_path(drawn, point_step(at, way));
            at = going ? point_step(at, way) : at;
        }
    }
    corridor.rooms[1] = room_beside(drawn, at, corridor.rooms[0]);
    drawn->corridors[level->corridor_count++] = corridor;
    return corridor.rooms[0] != RD_NONE && corridor.rooms[1] != RD_NONE &&
           tile_at(drawn, at) == RD_TILE_DOOR;
}

const char *drawn_level_finish(DrawnLevel *drawn, Point *where) {
    RdLevel *level = &drawn->level;
    for (int32_t i = 0; i < size_area(level->size); i++)
        find_room(drawn, grid_point(level->size, i));
    for (int32_t i = 0; i < size_area(level->size); i++) {
        *where = grid_point(level->size, i);
        if (drawn->tiles[i] == RD_TILE_DOOR && !drawn->in_path[i] &&
            !follow_corridor(drawn, *where))
            return "this door does not lead to the door of another room";
    }
    for (int32_t i = 0; i < size_area(level->size); i++) {
        *where = grid_point(level->size, i);
        if (is_untrodden_path(drawn, *where))
            return "this corridor is not between two doors";
    }
    *where = (Point){0, 0};
    if (point_equal(level->start, NOWHERE) || point_equal(level->exit, NOWHERE))
        return "the drawing needs a start @ and stairs >";
    level->start_room = rd_room_at(level, level->start);
    return NULL;
}
