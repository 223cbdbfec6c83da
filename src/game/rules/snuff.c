#include "game/rules/snuff.h"

/* Whether a cell is the room's floor, or one of the walls or doors that it alone lights. */
static bool is_lit_only_by(const Game *game, Point at, int32_t room) {
    bool touches = room_at(game, at) == room;
    for (Direction way = NORTH; room_at(game, at) == NO_ROOM && way < (Direction)DIRECTIONS;
         way++) {
        const Point next = point_step(at, way);
        const int32_t other = size_contains(game->view.size, next) ? room_at(game, next) : NO_ROOM;
        if (other != NO_ROOM && other != room && spot_at(game, next)->light)
            return false;
        touches |= other == room;
    }
    return touches;
}

void snuff_room(Game *game, int32_t room) {
    const Rect box = rect_grown(game->rooms.items[room].box, 1);
    for (Point cell = {box.x, box.y}; cell.y < box.y + box.height; cell.y++)
        for (cell.x = box.x; cell.x < box.x + box.width; cell.x++) {
            Spot *spot = spot_at(game, cell);
            if (!is_lit_only_by(game, cell, room))
                continue;
            spot->light = 0;
            spot->ground = spot->ground == GROUND_LAMP ? GROUND_WALL : spot->ground;
        }
}
