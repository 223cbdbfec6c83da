#include "game/content/trades.h"

#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/dig.h"
#include "game/rules/ground/light.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/view/damage.h"

enum { SAP_LOUDNESS = 2, FOOLED_WITHIN = 3 };

/* The blow comes of the ground, and a tradesman knows where to stand. */
static void spring_on(Game *game, Blow blow, Point at) {
    Actor *victim = actor_at(game, at);
    witness(game, (Event){.type = EVENT_BURST, .what = blow.element, .at = at});
    blow.source = blow.element;
    if (victim && !is_player(victim))
        hurt(game, blow, victim);
}

void effect_fell(Game *game, Blow blow, Point at) {
    if (corridor_can_be_felled(game, corridor_at(game, at)))
        corridor_fall(game, corridor_at(game, at), blow_of(KIND_KEYSTONE));
    else if (ground_is_walkable(spot_at(game, at).ground))
        spring_on(game, blow, at);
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

void effect_dig(Game *game, Blow blow, Point at) {
    (ground_is_walkable(spot_at(game, at).ground) ? spring_on : effect_sap)(game, blow, at);
}

Refusal needs_door_to_slip(const View *view, Point target) {
    const Spot spot = view_spot(view, target);
    const Sighting *monster = view_monster_at(view, target);
    if (monster && !monster->sensed)
        return view_has(view, TAG_ROOTED) ? REFUSED_HELD : ACCEPTED;
    if (spot.ground != GROUND_DOOR_SHUT)
        return REFUSED_NOT_SHUT;
    if (category_of(spot.fixture) == CATEGORY_LOCK)
        return REFUSED_LOCKED;
    const Point beyond = view_past_door(view, target);
    if (!spot_is_open(view_spot(view, beyond)) || view_creature_at(view, beyond))
        return REFUSED_DOOR_BLOCKED;
    return view_has(view, TAG_ROOTED) ? REFUSED_HELD : ACCEPTED;
}

static bool is_taken_in(const Game *game, const Actor *monster, Point spot) {
    return monster->mood == MOOD_HUNTING && monster->mark_count == 0 &&
           point_distance(monster->at, spot) <= FOOLED_WITHIN && !is_ally(game, monster);
}

/* The hunters strike where the thief stood, and then look for the thief there. */
static void slip_past(Game *game, Actor *dupe, Affliction puzzled) {
    const Point spot = player_at(game);
    say_of(game, dupe, TONE_GOOD, "You slip behind {who}.");
    status_set(&dupe->statuses, KIND_WARY, 0);
    actors_swap(game, &game->actors[PLAYER], dupe);
    EACH_MONSTER(monster, game) {
        if (!is_taken_in(game, monster, spot))
            continue;
        const bool strikes = actor_at(game, spot) == dupe &&
                             point_distance(monster->at, spot) == 1 &&
                             !actor_has(game, monster, TAG_HELPLESS);
        Blow blow = blow_of(monster->kind);
        blow.harm *= dungeon_strength(game->level.depth);
        monster->mood = MOOD_WANDERING;
        monster->goal = spot;
        afflict(game, KIND_NONE, monster, puzzled);
        if (strikes)
            hurt(game, blow, dupe);
    }
}

static void slip_through(Game *game, Point at) {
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

void effect_slip(Game *game, Blow blow, Point at) {
    if (actor_at(game, at))
        slip_past(game, actor_at(game, at), blow.inflicts);
    else
        slip_through(game, at);
}

Refusal needs_room(const View *view, Point target) {
    (void)target;
    return view_spot(view, view->at).ground == GROUND_CORRIDOR ? REFUSED_NO_LAMP : ACCEPTED;
}

void effect_work_lamp(Game *game, Blow blow, Point at) {
    const int32_t room = room_near(game, at);
    const bool lit = spot_at(game, game->layout.rooms.items[room].centre).light > 0;
    (lit ? snuff_room : light_room)(game, room);
    say(game, TONE_GOOD,
        lit ? "You snuff the lamp, and keep its flame." : "You light the lamp, and keep a flame.");
    EACH_MONSTER(monster, game) {
        if (room_at(game, monster->at) != room || monster->mood == MOOD_ASLEEP ||
            actor_has(game, monster, TAG_BLIND) || is_ally(game, monster))
            continue;
        game->heard_by_all = true;
        afflict(game, blow.source, monster, blow.inflicts);
        game->heard_by_all = false;
        if (monster->mood == MOOD_HUNTING && !sees_player(game, monster))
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
    game->seep_turns -= game->seep_turns / 5;
    game->seep_pace -= game->seep_pace / 5;
}

void wake_mourners(Game *game, HookCall call) {
    if (game->players_doing)
        alert_room(game, room_near(game, call.at));
}

void fatten_monsters(Game *game, HookCall call) {
    (void)call;
    EACH_MONSTER(monster, game) {
        monster->health = monster->max_health += monster->max_health / 5;
    }
}
