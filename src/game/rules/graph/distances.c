#include "game/rules/graph/distances.h"

#include <stdlib.h>

enum { TURNS_A_ROOM = 6, FAR = INT16_MAX };

int32_t destination_count(const Game *game) {
    const int32_t stairs = point_equal(game->second_exit, NOWHERE) ? 1 : SIDES;
    return game->view.sandbox ? 0 : game->treasure_count + stairs;
}

Point destination_cell(const Game *game, int32_t destination) {
    if (destination < game->treasure_count)
        return game->treasures[destination].at;
    return destination == game->treasure_count ? game->exit : game->second_exit;
}

static void count_rooms(const Game *game, int32_t goal, int16_t *distances, int32_t *queue) {
    for (int32_t room = 0; room < game->rooms.count; room++)
        distances[room] = FAR;
    distances[queue[0] = goal] = 0;
    for (int32_t i = 0, count = 1; i < count; i++)
        EACH_EXIT(way, &game->graph, queue[i])
            if (distances[way->leads_to] == FAR &&
                corridor_leads_out(game, way->corridor, way->leads_to)) {
                distances[way->leads_to] = (int16_t)(distances[queue[i]] + 1);
                queue[count++] = way->leads_to;
            }
}

/* Furniture is left out of account, so that only the corridors can change the answer. */
void distances_survey(Game *game) {
    const Size size = game->view.size;
    const int32_t count = destination_count(game), area = size_area(size);
    if (count == 0)
        return;
    LIST_RESERVE(game->room_distances, count * game->rooms.count);
    LIST_RESERVE(game->step_distances, count * area);
    int32_t *queue = memory_new(game->rooms.count, sizeof *queue);
    uint8_t *walls = memory_new(area, sizeof *walls);
    for (int32_t i = 0; i < area; i++)
        walls[i] = !ground_is_walkable(grid_get(&game->spots, i).ground) ||
                   kind_has(grid_get(&game->spots, i).fixture, TAG_ONE_WAY);
    for (int32_t destination = 0; destination < count; destination++) {
        const Point at = destination_cell(game, destination);
        count_rooms(game, room_near(game, at),
                    &game->room_distances.items[destination * game->rooms.count], queue);
        field_spread(&game->field, (Mask){walls, size, 1}, at, NOWHERE);
        for (int32_t i = 0; i < area; i++)
            game->step_distances.items[destination * area + i] =
                (int16_t)min32(max32(game->field.steps[i] - 1, 0), FAR);
    }
    free(walls);
    free(queue);
}

int32_t brisk_turns_to(const Game *game, int32_t destination, Point from) {
    return steps_to(game, destination, from) +
           TURNS_A_ROOM * rooms_to(game, destination, room_near(game, from));
}
