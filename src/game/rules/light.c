#include "game/rules/light.h"

#include <stdlib.h>

/* Squared distances, in columns, that a lamp's bright and middling light reach. */
enum { BRIGHT_REACH = 21, MIDDLING_REACH = 64, TWO_LAMP_WIDTH = 11 };

typedef struct {
    bool lit;
    Point at[2];
} Lamps;

/* Goes along the floor from the room's centre, then to the wall. */
static Point hang_lamp(Game *game, int32_t room, int32_t along, Direction to_wall) {
    Point at = game->rooms.items[room].centre;
    for (; along != 0 && room_at(game, (Point){at.x + sign32(along), at.y}) == room;
         along -= sign32(along))
        at.x += sign32(along);
    while (room_at(game, at) == room && ground_is_walkable(spot_at(game, at)->ground))
        at = point_step(at, to_wall);
    const Point choices[] = {at, point_step(at, WEST), point_step(at, EAST)};
    for (int32_t i = 0; i < COUNT_OF(choices); i++)
        if (grid_spot(world_grid(game), choices[i]).ground == GROUND_WALL) {
            spot_at(game, choices[i])->ground = GROUND_LAMP;
            return choices[i];
        }
    return at;
}

static Lamps hang_lamps(Game *game, int32_t room) {
    const int32_t width = game->rooms.items[room].box.width;
    const bool wide = width >= TWO_LAMP_WIDTH;
    const Point first = hang_lamp(game, room, wide ? -width / 4 : 0, NORTH);
    return (Lamps){true, {first, wide ? hang_lamp(game, room, width / 4, SOUTH) : first}};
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
            const int32_t distance =
                min32(squared_distance(at, lamps->at[0]), squared_distance(at, lamps->at[1]));
            const int32_t light = 1 + (distance <= MIDDLING_REACH) + (distance <= BRIGHT_REACH);
            spot_at(game, at)->light = (uint8_t)max32(spot_at(game, at)->light, light);
        }
}

void light_level(Game *game, const RdLevel *level, int32_t dark_share) {
    Rng rng = rng_stream(game->view.seed.value, "darkness", level_number(game->view.level));
    Lamps *lamps = memory_new(level->room_count, sizeof *lamps);
    for (int32_t room = 0; room < level->room_count; room++)
        if (!rng_percent(&rng, dark_share) || room == level->start_room)
            lamps[room] = hang_lamps(game, room);
    for (Point at = {0, 0}; at.y < level->size.height; at.y++)
        for (int32_t end = at.x = 0; at.x < level->size.width; at.x = end) {
            const int32_t room = rd_room_at(level, at);
            while (end < level->size.width && rd_room_at(level, (Point){end, at.y}) == room)
                end++;
            if (room != NO_ROOM && lamps[room].lit)
                light_span(game, &lamps[room], at, end - at.x);
        }
    free(lamps);
}

void light_room(Game *game, int32_t room) {
    const Lamps lamps = hang_lamps(game, room);
    const Rect box = game->rooms.items[room].box;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (room_at(game, (Point){x, y}) == room &&
                ground_is_walkable(spot_at(game, (Point){x, y})->ground))
                light_span(game, &lamps, (Point){x, y}, 1);
}
