/* The monsters of the Tithe Cellars. */
#include "game/monsters/cellars.h"
#include "game/monsters/ai.h"

#include "game/common/pack_slots.h"
#include "game/monsters/search.h"
#include "game/rules/fight/blast.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { CHARGE_RANGE = 7, CHARGE_LENGTH = 9 };

/* It mills about a doorway that it cannot strike into, until it is hurt. */
bool crumbler_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || room_at(game, player_at(game)) != NO_ROOM)
        return false;
    const bool hurt_already = monster->health < monster->max_health;
    if (distance_to_player(game, monster) > 1)
        return hurt_already && sees_player(game, monster);
    if (hurt_already)
        back_away(game, monster);
    return true;
}

static void plan_flight(Game *game, Actor *monster) {
    plan_step(game, monster, monster->goal, player_at(game));
}

/* A cornered runaway bites. Returns false once it has arrived or has nowhere to go. */
static bool run_away(Game *game, Actor *monster) {
    if (journey(game, monster, plan_flight))
        return true;
    monster->mood = MOOD_HUNTING;
    monster->goal = player_at(game);
    monster->patience = PATIENCE;
    return false;
}

/* Flees for the nearest other room that passes the test, by a way that is clear of the player. */
static bool flee_to(Game *game, Actor *monster, bool (*test)(Game *game, int32_t room)) {
    const Mask mask = world_mask(game, CELL_SOLID | CELL_LOCKED | CELL_FASTENED | CELL_OCCUPIED);
    field_spread(&game->field, mask, monster->at, NOWHERE);
    for (int32_t i = 0, tried = room_at(game, monster->at); i < game->field.reached_count; i++) {
        const int32_t room = room_at(game, grid_point(game->size, game->field.reached[i]));
        if (room == NO_ROOM || room == tried || room == room_at(game, monster->at))
            continue;
        tried = room;
        if (test(game, room)) {
            monster->mood = MOOD_FLEEING;
            monster->goal = game->layout.rooms.items[room].centre;
            plan_flight(game, monster);
            return true;
        }
    }
    return false;
}

static bool has_sleepers(Game *game, int32_t room) {
    EACH_MONSTER(sleeper, game) {
        if (sleeper->mood == MOOD_ASLEEP && room_at(game, sleeper->at) == room)
            return true;
    }
    return false;
}

static void raise_alarm(Game *game, Actor *tattle) {
    announce(game, (Event){.type = EVENT_SHRIEK, .who = tattle->kind, .at = player_at(game)});
    tattle->mood = MOOD_HUNTING;
    alert_room(game, room_at(game, tattle->at));
}

bool tattle_tactic(Game *game, Actor *monster) {
    if (special_is_ready(monster) && sees_player(game, monster) &&
        flee_to(game, monster, has_sleepers))
        spend_special(monster);
    if (monster->mood != MOOD_FLEEING)
        return false;
    if (room_at(game, monster->at) != room_at(game, monster->goal))
        return run_away(game, monster);
    raise_alarm(game, monster);
    return true;
}

bool keg_ram_tactic(Game *game, Actor *monster) {
    const Point target = player_at(game);
    const int32_t dx = abs32(target.x - monster->at.x), dy = abs32(target.y - monster->at.y);
    const int32_t distance = max32(dx, dy);
    const bool in_line = dx == 0 || dy == 0 || dx == dy;
    if (!special_is_ready(monster) || !in_line || distance > CHARGE_RANGE ||
        !sees_player(game, monster))
        return false;
    const Direction way = direction_towards(monster->at, target);
    Point line[CHARGE_LENGTH];
    int32_t length = 0;
    for (Point at = point_step(monster->at, way);
         length < CHARGE_LENGTH && spot_is_open(spot_at(game, at)); at = point_step(at, way))
        line[length++] = at;
    return length >= distance && wind_up(game, monster, line, length);
}

static void burst_vessel(Game *game, Point at) {
    const Kind vessel = spot_at(game, at).fixture;
    if (category_of(vessel) != CATEGORY_FURNITURE || kind_info(vessel)->leaves != KIND_WATER)
        return;
    set_fixture(game, at, KIND_NONE);
    witness(game, (Event){.type = EVENT_SAID,
                          .text = "{what} bursts loudly.",
                          .tone = TONE_WARNING,
                          .what = vessel,
                          .at = at});
    set_off(game, vessel, at);
}

void keg_ram_charge(Game *game, Actor *monster) {
    const Direction way = direction_towards(monster->at, monster->marks[0]);
    Point end = monster->at;
    const int32_t run = actor_has(game, monster, TAG_ROOTED) ? 0 : monster->mark_count;
    for (int32_t i = 0; i < run && is_vacant(game, point_step(end, way)); i++)
        end = point_step(end, way);
    const Point ahead = point_step(end, way);
    const bool fell_short = point_distance(monster->at, end) < monster->mark_count;
    if (!point_equal(end, monster->at))
        actor_throw(game, monster, end);
    if (!monster->kind)
        return;
    if (fell_short && actor_at(game, ahead)) {
        hurt(game, heavy_blow_of(monster->kind), actor_at(game, ahead));
    } else if (!spot_is_open(spot_at(game, ahead))) {
        afflict(game, KIND_NONE, monster,
                (Affliction){KIND_STUNNED, kind_info(monster->kind)->lasts});
        run_into(game, monster, ahead);
        burst_vessel(game, ahead);
    } else {
        witness(game, (Event){.type = EVENT_MISSED, .who = monster->kind, .at = end});
    }
}

static bool is_dead_end(Game *game, int32_t room) {
    return game->layout.graph.nodes[room].exit_count == 1;
}

static bool is_any_room(Game *game, int32_t room) {
    (void)game, (void)room;
    return true;
}

void pinchpurse_steal(Game *game, HookCall call) {
    Actor *monster = call.bearer;
    Hero *hero = &game->hero;
    Rng rng = luck(game, "theft");
    const int32_t first = rng_below(&rng, PACK_SLOTS);
    for (int32_t i = 0; i < PACK_SLOTS && !monster->carries.kind; i++) {
        const int32_t slot = (first + i) % PACK_SLOTS;
        if (!hero->pack[slot].kind)
            continue;
        monster->carries = pack_remove(hero, slot);
        announce(game, (Event){.type = EVENT_STOLE,
                               .who = monster->kind,
                               .whom = KIND_PLAYER,
                               .what = monster->carries.kind,
                               .trait = monster->carries.trait,
                               .at = monster->at});
        if (!flee_to(game, monster, is_dead_end))
            flee_to(game, monster, is_any_room);
    }
}

/* Once home with its prize, it dozes off. */
bool pinchpurse_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_FLEEING)
        return false;
    if (point_distance(monster->at, monster->goal) > 1 || sees_player(game, monster))
        return run_away(game, monster);
    monster->mood = MOOD_ASLEEP;
    return true;
}

bool sot_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING)
        return false;
    const Point puddle =
        find_nearby(game, monster->at, kind_info(monster->kind)->distance, spot_is_wet);
    if (point_equal(puddle, NOWHERE))
        return false;
    if (point_distance(monster->at, puddle) > 1)
        return walk_towards(game, monster, puddle);
    set_cover(game, puddle, KIND_NONE);
    say_of(game, monster, TONE_GOOD, "{who} stops to drink.");
    afflict(game, KIND_NONE, monster, (Affliction){KIND_DROWSED, kind_info(monster->kind)->lasts});
    return true;
}

static bool is_shut_up(const Game *game, int32_t room) {
    EACH_EXIT(way, &game->layout.graph, room)
        if (spot_is_open(spot_at(game, corridor_door(game, way->corridor, room))))
            return false;
    return true;
}

/* It dies when its room is shut, unless the player is outside and no door has been open yet. */
bool draught_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at);
    if (room == NO_ROOM || !is_shut_up(game, room)) {
        monster->blowing = true;
        return false;
    }
    if (!monster->blowing && room_at(game, player_at(game)) != room)
        return true;
    game->players_doing = true;
    say_of(game, monster, TONE_GOOD, "The last door is shut, and the draught stops.");
    if (!player_sees(game, monster->at))
        say(game, TONE_GOOD, "The whistling behind the door stops.");
    swallow(game, monster, KIND_PLAYER);
    game->players_doing = false;
    return true;
}

void effect_roll_over(Game *game, Blow blow, Point at) {
    if (!point_equal(at, player_at(game)))
        hurt_at(game, blow, at);
}
