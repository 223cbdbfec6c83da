#include "game/content/effects.h"

#include "game/relic_offer.h"
#include "game/rules/fight/attack.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/ground/fire.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/view/damage.h"

void effect_strike(Game *game, Blow blow, Point at) {
    hurt_at(game, blow, at);
}

void effect_pelt(Game *game, Blow blow, Point at) {
    Actor *monster = actor_at(game, at);
    if (is_ally(game, monster))
        hurt(game, blow, monster);
    else if (monster && !is_player(monster))
        player_pelt(game, one_of(blow.source), monster);
}

void effect_fire(Game *game, Blow blow, Point at) {
    const bool quenched = blow_is_quenched(blow, spot_at(game, at));
    ignite(game, at);
    if (!quenched)
        hurt_at(game, blow, at);
}

void effect_cover(Game *game, Blow blow, Point at) {
    cover_with(game, kind_info(blow.source)->leaves, at);
}

void effect_smoke(Game *game, Blow blow, Point at) {
    Actor *monster = actor_at(game, at);
    if (monster && !is_player(monster) && monster->mood == MOOD_HUNTING)
        lose_trail(game, monster);
    set_haze(game, at, kind_info(blow.source)->leaves);
}

void effect_decoy(Game *game, Blow blow, Point at) {
    make_decoy(game, at, kind_info(blow.source)->loudness);
}

void effect_wedge(Game *game, Blow blow, Point at) {
    Spot door = spot_at(game, at);
    door.ground = GROUND_DOOR_SHUT;
    door.flags |= SPOT_WEDGED;
    door.fixture_turns = (uint8_t)kind_info(blow.source)->lasts;
    set_spot(game, at, door);
}

void effect_gate(Game *game, Blow blow, Point at) {
    const int32_t room = room_near(game, at);
    EACH_EXIT(way, &game->layout.graph, room)
        door_bolt(game, corridor_door(game, way->corridor, room), kind_info(blow.source)->lasts);
}

void effect_recall(Game *game, Blow blow, Point at) {
    (void)blow;
    const Point to = nearest_cell(game, game->last_doorway, is_vacant);
    if (!point_equal(to, NOWHERE))
        actor_throw(game, actor_at(game, at), to);
}

void effect_swap(Game *game, Blow blow, Point at) {
    Actor *monster = actor_at(game, at);
    afflict(game, blow.source, monster, blow.inflicts);
    actors_swap(game, &game->actors[PLAYER], monster);
}

/* A pit has floor all round it, so it cuts nobody off. A room's centre moves off it. */
void effect_sink(Game *game, Blow blow, Point at) {
    if (actor_at(game, at))
        return;
    Spot spot = spot_at(game, at);
    spot.fixture = (KindId)kind_info(blow.source)->leaves;
    spot.cover = KIND_NONE;
    spot.flags &= (uint16_t)~SPOT_HIDDEN;
    set_spot(game, at, spot);
    Point *centre = &game->layout.rooms.items[room_near(game, at)].centre;
    *centre = point_equal(*centre, at) ? point_step(at, EAST) : *centre;
    lintels_survey(game);
}

void effect_heal(Game *game, Blow blow, Point at) {
    Actor *patient = actor_at(game, at);
    heal(game, patient, healing_of(blow.source, patient->max_health));
}

void effect_toughen(Game *game, Blow blow, Point at) {
    Actor *drinker = actor_at(game, at);
    drinker->max_health += kind_info(blow.source)->amount;
    drinker->health += kind_info(blow.source)->amount;
}

void effect_sharpen(Game *game, Blow blow, Point at) {
    (void)at;
    game->hero.whetstones += kind_info(blow.source)->amount;
}

void effect_retool(Game *game, Blow blow, Point at) {
    (void)blow, (void)at;
    game->hero.more_uses++;
    game->hero.verb_uses++;
}

/* The player is asked to choose once the turn is over. */
void effect_offer(Game *game, Blow blow, Point at) {
    (void)blow, (void)at;
    upgrade_offer(game->seed.value, game->level.depth, &game->hero, game->choices);
    for (int32_t i = 0; i < RELIC_CHOICES; i++)
        game->hero.met[game->choices[i]] = true;
}

Refusal needs_wound(const View *view, Point target) {
    (void)target;
    return view->health < view->max_health ? ACCEPTED : REFUSED_UNHURT;
}

Refusal needs_last_doorway(const View *view, Point target) {
    (void)target;
    return ground_is_door(view_spot(view, view->last_doorway).ground) ? ACCEPTED
                                                                      : REFUSED_NO_DOORWAY;
}

Refusal needs_free_door(const View *view, Point target) {
    const Spot spot = view_spot(view, target);
    if (spot.ground != GROUND_DOOR_OPEN && spot.ground != GROUND_DOOR_SHUT)
        return REFUSED_NO_DOOR;
    if ((spot.flags & (SPOT_BOLTED | SPOT_WEDGED)) || category_of(spot.fixture) == CATEGORY_LOCK)
        return REFUSED_ALREADY_FAST;
    const bool blocked =
        spot.item.kind || point_equal(target, view->at) || view_creature_at(view, target);
    return blocked ? REFUSED_DOOR_BLOCKED : ACCEPTED;
}

Refusal needs_clear_floor(const View *view, Point target) {
    const Spot spot = view_spot(view, target);
    bool clear = spot.ground == GROUND_FLOOR && !spot.fixture && !spot.item.kind &&
                 !point_equal(target, view->at) && !view_creature_at(view, target);
    EACH_DIRECTION(way) {
        const Spot next = view_spot(view, point_step(target, way));
        clear = clear && (next.flags & SPOT_VISIBLE) && ground_is_in_room(next.ground) &&
                !spot_is_solid(next);
    }
    return clear ? ACCEPTED : REFUSED_NOT_CLEAR;
}
