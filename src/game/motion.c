#include "motion.h"

#include "effects.h"
#include "lintels.h"
#include "pack.h"
#include "senses.h"

static void relocate(Game *game, Actor *actor, Point to) {
    const Point from = actor->at;
    *flags_at(game, from) &= (uint8_t)~CELL_OCCUPIED;
    *flags_at(game, to) |= CELL_OCCUPIED;
    actor->at = to;
    actor->door_work = 0;
    if (!is_player(actor))
        return;
    if (ground_is_door(spot_at(game, from)->ground))
        game->last_doorway = from;
    actor->held = 0;
    game->sight_stale = true;
    look_around(game);
    lintels_follow(game, from);
}

static void spring_trap(Game *game, const Actor *actor) {
    const Point at = actor->at;
    Spot *spot = spot_at(game, at);
    const Kind trap = spot->fixture;
    if (category_of(trap) != CATEGORY_TRAP ||
        (is_player(actor) && hero_owns(game, KIND_CORK_SOLES)))
        return;
    witness(game, (Event){.type = EVENT_TRAP_SPRUNG, .whom = actor->kind, .what = trap, .at = at});
    /* Only darts reload. */
    spot->fixture = trap == KIND_DART_LANE ? KIND_DART_LANE : KIND_NONE;
    if (!spot->fixture || player_sees(game, at))
        spot->flags &= (uint8_t)~SPOT_HIDDEN;
    set_off(game, trap, at);
}

static void arrive(Game *game, Actor *actor) {
    if (phase_is_over(game->view.phase))
        return;
    if (is_player(actor))
        pack_gather(game);
    spring_trap(game, actor);
}

static void open_door(Game *game, Point at) {
    Spot *door = spot_at(game, at);
    if (category_of(door->fixture) == CATEGORY_LOCK) {
        announce(game, (Event){.type = EVENT_UNLOCKED, .what = door->fixture, .at = at});
        game->view.hero.owns[key_of(door->fixture)] = false;
        door->fixture = KIND_NONE;
    }
    door->ground = GROUND_DOOR_OPEN;
    door->flags &= (uint8_t)~SPOT_WEDGED;
    timers_at(game, at)->fixture = 0;
    spot_changed(game, at);
}

void actor_step(Game *game, Actor *actor, Direction direction) {
    const Point from = actor->at, to = point_step(from, direction);
    const Kind trail = content(actor->kind)->trail;
    if (spot_at(game, to)->ground == GROUND_DOOR_SHUT)
        open_door(game, to);
    const Point landing = chart_landing(world_chart(game), from, direction);
    actor->facing = direction;
    relocate(game, actor, to);
    if (is_vacant(game, landing) && trail != KIND_GREASE) {
        spot_at(game, to)->cover = KIND_NONE;
        relocate(game, actor, landing);
        witness(game, (Event){.type = EVENT_SLID, .whom = actor->kind, .from = to, .at = landing});
    }
    if (trail)
        cover_with(game, trail, from);
    arrive(game, actor);
}

void actor_throw(Game *game, Actor *actor, Point to) {
    actor->mark_count = 0;
    relocate(game, actor, to);
    arrive(game, actor);
}

void actors_swap(Game *game, Actor *a, Actor *b) {
    const Point was_a = a->at, was_b = b->at;
    a->mark_count = b->mark_count = 0;
    relocate(game, b, was_a);
    relocate(game, a, was_b);
    *flags_at(game, was_a) |= CELL_OCCUPIED;
    arrive(game, a);
    if (b->kind)
        arrive(game, b);
}

void actor_stun(Game *game, Actor *monster, int32_t turns) {
    monster->stunned = max32(monster->stunned, turns);
    monster->mark_count = 0;
    witness(game, (Event){.type = EVENT_STUNNED, .whom = monster->kind, .at = monster->at});
}
