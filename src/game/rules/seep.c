#include "game/rules/seep.h"

#include "game/rules/combat.h"
#include "game/rules/senses.h"
#include "game/view/knowledge.h"

#include <stdlib.h>

enum {
    FIRST_SEEP_DEPTH = 2,
    SEEP_WARNING = 30,

    LEAST_PACE = 12,
    PACES_A_TOUR = 12
};

/* Turns that a brisk player needs, beyond the walk from room to room. */
enum { TURNS_A_CORRIDOR = 9, TURNS_A_MONSTER = 3, TURNS_AN_ITEM = 4, TURNS_A_LOCK = 22 };

/* The walk to the nearest unvisited room, again and again, and then to the stairs. */
static int32_t tour_length(Game *game) {
    bool *visited = memory_new(game->rooms.count, sizeof *visited);
    int32_t length = 0;
    Point at = game->start;
    for (int32_t room = room_near(game, at); room != NO_ROOM;) {
        visited[room] = true;
        field_spread(&game->field, world_mask(game, CELL_SOLID), at, NOWHERE);
        int32_t nearest = UNREACHED;
        room = NO_ROOM;
        for (int32_t next = 0; next < game->rooms.count; next++) {
            const int32_t distance = field_distance(&game->field, game->rooms.items[next].centre);
            if (!visited[next] && distance < nearest) {
                nearest = distance;
                room = next;
            }
        }
        at = room == NO_ROOM ? game->exit : game->rooms.items[room].centre;
        length += field_distance(&game->field, at);
    }
    free(visited);
    return length;
}

void seep_wind(Game *game) {
    game->view.seep_risen = false;
    game->view.seep_turns = NO_SEEP;
    game->seep_pace = LEAST_PACE;
    if (game->view.sandbox || game->view.level.depth < FIRST_SEEP_DEPTH)
        return;
    int32_t turns = tour_length(game) + TURNS_A_CORRIDOR * game->corridors.count;
    EACH_MONSTER(monster, game) {
        turns += TURNS_A_MONSTER;
    }
    for (int32_t i = 0; i < size_area(game->view.size); i++)
        turns += game->flags[i] & CELL_LOCKED ? TURNS_A_LOCK
                 : game->spots[i].item.kind   ? TURNS_AN_ITEM
                                              : 0;
    game->view.seep_turns = turns;
    game->seep_pace = max32(LEAST_PACE, turns / PACES_A_TOUR);
}

static bool is_flooded(const Game *game, int32_t room) {
    return spot_at(game, game->rooms.items[room].centre)->flags & SPOT_SEEP;
}

static bool is_wedged(const Game *game, int32_t corridor) {
    const Point *cells = corridor_cells(game, corridor);
    const Point last = cells[game->corridors.items[corridor].length - 1];
    return (spot_at(game, cells[0])->flags | spot_at(game, last)->flags) & SPOT_WEDGED;
}

/* The dry room that is fewest corridors from the entrance, the stair room aside. The water passes
 * under that one, and takes it only when it has all the rest. */
static int32_t next_room(const Game *game) {
    const int32_t stair_room = room_near(game, game->exit);
    int32_t *queue = memory_new(game->rooms.count, sizeof *queue);
    bool *queued = memory_new(game->rooms.count, sizeof *queued);
    int32_t count = 1, found = NO_ROOM;
    queue[0] = room_near(game, game->start);
    queued[queue[0]] = true;
    for (int32_t i = 0; i < count && found == NO_ROOM; i++) {
        const int32_t room = queue[i];
        found = room != stair_room && !is_flooded(game, room) ? room : NO_ROOM;
        for (const RdExit *way = rd_first_exit(&game->graph, room); way;
             way = rd_next_exit(&game->graph, way)) {
            const int32_t corridor = way->corridor;
            const int32_t next = way->leads_to;
            if (!queued[next] && !is_wedged(game, corridor)) {
                queued[next] = true;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    free(queued);
    return found == NO_ROOM && count == game->rooms.count ? stair_room : found;
}

/* A corridor goes under with the second of its rooms. */
static bool is_under(const Game *game, Point at, int32_t rising_room) {
    const int32_t corridor = corridor_at(game, at);
    if (corridor == NO_CORRIDOR)
        return room_at(game, at) == rising_room;
    const RdCorridor *ends = &game->corridors.items[corridor];
    return (ends->rooms[0] == rising_room || ends->rooms[1] == rising_room) &&
           is_flooded(game, rd_other_room(ends, rising_room));
}

static void flood(Game *game, int32_t room) {
    for (int32_t i = 0; i < size_area(game->view.size); i++) {
        const Point at = grid_point(game->view.size, i);
        Spot *spot = &game->spots[i];
        if (!is_under(game, at, room))
            continue;
        spot->flags |= SPOT_SEEP;
        /* The player can hear where it has got to. */
        game->view.spots[i].flags |= game->view.spots[i].ground ? SPOT_SEEP : 0;
        if (!spot_has_chest(*spot))
            continue;
        witness(game, (Event){.type = EVENT_CHEST_RUINED, .at = at});
        spot->fixture = spot->sign = game->timers[i].fixture = 0;
        spot->item = (Item){0};
        spot_changed(game, at);
        if (spot_has_chest(game->view.spots[i]))
            view_learn(game, at);
    }
}

static void spread(Game *game) {
    View *view = &game->view;
    const int32_t room = next_room(game);
    const bool was_dry = !(spot_at(game, player_at(game))->flags & SPOT_SEEP);
    if (!view->seep_risen)
        announce(game, (Event){.type = EVENT_SEEP_RISES, .at = game->start});
    view->seep_risen = true;
    view->seep_turns = room == room_near(game, game->exit) ? NO_SEEP : game->seep_pace;
    if (room != NO_ROOM)
        flood(game, room);
    if (was_dry && (spot_at(game, player_at(game))->flags & SPOT_SEEP))
        announce(game, (Event){.type = EVENT_SEEP_HERE, .at = player_at(game)});
}

void seep_tick(Game *game) {
    View *view = &game->view;
    if (view->seep_risen && view->turn % SEEP_BITE_EVERY == 0)
        for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
            if (actor->kind && (spot_at(game, actor->at)->flags & SPOT_SEEP))
                hurt(game, blow_of(KIND_SEEP), actor);
    if (view->seep_turns == NO_SEEP)
        return;
    if (--view->seep_turns <= 0)
        spread(game);
    else if (view->seep_turns == SEEP_WARNING && !view->seep_risen)
        announce(game, (Event){.type = EVENT_SEEP_NEAR, .amount = SEEP_WARNING, .at = game->start});
}
