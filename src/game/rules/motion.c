#include "game/rules/motion.h"

#include "game/rules/fight/blast.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/ground/knock.h"
#include "game/rules/hooks.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"

enum { SLAM_STUN = 1 };

static void relocate(Game *game, Actor *actor, Point to) {
    const Point from = actor->at;
    *flags_at(game, from) &= (uint8_t)~CELL_OCCUPIED;
    *flags_at(game, to) |= CELL_OCCUPIED;
    actor->at = to;
    actor->door_work = 0;
    actor->next = NOWHERE;
    if (kind_has(spot_at(game, from).cover, TAG_TRAMPLED))
        set_cover(game, from, KIND_NONE);
    if (!is_player(actor))
        return;
    /* One that changes places with the player is there already. */
    EACH_MONSTER(monster, game) {
        if (point_equal(monster->at, from))
            *flags_at(game, from) |= CELL_OCCUPIED;
    }
    if (ground_is_door(spot_at(game, from).ground))
        game->last_doorway = from;
    cure(actor, TAG_ROOTED);
    game->sight_stale = true;
    look_around(game);
    lintels_follow(game, from);
}

static void spring_trap(Game *game, const Actor *actor) {
    const Point at = actor->at;
    Spot spot = spot_at(game, at);
    const Kind trap = spot.fixture;
    if (!spot_has_trap(spot) || actor_has(game, actor, TAG_LIGHT_FOOTED))
        return;
    witness(game, (Event){.type = EVENT_TRAP_SPRUNG, .whom = actor->kind, .what = trap, .at = at});
    if (!kind_has(trap, TAG_RESETS))
        spot.fixture = KIND_NONE;
    if (!spot.fixture || player_sees(game, at))
        spot.flags &= (uint16_t)~SPOT_HIDDEN;
    set_spot(game, at, spot);
    set_off(game, trap, at);
}

static void arrive(Game *game, Actor *actor, Point from) {
    if (phase_is_over(game->phase) || !actor->kind)
        return;
    if (is_player(actor))
        pack_gather(game);
    if (kind_has(spot_at(game, actor->at).cover, TAG_FRAGILE) &&
        !actor_has(game, actor, TAG_LIGHT_FOOTED))
        knock(game, actor->at);
    const Kind cover = spot_at(game, actor->at).cover;
    if (is_player(actor) && kind_has(cover, TAG_RUSTLES) &&
        !actor_has(game, actor, TAG_LIGHT_FOOTED))
        make_noise(game, actor->at, kind_info(cover)->loudness);
    spring_trap(game, actor);
    const int32_t room = actor->kind ? room_at(game, actor->at) : NO_ROOM;
    if (room != NO_ROOM && is_player(actor) && !game->layout.room_states.items[room].entered) {
        game->layout.room_states.items[room].entered = true;
        announce(game, (Event){.type = EVENT_ROOM_ENTERED, .at = actor->at});
    }
    if (room != NO_ROOM && room != room_at(game, from))
        run_hooks(game, ON_ROOM_ENTERED, actor, NULL, actor->at);
}

static void open_door(Game *game, Point at) {
    Spot door = spot_at(game, at);
    if (category_of(door.fixture) == CATEGORY_LOCK) {
        announce(game, (Event){.type = EVENT_UNLOCKED, .what = door.fixture, .at = at});
        hero_lose(&game->hero, kind_info(door.fixture)->key);
        door.fixture = KIND_NONE;
    }
    door.ground = GROUND_DOOR_OPEN;
    door.fixture_turns = 0;
    door.flags &= (uint16_t)~SPOT_WEDGED;
    set_spot(game, at, door);
}

static void fall_in(Game *game, Actor *actor, Kind pit) {
    const bool clings = is_player(actor) || actor_has(game, actor, TAG_MASSIVE);
    witness(game, (Event){.type = EVENT_SAID,
                          .text = clings ? "{whom} almost fall{s} in, but hold{s} on to the edge."
                                         : "{whom} fall{s} into {what}.",
                          .tone = is_player(actor) ? TONE_BAD : TONE_GOOD,
                          .whom = actor->kind,
                          .what = pit,
                          .at = actor->at});
    if (clings)
        hurt(game, blow_of(pit), actor);
    else
        swallow(game, actor, pit);
}

/* Whether one who set out for a cell is there, and alive. */
static bool is_still_at(const Actor *actor, Point at) {
    return actor->kind && actor->health > 0 && point_equal(actor->at, at);
}

void run_into(Game *game, Actor *actor, Point obstacle) {
    const Spot spot = spot_at(game, obstacle);
    if (spot_has_pit(spot))
        fall_in(game, actor, spot.fixture);
    else if (spot_is_solid(spot))
        knock(game, obstacle);
}

/* Moves it on while there is ice underfoot. Returns whether something stopped it. */
static bool glide(Game *game, Actor *actor, Direction direction) {
    while (spot_is_glassy(spot_at(game, actor->at))) {
        if (!is_vacant(game, point_step(actor->at, direction)))
            return true;
        relocate(game, actor, point_step(actor->at, direction));
    }
    return false;
}

/* The square that a slide starts from is wiped, so a step back always ends there. That is why no
 * sheet of ice, whatever its shape, can keep anyone from any square. */
static bool slide(Game *game, Actor *actor, Direction direction) {
    const Point start = actor->at, next = point_step(start, direction);
    const Kind cover = spot_at(game, start).cover;
    if (!is_vacant(game, next))
        return true;
    set_cover(game, start, KIND_NONE);
    relocate(game, actor, next);
    const bool stopped = glide(game, actor, direction);
    witness(game, (Event){.type = EVENT_SLID,
                          .whom = actor->kind,
                          .what = cover,
                          .from = start,
                          .at = actor->at});
    return stopped;
}

void actor_step(Game *game, Actor *actor, Direction direction) {
    const Point from = actor->at, to = point_step(from, direction);

    if (spot_at(game, to).ground == GROUND_DOOR_SHUT) {
        open_door(game, to);
        run_hooks(game, ON_DOOR_MOVED, actor, NULL, to);
    }
    actor->facing = direction;
    relocate(game, actor, to);
    const bool stopped = spot_is_slippery(spot_at(game, to)) &&
                         !actor_has(game, actor, TAG_SURE_FOOTED) && slide(game, actor, direction);
    const Point end = actor->at;
    run_hooks(game, ON_STEP, actor, NULL, from);
    arrive(game, actor, from);
    if (!stopped || !is_still_at(actor, end))
        return;
    Actor *met = actor_at(game, point_step(end, direction));
    if (met && is_player(actor))
        call_hooks(game, ON_RAMMED, (HookCall){.bearer = met, .amount = point_distance(from, end)});
    run_into(game, actor, point_step(end, direction));
}

void push_along(Game *game, Actor *actor, const Point *path, int32_t length) {
    if (length < 1 || actor_has(game, actor, TAG_MASSIVE))
        return;
    const Point from = actor->at;
    const bool shoved_player = is_player(actor);
    Direction way = NORTH;
    bool stopped = false;
    actor->mark_count = 0;
    for (int32_t i = 0; i < length && !stopped; i++) {
        way = direction_towards(actor->at, path[i]);
        stopped = !is_vacant(game, path[i]);
        if (!stopped)
            relocate(game, actor, path[i]);
        if (kind_has(spot_at(game, actor->at).cover, TAG_FRAGILE))
            break;
    }
    stopped = stopped || (!actor_has(game, actor, TAG_SURE_FOOTED) && glide(game, actor, way));
    const Point end = actor->at, obstacle = point_step(end, way);
    const bool moved = !point_equal(from, end), brink = spot_has_pit(spot_at(game, obstacle));
    if (moved)
        arrive(game, actor, from);
    if (!stopped || !is_still_at(actor, end))
        return;
    if (!brink)
        afflict(game, KIND_NONE, actor, (Affliction){KIND_STUNNED, SLAM_STUN});
    run_into(game, actor, obstacle);
    if (moved && !brink && is_still_at(actor, end))
        hurt(game, blow_of(KIND_SLAM), actor);
    Actor *met = actor_at(game, obstacle);
    if (met && !is_player(met) && !shoved_player)
        run_hooks(game, ON_COLLISION, &game->actors[PLAYER], met, obstacle);
}

void push(Game *game, Actor *actor, Direction direction, int32_t distance) {
    Point path[MAX_FLIGHT], at = actor->at;
    distance = min32(distance, MAX_FLIGHT);
    for (int32_t i = 0; i < distance; i++)
        path[i] = at = point_step(at, direction);
    if (is_player(actor) && distance > 0 && is_vacant(game, path[0]) &&
        !actor_has(game, actor, TAG_MASSIVE))
        say(game, TONE_BAD, "You are pushed back.");
    push_along(game, actor, path, distance);
}

void actor_throw(Game *game, Actor *actor, Point to) {
    const Point from = actor->at;
    actor->mark_count = 0;
    relocate(game, actor, to);
    arrive(game, actor, from);
}

void actors_swap(Game *game, Actor *a, Actor *b) {
    const Point was_a = a->at, was_b = b->at;
    a->mark_count = b->mark_count = 0;
    relocate(game, b, was_a);
    relocate(game, a, was_b);
    *flags_at(game, was_a) |= CELL_OCCUPIED;
    arrive(game, a, was_a);
    arrive(game, b, was_b);
}
