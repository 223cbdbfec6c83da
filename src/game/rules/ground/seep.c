#include "game/rules/ground/seep.h"

#include "game/rules/fight/combat.h"
#include "game/rules/memory.h"
#include "game/rules/senses.h"

enum { SEEP_WARNING = 30 };

static bool is_flooded(const Game *game, int32_t room) {
    return game->layout.room_states.items[room].flooded;
}

static bool is_wedged(const Game *game, int32_t corridor) {
    return (spot_at(game, corridor_end(game, corridor, 0)).flags |
            spot_at(game, corridor_end(game, corridor, 1)).flags) &
           SPOT_WEDGED;
}

/* It takes the rooms by their distance in corridors from its source. It passes under the stair
 * room, and takes that only when nothing else holds it back. */
void seep_plan(Game *game) {
    const int32_t rooms = game->layout.rooms.count, stair_room = room_near(game, game->layout.exit);
    int32_t *places = game->seep_order, queue[MAX_ROOMS];
    enum { UNQUEUED = NO_SEEP - 1 };
    for (int32_t room = 0; room < rooms; room++)
        places[room] = UNQUEUED;
    int32_t count = 1, next_place = 0;
    places[queue[0] = room_near(game, game->layout.seep_source)] = NO_SEEP;
    for (int32_t i = 0; i < count; i++) {
        const int32_t room = queue[i];
        if (room != stair_room && !is_flooded(game, room) &&
            game->layout.room_states.items[room].sluice != SLUICE_DAMMED)
            places[room] = next_place++;
        EACH_EXIT(way, &game->layout.graph, room)
            if (places[way->leads_to] == UNQUEUED && !is_wedged(game, way->corridor))
                places[queue[count++] = way->leads_to] = NO_SEEP;
    }
    if (count == rooms && !is_flooded(game, stair_room))
        places[stair_room] = next_place;
}

int32_t seep_place_of(const Game *game, int32_t room) {
    return max32(game->seep_order[room], NO_SEEP);
}

int32_t seep_turns_to(const Game *game, int32_t room) {
    const int32_t place = seep_place_of(game, room);
    return place == NO_SEEP || game->seep_turns == NO_SEEP
               ? NO_SEEP
               : game->seep_turns + place * game->seep_pace;
}

void seep_delay(Game *game, int32_t percent) {
    if (game->seep_turns == NO_SEEP)
        return;
    game->seep_turns += game->seep_turns * percent / 100;
    game->seep_pace += game->seep_pace * percent / 100;
}

static int32_t next_room(Game *game) {
    seep_plan(game);
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        if (seep_place_of(game, room) == 0)
            return room;
    return NO_ROOM;
}

/* A corridor goes under with the second of its rooms. */
static bool is_under(const Game *game, Point at, int32_t rising_room) {
    const int32_t corridor = corridor_at(game, at);
    if (corridor == NO_CORRIDOR)
        return room_at(game, at) == rising_room;
    const RdCorridor *ends = &game->layout.corridors.items[corridor];
    return (ends->rooms[0] == rising_room || ends->rooms[1] == rising_room) &&
           is_flooded(game, rd_other_room(ends, rising_room));
}

/* The signs change with it, so the player knows wherever they are. */
static void ruin_prizes(Game *game, int32_t room) {
    for (Treasure *prize = game->treasures; prize < game->treasures + game->treasure_count;
         prize++) {
        const Kind there = spot_at(game, prize->at).item.kind;
        if (!prize->prize || prize->fate != FATE_WAITING || there != prize->item.kind ||
            room_near(game, prize->at) != room)
            continue;
        prize->fate = FATE_RUINED;
        set_item(game, prize->at, (Item){0});
        forget_item(game, prize->at);
        say_about(game, prize->item.kind, TONE_BAD, "The Seep has reached and destroyed {what}.");
    }
}

void seep_flood(Game *game, int32_t room) {
    ruin_prizes(game, room);
    game->layout.room_states.items[room].flooded = true;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        const Point at = grid_point(game->size, i);

        if (!is_under(game, at, room))
            continue;
        grid_add_flags(&game->spots, i, SPOT_SEEP);
        /* The player can hear where it has got to. */
        if (remembered(game, at).ground != GROUND_UNKNOWN)
            grid_add_flags(&game->memory, i, SPOT_SEEP);
        if (!spot_has_chest(spot_at(game, at)))
            continue;
        witness(game, (Event){.type = EVENT_CHEST_RUINED, .at = at});
        clear_fixture(game, at);
        set_item(game, at, (Item){0});
        if (spot_has_chest(grid_get(&game->memory, i)))
            learn_cell(game, at);
    }
}

static void spread(Game *game) {
    const int32_t room = next_room(game);
    const bool was_dry = !(spot_at(game, player_at(game)).flags & SPOT_SEEP);
    if (!game->seep_risen)
        announce(game, (Event){.type = EVENT_SEEP_RISES, .at = game->layout.seep_source});
    game->seep_risen = true;
    game->seep_turns = room == room_near(game, game->layout.exit) ? NO_SEEP : game->seep_pace;
    if (room != NO_ROOM)
        seep_flood(game, room);
    if (was_dry && (spot_at(game, player_at(game)).flags & SPOT_SEEP))
        announce(game, (Event){.type = EVENT_SEEP_HERE, .at = player_at(game)});
}

void seep_tick(Game *game) {
    Blow sting = blow_of(KIND_SEEP);
    sting.harm = seep_harm(game->level.depth);
    if (game->turn % kind_info(KIND_SEEP)->period == 0)
        for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
            if (actor->kind && (spot_at(game, actor->at).flags & SPOT_SEEP))
                hurt(game, sting, actor);
    if (game->seep_turns == NO_SEEP)
        return;
    if (--game->seep_turns <= 0)
        spread(game);
    else if (game->seep_turns == SEEP_WARNING && !game->seep_risen)
        announce(
            game,
            (Event){.type = EVENT_SEEP_NEAR, .amount = SEEP_WARNING, .at = game->layout.start});
}
