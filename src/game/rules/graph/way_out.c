#include "game/rules/graph/way_out.h"

#include "game/rules/graph/collapse.h"
#include "game/rules/graph/escape.h"
#include "game/rules/memory.h"

#include <stdlib.h>

/* Corridors whose counts are equal come down in the order of their numbers. */
static int32_t place_in_order(const Game *game, int32_t corridor) {
    const int32_t turns = *corridor_count_of(game, corridor);
    return (turns ? turns : UINT8_MAX + 1) * game->layout.corridors.count + corridor;
}

/* A corridor falls just if those that outlast it join its two rooms. */
static void foresee_falls(const Game *game, bool *shuts) {
    int32_t *groups = memory_new(game->layout.rooms.count, sizeof *groups);
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        groups[room] = room;
    for (int32_t done = 0, limit = INT32_MAX; done < game->layout.corridors.count; done++) {
        int32_t place = 0;
        for (int32_t i = 0; i < game->layout.corridors.count; i++)
            place = place_in_order(game, i) < limit ? max32(place, place_in_order(game, i)) : place;
        limit = place;
        const int32_t corridor = place % game->layout.corridors.count;
        const int32_t *rooms = game->layout.corridors.items[corridor].rooms;
        const int32_t kept = groups[rooms[0]], merged = groups[rooms[1]];
        shuts[corridor] = kept == merged;
        for (int32_t room = 0; room < game->layout.rooms.count; room++)
            if (groups[room] == merged && !corridor_has_fallen(game, corridor))
                groups[room] = kept;
    }
    free(groups);
}

static bool is_down_by(const Game *game, int32_t corridor, int32_t turn) {
    const int32_t turns = corridor == NO_CORRIDOR ? 0 : *corridor_count_of(game, corridor);
    return turns > 0 && turn >= turns;
}

static bool is_scree_by(const Game *game, Point at, int32_t turn) {
    const Spot spot = spot_at(game, at);
    return spot.cover == KIND_SCREE ||
           (spot.ground == GROUND_CORRIDOR && is_down_by(game, corridor_at(game, at), turn));
}

static bool can_be_on(const Game *game, const WayOut *way, bool dares, Point at, int32_t turn) {
    if ((*flags_at(game, at) & (CELL_SOLID | CELL_LOCKED)) ||
        (!dares && spot_has_trap(remembered(game, at))))
        return false;
    const int32_t corridor = corridor_at(game, at);
    if (is_down_by(game, corridor, turn) && way->shuts[corridor])
        return false;
    return !way->goes_round || !is_scree_by(game, at, turn) || !corridor_can_fall(game, corridor);
}

/* No way ever opens by waiting, so the earliest arrival at each cell is the best. */
static void spread(const Game *game, WayOut *way, bool dares) {
    const Size size = game->size;
    int32_t *queue = memory_new(size_area(size), sizeof *queue);
    for (int32_t i = 0; i < size_area(size); i++)
        way->arrival[i] = UNREACHED;
    way->arrival[queue[0] = grid_index(size, player_at(game))] = 0;
    for (int32_t i = 0, count = 1; i < count; i++)
        EACH_DIRECTION(step) {
            const Point at = point_step(grid_point(size, queue[i]), step);
            const int32_t cell = grid_index(size, at), turn = way->arrival[queue[i]] + 1;
            if (way->arrival[cell] != UNREACHED || !can_be_on(game, way, dares, at, turn))
                continue;
            way->arrival[cell] = turn;
            way->before[cell] = queue[i];
            queue[count++] = cell;
        }
    free(queue);
}

WayOut way_out_find(const Game *game, bool goes_round) {
    const Size size = game->size;
    const int32_t stair = grid_index(size, game->layout.exit);
    WayOut way = {.shuts = memory_new(game->layout.corridors.count, sizeof *way.shuts),
                  .arrival = memory_new(size_area(size), sizeof *way.arrival),
                  .before = memory_new(size_area(size), sizeof *way.before),
                  .goes_round = goes_round};
    foresee_falls(game, way.shuts);
    spread(game, &way, false);
    if (way.arrival[stair] == UNREACHED)
        spread(game, &way, true);
    for (int32_t cell = stair; way.arrival[cell] != UNREACHED && way.arrival[cell] > 0;
         cell = way.before[cell])
        LIST_PUSH(way.path, grid_point(size, cell));
    for (int32_t i = 0; i < way.path.count; i++)
        way.scree += is_scree_by(game, way.path.items[i], way.path.count - i);
    return way;
}

void way_out_free(WayOut *way) {
    free(way->shuts);
    free(way->arrival);
    free(way->before);
    free(way->path.items);
}

bool way_out_uses(const Game *game, const WayOut *way, int32_t corridor) {
    for (int32_t i = 0; i < way->path.count; i++)
        if (corridor_at(game, way->path.items[i]) == corridor)
            return true;
    return false;
}

int32_t way_out_reaches(const Game *game, const WayOut *way, int32_t corridor) {
    const int32_t *rooms = game->layout.corridors.items[corridor].rooms;
    const Size size = game->size;
    return min32(way->arrival[grid_index(size, corridor_door(game, corridor, rooms[0]))],
                 way->arrival[grid_index(size, corridor_door(game, corridor, rooms[1]))]);
}
