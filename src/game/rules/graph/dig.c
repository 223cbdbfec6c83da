#include "game/rules/graph/dig.h"

#include "game/rules/graph/lintels.h"
#include "game/view/knowledge.h"

#include <stdlib.h>

enum { SAP_REACH = 30 };

static RdTile tile_of(Ground ground, Zone zone) {
    if (zone > 0)
        return RD_TILE_FLOOR;
    if (zone < 0)
        return RD_TILE_CORRIDOR;
    return ground == GROUND_ROCK ? RD_TILE_ROCK : RD_TILE_WALL;
}

/* As the generator would have made it: fallen corridors stand again. Free its two grids. */
static RdLevel level_of(const Game *game) {
    const Size size = game->view.size;
    RdLevel level = {.size = size,
                     .tiles = memory_new(size_area(size), sizeof *level.tiles),
                     .room_at = memory_new(size_area(size), sizeof *level.room_at),
                     .rooms = game->rooms.items,
                     .corridors = game->corridors.items,
                     .paths = game->paths.items,
                     .room_count = game->rooms.count,
                     .corridor_count = game->corridors.count,
                     .path_count = game->paths.count};
    for (int32_t i = 0; i < size_area(size); i++) {
        const Zone zone = zone_at(&game->zones, grid_point(size, i));
        level.tiles[i] = (uint8_t)tile_of(grid_get(&game->spots, i).ground, zone);
        level.room_at[i] = max32(zone, 0) - 1;
    }
    for (int32_t i = 0; i < 2 * game->corridors.count; i++) {
        const Point door = corridor_door(game, i / 2, game->corridors.items[i / 2].rooms[i % 2]);
        level.tiles[grid_index(size, door)] = RD_TILE_DOOR;
    }
    return level;
}

static void level_free(RdLevel level) {
    free(level.tiles);
    free(level.room_at);
}

/* The floor on which one of a bore's two doors opens. */
static Point threshold(const Game *game, const RdBore *bore, int32_t end) {
    return floor_inside(game, end ? bore->to : bore->from, bore->rooms[end]);
}

static bool joins_open_floors(const Game *game, const RdBore *bore) {
    const Point near = threshold(game, bore, 0), far = threshold(game, bore, 1);
    if (spot_is_solid(spot_at(game, near)) || spot_is_solid(spot_at(game, far)))
        return false;
    Field field = {0};
    field_spread(&field, world_mask(game, CELL_SOLID | CELL_LOCKED), near, far);
    const bool joined = field_distance(&field, far) != UNREACHED;
    field_free(&field);
    return joined;
}

static bool survey(const Game *game, Point wall, int32_t reach, bool to_neighbours, RdBore *bore) {
    const Size size = game->view.size;
    if (!rect_contains((Rect){1, 1, size.width - 2, size.height - 2}, wall))
        return false;
    RdLevel level = level_of(game);
    /* The list of corridors serves only to tell which rooms are joined already. */
    if (to_neighbours)
        level.corridor_count = 0;
    bool found = false;
    /* A wall that two rooms share is dug from the side on which it is found first. */
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS && !found; way++) {
        *bore = rd_find_corridor(&level, wall, point_step((Point){0, 0}, way), reach);
        found = bore->result == RD_BORE_OK && joins_open_floors(game, bore);
    }
    level_free(level);
    return found;
}

bool dig_survey(const Game *game, Point wall, int32_t reach, RdBore *bore) {
    return survey(game, wall, reach, false, bore);
}

bool dig_survey_from(const Game *game, int32_t room, Point wall, RdBore *bore) {
    return survey(game, wall, SAP_REACH, true, bore) &&
           (bore->rooms[0] == room || bore->rooms[1] == room);
}

int32_t dig_out(Game *game, const RdBore *bore) {
    const int32_t corridor = game->corridors.count;
    const uint8_t seep = spot_at(game, threshold(game, bore, 0)).flags &
                         spot_at(game, threshold(game, bore, 1)).flags & SPOT_SEEP;
    LIST_PUSH(game->corridors, (RdCorridor){.rooms = {bore->rooms[0], bore->rooms[1]},
                                            .first = game->paths.count,
                                            .length = bore->length});
    for (int32_t i = 0; i < bore->length; i++) {
        const Point at = rd_bore_cell(bore, i);
        const bool is_door = i == 0 || i == bore->length - 1;
        LIST_PUSH(game->paths, at);
        set_spot(game, at,
                 (Spot){.ground = is_door ? GROUND_DOORWAY : GROUND_CORRIDOR,
                        .light = spot_at(game, at).light,
                        .flags = seep});
        /* Digging is too loud to miss, so no wall is remembered where there is none. */
        view_relearn(game, at);
    }
    const RdLevel level = level_of(game);
    zones_free(&game->zones);
    game->zones = zones_of_level(&level);
    level_free(level);
    lintels_survey(game);
    return corridor;
}
