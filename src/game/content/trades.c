#include "game/content/trades.h"

#include "game/rules/graph/collapse.h"
#include "game/rules/graph/dig.h"
#include "game/rules/ground/light.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"

enum { SAP_LOUDNESS = 2 };

Refusal needs_loop_door(const View *view, Point target) {
    const Spot spot = view_spot(view, target);
    if (!ground_is_door(spot.ground))
        return REFUSED_NO_DOOR;
    return spot.lintel != LINTEL_LOOP ? REFUSED_NO_LOOP : spot.fixture ? REFUSED_FITTED : ACCEPTED;
}

void effect_keystone(Game *game, Blow blow, Point at) {
    (void)blow;
    corridor_set_keystone(game, corridor_at(game, at));
    say(game, TONE_GOOD, "You set a keystone, ready to pull.");
}

static const RdBore *bore_from(const Bores *bores, Point wall) {
    for (int32_t i = 0; i < bores->count; i++)
        if (point_equal(bores->items[i].from, wall))
            return &bores->items[i];
    return NULL;
}

/* The wall that is aimed at, or failing that a cell of it to either side. */
void effect_sap(Game *game, Blow blow, Point at) {
    for (int32_t way = -1; way < STRAIGHT_DIRECTIONS; way++) {
        const RdBore *bore =
            bore_from(player_bores(game), way < 0 ? at : point_step(at, (Direction)way));
        if (!bore)
            continue;
        dig_out(game, bore);
        say(game, TONE_GOOD, "You dig through to another room.");
        make_noise(game, player_at(game), SAP_LOUDNESS);
        return;
    }
    say(game, TONE_PLAIN, "You sound the wall: no room lies behind it. Try another.");
    if (category_of(blow.source) == CATEGORY_TRADE)
        game->hero.verb_uses++;
    else
        pack_add(game, one_of(blow.source));
}

Refusal needs_door_to_slip(const View *view, Point target) {
    const Spot spot = view_spot(view, target);
    if (spot.ground != GROUND_DOOR_SHUT)
        return REFUSED_NOT_SHUT;
    if (category_of(spot.fixture) == CATEGORY_LOCK)
        return REFUSED_LOCKED;
    const Point beyond = view_past_door(view, target);
    if (!spot_is_open(view_spot(view, beyond)) || view_creature_at(view, beyond))
        return REFUSED_DOOR_BLOCKED;
    return view_has(view, TAG_ROOTED) ? REFUSED_HELD : ACCEPTED;
}

void effect_slip(Game *game, Blow blow, Point at) {
    (void)blow;
    const Point beyond = view_past_door(&game->view, at);
    if (!is_vacant(game, beyond)) {
        game->hero.verb_uses++;
        say(game, TONE_WARNING, "Something stands right behind the door.");
        return;
    }
    say(game, TONE_GOOD, "You slip through the shut door.");
    actor_throw(game, &game->actors[PLAYER], beyond);
    EACH_MONSTER(monster, game) {
        if (monster->mood == MOOD_HUNTING && !sees_player(game, monster)) {
            lose_trail(game, monster);
            monster->goal = monster->at;
        }
    }
}

Refusal needs_lit_room(const View *view, Point target) {
    (void)target;
    const Spot here = view_spot(view, view->at);
    return here.light && here.ground != GROUND_CORRIDOR ? ACCEPTED : REFUSED_NO_LAMP;
}

void effect_snuff(Game *game, Blow blow, Point at) {
    const int32_t room = room_near(game, at);
    snuff_room(game, room);
    say(game, TONE_GOOD, "You snuff the lamp, and keep its flame.");
    EACH_MONSTER(monster, game) {
        if (room_at(game, monster->at) == room && monster->mood == MOOD_HUNTING &&
            !actor_has(game, monster, TAG_BLIND) && !sees_player(game, monster))
            lose_trail(game, monster);
    }
    const Item flame = one_of(kind_info(blow.source)->leaves);
    if (pack_has_room(&game->hero, flame))
        pack_add(game, flame);
    else
        item_drop(game, flame, at, false);
}

void hasten_seep(Game *game, HookCall call) {
    (void)call;
    if (game->seep_turns == NO_SEEP)
        return;
    game->seep_turns -= game->seep_turns / 10;
    game->seep_pace -= game->seep_pace / 10;
}

void fatten_monsters(Game *game, HookCall call) {
    (void)call;
    EACH_MONSTER(monster, game) {
        monster->health = monster->max_health += monster->max_health / 10;
    }
}
