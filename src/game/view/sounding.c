#include "game/sounding.h"

#include "game/rules/graph/dig.h"
#include "game/rules/graph/distances.h"

#include <stdlib.h>

/* A smaller saving is not worth a word. */
enum { LEAST_SAVING = 4 };

static bool is_next_door(const Game *game, int32_t room, int32_t other) {
    EACH_EXIT(way, &game->graph, room)
        if (way->leads_to == other)
            return true;
    return false;
}

static void find_saving(const View *view, Point arrival, Hollow *hollow) {
    for (int32_t i = 0; i < view->signs.count; i++) {
        const int32_t saves =
            steps_to(view->game, i, view->at) - hollow->steps - steps_to(view->game, i, arrival);
        if (view->signs.destinations[i].fate == FATE_WAITING && saves >= LEAST_SAVING &&
            saves > hollow->saves) {
            hollow->destination = i;
            hollow->saves = saves;
        }
    }
}

bool view_sound_wall(const View *view, Point wall, Hollow *hollow) {
    const Game *game = view->game;
    const Ground ground = view_spot(view, wall).ground;
    if (!game || (ground != GROUND_WALL && ground != GROUND_LAMP))
        return false;
    const int32_t room = room_near(game, view->at);
    RdBore bore;
    if (!dig_survey_from(game, room, wall, &bore))
        return false;
    const int32_t behind = bore.rooms[bore.rooms[0] == room];
    const Point stand = floor_inside(game, wall, room);
    if (room_at(game, stand) != room || !spot_is_open(view_spot(view, stand)))
        return false;
    *hollow = (Hollow){.wall = wall,
                       .stand = stand,
                       .room = behind,
                       .steps = point_distance(view->at, stand) + 1 + bore.length,
                       .next_door = is_next_door(game, room, behind)};
    find_saving(view, floor_inside(game, bore.to, behind), hollow);
    return true;
}

static int compare_hollows(const void *first, const void *second) {
    const Hollow *a = first, *b = second;
    if (a->saves != b->saves)
        return b->saves - a->saves;
    return a->steps != b->steps ? a->steps - b->steps : a->room - b->room;
}

static void keep_if_best(Sounding *sounding, Hollow hollow) {
    int32_t i = 0;
    while (i < sounding->count && sounding->items[i].room != hollow.room)
        i++;
    if (i == sounding->count && i < MAX_HOLLOWS)
        sounding->items[sounding->count++] = hollow;
    else if (i < sounding->count && compare_hollows(&hollow, &sounding->items[i]) < 0)
        sounding->items[i] = hollow;
}

Sounding view_sound_walls(const View *view) {
    Sounding sounding = {0};
    if (!view->game)
        return sounding;
    const Rect walls = rect_grown(view->game->rooms.items[room_near(view->game, view->at)].box, 1);
    Hollow hollow;
    EACH_CELL(wall, walls)
        if (view_sound_wall(view, wall, &hollow))
            keep_if_best(&sounding, hollow);
    qsort(sounding.items, (size_t)sounding.count, sizeof hollow, compare_hollows);
    return sounding;
}
