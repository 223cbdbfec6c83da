/* The monsters of the Drowned Laundry. */
#include "behaviours.h"
#include "combat.h"
#include "mind.h"
#include "motion.h"
#include "noise.h"
#include "senses.h"

enum { HOLD_TURNS = 2, SOAK_HEALTH = 2, HOOK_RANGE = 5 };

/* While its partner has the player, it finds another way in, however long. */
bool mangler_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || distance_to_player(game, monster) == 1)
        return false;
    EACH_MONSTER(partner, game) {
        if (partner->kind != KIND_MANGLER || distance_to_player(game, partner) > 1)
            continue;
        alert(game, monster, player_at(game));
        return walk_round(game, monster, player_at(game), partner->at);
    }
    return false;
}

void mangler_hold(Game *game, Actor *monster) {
    if (monster->cooldown > 0 || game->actors[PLAYER].held > 0)
        return;
    spend_special(monster);
    game->actors[PLAYER].held = HOLD_TURNS;
    announce(
        game,
        (Event){.type = EVENT_HELD, .who = monster->kind, .amount = HOLD_TURNS, .at = monster->at});
}

void mangler_let_go(Game *game, Actor *monster) {
    if (distance_to_player(game, monster) == 1)
        game->actors[PLAYER].held = 0;
}

bool sopling_tactic(Game *game, Actor *monster) {
    if (spot_at(game, monster->at)->cover == KIND_WATER) {
        heal(game, monster, SOAK_HEALTH);
        return false;
    }
    for (Direction way = NORTH;
         way < (Direction)DIRECTIONS && 2 * monster->health < monster->max_health; way++) {
        const Point to = point_step(monster->at, way);
        if (spot_at(game, to)->cover == KIND_WATER && is_vacant(game, to))
            return walk_towards(game, monster, to);
    }
    return false;
}

bool rinse_hook_tactic(Game *game, Actor *monster) {
    const int32_t distance = distance_to_player(game, monster);
    const bool lurks = room_at(game, player_at(game)) == NO_ROOM;
    if (monster->mood != MOOD_HUNTING || distance > HOOK_RANGE || !sees_player(game, monster))
        return false;
    if (distance == 1)
        return lurks && back_away(game, monster);
    Flight flight;
    if (!chart_path(world_chart(game), monster->at, player_at(game), false, &flight))
        return false;
    if (!is_poised(monster))
        return lurks;
    /* The line runs one square past the player, so that stepping straight back is no escape. */
    const Point past =
        point_step(player_at(game), direction_towards(flight.path[distance - 2], player_at(game)));
    if (spot_is_open(*spot_at(game, past)))
        flight.path[flight.length++] = past;
    return wind_up(game, monster, flight.path, flight.length);
}

void rinse_hook_drag(Game *game, Actor *monster) {
    const Point near = monster->marks[0];
    Actor *victim = strike_first(game, monster);
    if (!victim || !is_vacant(game, near) || content(victim->kind)->massive)
        return;
    witness(game, (Event){.type = EVENT_DRAGGED,
                          .who = KIND_RINSE_HOOK,
                          .whom = victim->kind,
                          .from = victim->at,
                          .at = near});
    actor_throw(game, victim, near);
}

bool jolt_newt_tactic(Game *game, Actor *monster) {
    if (!is_poised(monster) || !sees_player(game, monster))
        return false;
    Flight flight;
    chart_blast(world_chart(game), monster->at, 1, true, &flight);
    for (int32_t i = 0; i < min32(flight.blast_count, MAX_MARKS); i++)
        if (point_equal(flight.blast[i], player_at(game)))
            return wind_up(game, monster, flight.blast + 1, flight.blast_count - 1);
    return false;
}
