#include "game/monsters/ai.h"

#include "game/monsters/ally.h"
#include "game/monsters/search.h"
#include "game/rules/fight/attack.h"
#include "game/rules/fight/combat.h"
#include "game/rules/hooks.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"
#include "game/wardens/wardens.h"

enum { HANDED_DOOR_TURNS = 1, DAWDLE_PERCENT = 25 };
enum { BARS_MONSTERS = CELL_SOLID | CELL_LOCKED | CELL_FASTENED | CELL_SHUNNED };

/* A warden walks through fire, or a ring of it would hold one still until it died. */
static uint32_t barriers(const Game *game, const Actor *monster) {
    const Sources sources = actor_sources(game, monster);
    const bool braves_fire = is_immune(&sources, KIND_FIRE) || kind_has(monster->kind, TAG_WARDEN);
    return BARS_MONSTERS | (braves_fire ? 0U : CELL_BURNING);
}

bool can_step(const Game *game, const Actor *monster, Point to) {
    if (spot_at(game, to).light && actor_has(game, monster, TAG_SHUNS_LIGHT))
        return false;
    return !(*flags_at(game, to) & (barriers(game, monster) | CELL_OCCUPIED)) &&
           (!actor_has(game, monster, TAG_HOMEBOUND) || room_at(game, to) != NO_ROOM ||
            room_at(game, monster->at) == NO_ROOM);
}

int32_t rest_period(const Game *game, const Actor *monster) {
    return actor_has(game, monster, TAG_SLOW) ? SLOW_REST_EVERY : 0;
}

static void step(Game *game, Actor *monster, Direction way) {
    const Point to = point_step(monster->at, way);
    const int32_t period = rest_period(game, monster);
    if (actor_has(game, monster, TAG_ROOTED) || (period > 0 && game->turn % period == 0))
        return;
    if (spot_at(game, to).ground == GROUND_DOOR_SHUT &&
        monster->door_work <
            (actor_has(game, monster, TAG_PAWED) ? PAWED_DOOR_TURNS : HANDED_DOOR_TURNS)) {
        if (monster->door_work++ == 0 && !player_sees(game, monster->at))
            witness(game, (Event){.type = EVENT_RATTLED, .at = to});
        return;
    }
    actor_step(game, monster, way);
}

bool has_player_in_range(const Game *game, const Actor *monster, int32_t range) {
    const int32_t distance = distance_to_player(game, monster);
    return monster->mood == MOOD_HUNTING && distance > 1 && distance <= range &&
           sees_player(game, monster);
}

/* NOWHERE if there is none. */
static Point step_towards(Game *game, const Actor *monster, Point goal, Point shunned) {
    if (point_equal(monster->at, goal))
        return NOWHERE;
    const bool shuns = !point_equal(shunned, NOWHERE);
    if (shuns)
        *flags_at(game, shunned) |= CELL_SHUNNED;
    field_spread(&game->field, world_mask(game, barriers(game, monster)), goal, monster->at);
    /* A step that gains nothing is taken only beside the quarry, to flow round a neighbour. */
    const int32_t here = field_distance(&game->field, monster->at);
    int32_t best = here == 2 ? here + 1 : here;
    Point choice = NOWHERE;
    EACH_DIRECTION(way) {
        const Point to = point_step(monster->at, way);
        const int32_t distance = field_distance(&game->field, to);
        if (distance < best && can_step(game, monster, to)) {
            best = distance;
            choice = to;
        }
    }
    if (shuns)
        *flags_at(game, shunned) &= (uint8_t)~CELL_SHUNNED;
    return choice;
}

bool walk_round(Game *game, Actor *monster, Point goal, Point shunned) {
    const Point to = step_towards(game, monster, goal, shunned);
    if (!point_equal(to, NOWHERE))
        step(game, monster, direction_towards(monster->at, to));
    return !point_equal(to, NOWHERE);
}

bool walk_towards(Game *game, Actor *monster, Point goal) {
    return walk_round(game, monster, goal, NOWHERE);
}

/* Towards the nearest free square beside a piece of furniture. */
bool walk_up_to(Game *game, Actor *monster, Point furniture) {
    Point best = NOWHERE;
    EACH_DIRECTION(way) {
        const Point at = point_step(furniture, way);
        if (is_vacant(game, at) && is_nearer(at, best, monster->at))
            best = at;
    }
    return !point_equal(best, NOWHERE) && walk_towards(game, monster, best);
}

void plan_step(Game *game, Actor *monster, Point goal, Point shunned) {
    monster->next = step_towards(game, monster, goal, shunned);
}

static bool can_take_next_step(const Game *game, const Actor *monster) {
    return point_distance(monster->at, monster->next) == 1 &&
           can_step(game, monster, monster->next);
}

bool journey(Game *game, Actor *monster, Planner *plan) {
    if (!can_take_next_step(game, monster))
        plan(game, monster);
    if (!can_take_next_step(game, monster))
        return false;
    step(game, monster, direction_towards(monster->at, monster->next));
    if (monster->kind && point_equal(monster->next, NOWHERE))
        plan(game, monster);
    return true;
}

bool back_away(Game *game, Actor *monster) {
    EACH_DIRECTION(way) {
        const Point to = point_step(monster->at, way);
        if (can_step(game, monster, to) &&
            point_distance(to, player_at(game)) > distance_to_player(game, monster)) {
            step(game, monster, way);
            return true;
        }
    }
    return false;
}

void spend_special(Actor *monster) {
    monster->cooldown = kind_info(monster->kind)->recovery;
}

static void release(Game *game, Actor *monster) {
    const KindInfo *row = kind_info(monster->kind);
    spend_special(monster);
    (row->release ? row->release : strike_marks)(game, monster);
    monster->mark_count = 0;
}

static void hunt(Game *game, Actor *monster) {
    if (distance_to_player(game, monster) == 1) {
        monster_attack(game, monster);
        return;
    }
    if (strike_ally(game, monster))
        return;
    const bool trail_is_cold = monster->patience == 0 || point_equal(monster->at, monster->goal);
    if (trail_is_cold)
        lose_trail(game, monster);
    else if (walk_towards(game, monster, monster->goal) && actor_has(game, monster, TAG_SWIFT) &&
             !actor_has(game, monster, TAG_HELPLESS) && monster->door_work == 0 &&
             distance_to_player(game, monster) > 1)
        walk_towards(game, monster, monster->goal);
}

static void plan_stroll(Game *game, Actor *monster) {
    if (point_distance(monster->at, monster->goal) > 1)
        plan_step(game, monster, monster->goal, NOWHERE);
}

static void wander(Game *game, Actor *monster) {
    Rng rng = luck(game, "wander");
    if (rng_percent(&rng, DAWDLE_PERCENT) || journey(game, monster, plan_stroll) ||
        actor_has(game, monster, TAG_OBLIVIOUS) || actor_has(game, monster, TAG_HOMEBOUND))
        return;
    monster->goal = game->layout.rooms.items[rng_below(&rng, game->layout.rooms.count)].centre;
    plan_stroll(game, monster);
}

static void count_down(int32_t *turns) {
    *turns -= *turns > 0;
}

static void act(Game *game, Actor *monster) {
    const KindInfo *row = kind_info(monster->kind);
    if (actor_has(game, monster, TAG_HELPLESS)) {
        monster->startled = false;
        return;
    }
    if (monster->mark_count > 0) {
        release(game, monster);
        return;
    }
    count_down(&monster->cooldown);

    count_down(&monster->patience);
    keep_watch(game, monster);
    const bool loses_turn = monster->startled || monster->mood == MOOD_ASLEEP;
    monster->startled = false;
    if (loses_turn || stand_guard(game, monster) || (row->tactic && row->tactic(game, monster)))
        return;
    if (monster->mood == MOOD_WANDERING)
        wander(game, monster);
    else
        hunt(game, monster);
}

void monster_turn(Game *game, Actor *monster) {
    /* A status that it brings on itself counts from its next turn. */
    const Statuses at_start = monster->statuses;
    game->acting = actor_id(game, monster);
    run_hooks(game, ON_TURN, monster, NULL, monster->at);
    if (monster->kind)
        (is_ally(game, monster) ? ally_turn : act)(game, monster);
    game->acting = PLAYER;
    suffer_statuses(game, monster, at_start);
}
