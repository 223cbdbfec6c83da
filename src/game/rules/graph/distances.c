#include "game/rules/graph/distances.h"

#include <string.h>

enum { TURNS_A_ROOM = 6, FAR_ROOMS = 1 << 24 /* more than any level has */ };

int32_t destination_count(const Game *game) {
    const int32_t stairs = point_equal(game->layout.second_exit, NOWHERE) ? 1 : SIDES;
    return game->treasure_count + stairs;
}

Point destination_cell(const Game *game, int32_t destination) {
    if (destination < game->treasure_count)
        return game->treasures[destination].at;
    return destination == game->treasure_count ? game->layout.exit : game->layout.second_exit;
}

static void count_rooms(Game *game, int32_t destination) {
    int32_t *distances = game->room_distances[destination];
    int32_t queue[MAX_ROOMS];
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        distances[room] = FAR_ROOMS;
    queue[0] = room_near(game, destination_cell(game, destination));
    distances[queue[0]] = 0;
    for (int32_t i = 0, count = 1; i < count; i++)
        EACH_EXIT(way, &game->layout.graph, queue[i])
            if (distances[way->leads_to] == FAR_ROOMS &&
                corridor_leads_out(game, way->corridor, way->leads_to)) {
                distances[way->leads_to] = distances[queue[i]] + 1;
                queue[count++] = way->leads_to;
            }
}

/* Furniture is left out of account, so that only the corridors can change the answer. */
static void count_steps(Game *game) {
    const Size size = game->size;
    const int32_t count = destination_count(game), area = size_area(size);
    uint8_t walls[MAX_CELLS];
    for (int32_t i = 0; i < area; i++) {
        const Spot spot = grid_get(&game->spots, i);
        walls[i] = !ground_is_walkable(spot.ground) || spot.fixture == KIND_GATE;
    }
    for (int32_t destination = 0; destination < count; destination++) {
        field_spread(&game->field, (Mask){walls, size, 1}, destination_cell(game, destination),
                     NOWHERE);
        int16_t *steps = game->step_distances[destination];
        memset(steps, 0, (size_t)area * sizeof *steps);
        for (int32_t i = 0; i < game->field.reached_count; i++) {
            const int32_t cell = game->field.reached[i];
            steps[cell] = (int16_t)min32(game->field.steps[cell] - 1, INT16_MAX);
        }
    }
}

void distances_survey(Game *game) {
    if (game->sandbox) /* which has no signs */
        return;
    for (int32_t destination = 0; destination < destination_count(game); destination++)
        count_rooms(game, destination);
    if (!game->is_dry_run) /* whose signs stay as they were */
        count_steps(game);
}

void destination_move(Game *game, Kind treasure, Point at) {
    for (int32_t i = 0; room_at(game, at) != NO_ROOM && i < game->treasure_count; i++)
        if (game->treasures[i].item.kind == treasure) {
            game->treasures[i].at = at;
            game->treasures[i].fate = FATE_WAITING;
            distances_survey(game);
        }
}

int32_t brisk_turns_to(const Game *game, int32_t destination, Point from) {
    return steps_to(game, destination, from) +
           TURNS_A_ROOM * rooms_to(game, destination, room_near(game, from));
}
