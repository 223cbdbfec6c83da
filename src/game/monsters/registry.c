/* The monsters of the Hushed Registry. */
#include "game/monsters/registry.h"
#include "game/monsters/ai.h"

#include "game/rules/collapse.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { BOLT_TURNS = 12, BOLT_LOUDNESS = 3, LANTERN_REACH = 2, LANTERN_CHASE = 3 };

bool latch_clerk_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, player_at(game));
    if (!is_poised(monster) || room == NO_ROOM || !sees_player(game, monster))
        return false;
    Point nearest = NOWHERE;
    for (const RdExit *way = rd_first_exit(&game->graph, room); way;
         way = rd_next_exit(&game->graph, way)) {
        const int32_t corridor = way->corridor;
        const Point door = corridor_door(game, corridor, room);
        if (!rd_is_bridge(&game->graph, corridor) && !(*flags_at(game, door) & CELL_FASTENED) &&
            (point_equal(nearest, NOWHERE) ||
             point_distance(door, player_at(game)) < point_distance(nearest, player_at(game))))
            nearest = door;
    }
    if (point_equal(nearest, NOWHERE) || !door_bolt(game, nearest, BOLT_TURNS))
        return false;
    spend_special(monster);
    announce(game, (Event){.type = EVENT_BOLTED,
                           .who = monster->kind,
                           .amount = BOLT_TURNS,
                           .at = monster->at});
    make_noise(game, player_at(game), BOLT_LOUDNESS);
    return true;
}

/* It strikes only at the noise, so a player who is not there is safe, even beside it. */
bool earwarden_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || point_equal(monster->goal, player_at(game)))
        return false;
    if (monster->patience == 0 || !walk_towards(game, monster, monster->goal))
        lose_trail(game, monster);
    return true;
}

/* His lantern shows only the squares just ahead of him, until he has someone to chase. */
static bool lantern_finds_player(const Game *game, const Actor *monster) {
    const int32_t distance = distance_to_player(game, monster);
    const Point ahead = point_step(monster->at, monster->facing);
    const Point further = point_step(ahead, monster->facing);
    const bool in_beam =
        distance <= LANTERN_REACH &&
        (point_equal(player_at(game), ahead) ||
         (distance == LANTERN_REACH && point_distance(player_at(game), further) <= 1));
    return !actor_has(game, monster, TAG_OBLIVIOUS) && sees_player(game, monster) &&
           (monster->mood == MOOD_HUNTING ? distance <= LANTERN_CHASE : in_beam);
}

static int32_t find_beat(const Game *game, const Actor *monster) {
    const int32_t room = room_near(game, monster->at);
    for (const RdExit *way = rd_first_exit(&game->graph, room); way;
         way = rd_next_exit(&game->graph, way))
        if (corridor_can_fall(game, way->corridor))
            return way->corridor;
    return NO_CORRIDOR;
}

/* He goes the long way round to one door of his corridor, through it, and out of the other. */
static bool walk_the_round(Game *game, Actor *monster) {
    if (!corridor_can_fall(game, monster->beat))
        monster->beat = find_beat(game, monster);
    if (monster->beat == NO_CORRIDOR)
        return false;
    const int32_t *rooms = game->corridors.items[monster->beat].rooms;
    const Point entrance = corridor_door(game, monster->beat, rooms[0]);
    const Point way_out = corridor_door(game, monster->beat, rooms[1]);
    const bool inside = corridor_at(game, monster->at) == monster->beat;
    if (inside)
        return walk_towards(game, monster,
                            point_equal(monster->at, way_out) ? game->rooms.items[rooms[1]].centre
                                                              : way_out);
    const bool at_entrance = room_at(game, monster->at) == rooms[0];
    const Point goal = at_entrance ? entrance : game->rooms.items[rooms[0]].centre;
    return at_entrance ? walk_towards(game, monster, goal)
                       : walk_round(game, monster, goal, way_out);
}

bool roundsman_tactic(Game *game, Actor *monster) {
    const bool was_unaware = is_unaware(monster);
    if (lantern_finds_player(game, monster)) {
        alert(game, monster, player_at(game));
        monster->startled = false;
        return was_unaware;
    }
    lose_trail(game, monster);
    return walk_the_round(game, monster);
}
