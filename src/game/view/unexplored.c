#include "game/unexplored.h"

#include "game/rules/world.h"

#include <stdlib.h>

static bool is_beside_room(const Game *game, Point at, int32_t room) {
    const Rect around = rect_around(at, 1);
    EACH_CELL(cell, around)
        if (size_contains(game->view.size, cell) && room_at(game, cell) == room)
            return true;
    return false;
}

static bool room_has_unseen(const Game *game, int32_t room) {
    const Rect walls = rect_grown(game->rooms.items[room].box, 1);
    EACH_CELL(at, walls)
        if (spot_is_unseen(view_spot(&game->view, at)) && spot_at(game, at).ground != GROUND_ROCK &&
            is_beside_room(game, at, room))
            return true;
    return false;
}

static bool corridor_has_unseen(const Game *game, int32_t corridor) {
    for (int32_t i = 0; i < game->corridors.items[corridor].length; i++) {
        const Rect around = rect_around(corridor_cells(game, corridor)[i], 1);
        EACH_CELL(at, around)
            if (spot_is_unseen(view_spot(&game->view, at)))
                return true;
    }
    return false;
}

typedef struct {
    int32_t came_from;
    bool queued, searched;
} Visit;

/* A breadth-first search, which stops at a room if it or any of its corridors has anything unseen.
 */
static int32_t find_room(const Game *game, Visit *visits, int32_t *queue) {
    queue[0] = room_near(game, player_at(game));
    visits[queue[0]] = (Visit){.came_from = NO_ROOM, .queued = true};
    for (int32_t i = 0, count = 1; i < count; i++) {
        const int32_t room = queue[i];
        if (room_has_unseen(game, room))
            return room;
        visits[room].searched = true;
        EACH_EXIT(way, &game->graph, room) {
            Visit *next = &visits[way->leads_to];
            if (!next->searched && corridor_has_unseen(game, way->corridor))
                return room;
            if (!next->queued) {
                *next = (Visit){.came_from = room, .queued = true};
                queue[count++] = way->leads_to;
            }
        }
    }
    return NO_ROOM;
}

Trail view_trail_to_unexplored(const View *view) {
    const Game *game = view->game;
    Visit *visits = memory_new(game->rooms.count, sizeof *visits);
    int32_t *queue = memory_new(game->rooms.count, sizeof *queue);
    int32_t room = find_room(game, visits, queue);
    const Trail trail = {room == NO_ROOM ? NULL : memory_new(game->rooms.count, sizeof(bool))};
    for (; room != NO_ROOM; room = visits[room].came_from)
        trail.rooms[room] = true;
    free(queue);
    free(visits);
    return trail;
}

bool trail_covers(const View *view, Trail trail, Point at) {
    const int32_t room = room_at(view->game, at), corridor = corridor_at(view->game, at);
    if (corridor == NO_CORRIDOR)
        return room != NO_ROOM && trail.rooms[room];
    const int32_t *ends = view->game->corridors.items[corridor].rooms;
    return trail.rooms[ends[0]] || trail.rooms[ends[1]];
}
