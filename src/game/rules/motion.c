#include "game/rules/motion.h"

#include "game/rules/blast.h"
#include "game/rules/hooks.h"
#include "game/rules/lintels.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/rules/status.h"

static void relocate(Game *game, Actor *actor, Point to) {
    const Point from = actor->at;
    *flags_at(game, from) &= (uint8_t)~CELL_OCCUPIED;
    *flags_at(game, to) |= CELL_OCCUPIED;
    actor->at = to;
    actor->door_work = 0;
    if (!is_player(actor))
        return;
    if (ground_is_door(spot_at(game, from)->ground))
        game->view.last_doorway = from;
    cure(actor, TAG_ROOTED);
    game->sight_stale = true;
    look_around(game);
    lintels_follow(game, from);
}

static void spring_trap(Game *game, const Actor *actor) {
    const Point at = actor->at;
    Spot *spot = spot_at(game, at);
    const Kind trap = spot->fixture;
    if (!spot_has_trap(*spot) || actor_has(game, actor, TAG_LIGHT_FOOTED))
        return;
    witness(game, (Event){.type = EVENT_TRAP_SPRUNG, .whom = actor->kind, .what = trap, .at = at});
    if (!kind_has(trap, TAG_RESETS))
        spot->fixture = KIND_NONE;
    if (!spot->fixture || player_sees(game, at))
        spot->flags &= (uint8_t)~SPOT_HIDDEN;
    set_off(game, trap, at);
}

static void arrive(Game *game, Actor *actor, Point from) {
    if (phase_is_over(game->view.phase) || !actor->kind)
        return;
    if (is_player(actor))
        pack_gather(game);
    spring_trap(game, actor);
    const int32_t room = actor->kind ? room_at(game, actor->at) : NO_ROOM;
    if (room != NO_ROOM && room != room_at(game, from))
        run_hooks(game, ON_ROOM_ENTERED, actor, NULL, actor->at);
}

static void open_door(Game *game, Point at) {
    Spot *door = spot_at(game, at);
    if (category_of(door->fixture) == CATEGORY_LOCK) {
        announce(game, (Event){.type = EVENT_UNLOCKED, .what = door->fixture, .at = at});
        hero_lose(&game->view.hero, kind_info(door->fixture)->key);
        door->fixture = KIND_NONE;
    }
    door->ground = GROUND_DOOR_OPEN;
    door->flags &= (uint8_t)~SPOT_WEDGED;
    timers_at(game, at)->fixture = 0;
    spot_changed(game, at);
}

void actor_step(Game *game, Actor *actor, Direction direction) {
    const Point from = actor->at, to = point_step(from, direction);

    if (spot_at(game, to)->ground == GROUND_DOOR_SHUT)
        open_door(game, to);
    const Point landing = grid_landing(world_grid(game), from, direction);
    actor->facing = direction;
    relocate(game, actor, to);
    if (is_vacant(game, landing) && !actor_has(game, actor, TAG_SURE_FOOTED)) {
        const Kind cover = spot_at(game, to)->cover;
        spot_at(game, to)->cover = KIND_NONE;
        relocate(game, actor, landing);
        witness(
            game,
            (Event){
                .type = EVENT_SLID, .whom = actor->kind, .what = cover, .from = to, .at = landing});
    }
    run_hooks(game, ON_STEP, actor, NULL, from);
    arrive(game, actor, from);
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
