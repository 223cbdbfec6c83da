#include "game/rules/ground/light.h"

#include "game/lamps.h"

#include <stdlib.h>

/* Squared distances, in columns, that a lamp's bright and middling light reach. */
enum { BRIGHT_REACH = 21, MIDDLING_REACH = 64 };

/* By the room's shape, so that what a player has yet to see of it makes no difference. */
static LampSite survey_game(const void *map, int32_t room, Point at) {
    const Game *game = map;
    if (!size_contains(game->size, at))
        return LAMP_SITE_OTHER;
    if (room_at(game, at) == room)
        return LAMP_SITE_FLOOR;
    const bool is_wall = game->layout.tiles.items[grid_index(game->size, at)] == RD_TILE_WALL;
    return is_wall ? LAMP_SITE_WALL : LAMP_SITE_OTHER;
}

/* A lamp and its light change nothing that a cell blocks, so they go straight into the grid. */
static void hang_lamps(Game *game, const Lamps *lamps) {
    for (int32_t i = 0; i < lamps->count; i++) {
        Spot wall = spot_at(game, lamps->items[i].at);
        wall.ground =
            lamps->items[i].hung && wall.ground == GROUND_WALL ? GROUND_LAMP : wall.ground;
        grid_set(&game->spots, grid_index(game->size, lamps->items[i].at), wall);
    }
}

/* A cell is about twice as tall as it is wide. */
static int32_t squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + 4 * (a.y - b.y) * (a.y - b.y);
}

/* Lights a stretch of floor, and the walls and doors round it. */
static void light_span(Game *game, const Lamps *lamps, Point start, int32_t length) {
    for (int32_t y = start.y - 1; y <= start.y + 1; y++)
        for (int32_t x = start.x - 1; x <= start.x + length; x++) {
            const Point at = {x, y};
            const int32_t distance = min32(squared_distance(at, lamps->items[0].at),
                                           squared_distance(at, lamps->items[lamps->count - 1].at));
            const int32_t light = 1 + (distance <= MIDDLING_REACH) + (distance <= BRIGHT_REACH);
            if (spot_at(game, at).light >= light)
                continue;
            Spot spot = spot_at(game, at);
            spot.light = (uint8_t)light;
            grid_set(&game->spots, grid_index(game->size, at), spot);
        }
}

void light_level(Game *game, const RdLevel *level) {
    Place *places = memory_new(level->room_count, sizeof *places);
    Lamps *lamps = memory_new(level->room_count, sizeof *lamps);
    if (!game->sandbox)
        level_places(places, level, game->seed.value, game->level);
    for (int32_t room = 0; room < level->room_count; room++) {
        lamps[room] = lamps_of_room(level, room, &places[room],
                                    game->sandbox ? KIND_NONE : game->level.condition);
        hang_lamps(game, &lamps[room]);
    }
    free(places);
    for (Point at = {0, 0}; at.y < level->size.height; at.y++)
        for (int32_t end = at.x = 0; at.x < level->size.width; at.x = end) {
            const int32_t room = rd_room_at(level, at);
            while (end < level->size.width && rd_room_at(level, (Point){end, at.y}) == room)
                end++;
            if (room != NO_ROOM && lamps[room].count > 0)
                light_span(game, &lamps[room], at, end - at.x);
        }
    free(lamps);
}

void light_room(Game *game, int32_t room) {
    const Lamps lamps = lamps_place(&game->layout.rooms.items[room], room, survey_game, game);
    hang_lamps(game, &lamps);
    const Rect box = game->layout.rooms.items[room].box;
    EACH_CELL(at, box)
        if (room_at(game, at) == room && ground_is_walkable(spot_at(game, at).ground))
            light_span(game, &lamps, at, 1);
}

/* Whether a cell is the room's floor, or one of the walls or doors that it alone lights. */
static bool is_lit_only_by(const Game *game, Point at, int32_t room) {
    bool touches = room_at(game, at) == room;
    for (Direction way = NORTH; room_at(game, at) == NO_ROOM && way < (Direction)DIRECTIONS;
         way++) {
        const Point next = point_step(at, way);
        const int32_t other = size_contains(game->size, next) ? room_at(game, next) : NO_ROOM;
        if (other != NO_ROOM && other != room && spot_at(game, next).light)
            return false;
        touches |= other == room;
    }
    return touches;
}

void snuff_room(Game *game, int32_t room) {
    const Rect box = rect_grown(game->layout.rooms.items[room].box, 1);
    EACH_CELL(cell, box) {
        Spot spot = spot_at(game, cell);
        if (!is_lit_only_by(game, cell, room))
            continue;
        spot.light = 0;
        spot.ground = spot.ground == GROUND_LAMP ? GROUND_WALL : spot.ground;
        set_spot(game, cell, spot);
    }
}
