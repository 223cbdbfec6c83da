#include "game/monsters/ally.h"

#include "game/monsters/ai.h"
#include "game/rules/fight/combat.h"
#include "game/rules/motion.h"
#include "game/rules/senses.h"

enum { LEASH = 6, HEEL = 2, RESTLESS_TURNS = 15 };

/* An ally attacks no monster that is unaware, or that would burst. */
static bool is_quarry(const Game *game, const Actor *monster) {
    return !is_unaware(monster) && !is_ally(game, monster) && !actor_has(game, monster, TAG_BURSTS);
}

static Actor *nearest_quarry(Game *game, const Actor *ally) {
    Actor *nearest = NULL;
    EACH_MONSTER(monster, game) {
        const int32_t distance = point_distance(ally->at, monster->at);
        const bool at_hand = distance == 1 || (distance_to_player(game, monster) <= LEASH &&
                                               player_sees(game, monster->at));
        if (at_hand && is_quarry(game, monster) &&
            (!nearest || distance < point_distance(ally->at, nearest->at)))
            nearest = monster;
    }
    return nearest;
}

static void warn_of_turning(Game *game, const Actor *ally) {
    for (int32_t i = 0; i < ally->statuses.count; i++) {
        const Affliction bond = ally->statuses.items[i];
        if (kind_has(bond.kind, TAG_ALLY) && (bond.turns == 1 || bond.turns == RESTLESS_TURNS + 1))
            announce(game, (Event){.type = EVENT_SAID,
                                   .who = ally->kind,
                                   .amount = RESTLESS_TURNS,
                                   .at = player_at(game),
                                   .text = bond.turns == 1
                                               ? "{who} stops helping you. It is your enemy now."
                                               : "{who} will become your enemy in {turns}.",
                                   .tone = TONE_WARNING});
    }
}

void ally_turn(Game *game, Actor *ally) {
    ally->mood = MOOD_WANDERING;
    ally->startled = false;
    ally->goal = player_at(game);
    warn_of_turning(game, ally);
    if (actor_has(game, ally, TAG_HELPLESS))
        return;
    Actor *quarry = nearest_quarry(game, ally);
    if (quarry && point_distance(ally->at, quarry->at) == 1)
        hurt(game, blow_of(ally->kind), quarry);
    else if (!(quarry && walk_towards(game, ally, quarry->at)) &&
             distance_to_player(game, ally) > HEEL)
        walk_towards(game, ally, player_at(game));
}

static bool can_reach(const Game *game, const Actor *monster, Point at) {
    return room_at(game, at) != NO_ROOM || !actor_has(game, monster, TAG_SHORT_REACH);
}

bool strike_ally(Game *game, Actor *monster) {
    EACH_DIRECTION(way) {
        Actor *other = actor_at(game, point_step(monster->at, way));
        if (is_ally(game, other) && can_reach(game, monster, other->at)) {
            hurt(game, blow_of(monster->kind), other);
            return true;
        }
    }
    return false;
}

/* They share the player's cell for a moment, so that the step is like any other, slide and all. */
void step_past_ally(Game *game, Direction direction) {
    Actor *ally = actor_at(game, point_step(player_at(game), direction));
    if (ally)
        ally->at = player_at(game);
    actor_step(game, &game->actors[PLAYER], direction);
}
