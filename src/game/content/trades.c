#include "game/content/trades.h"

#include "game/content/effects.h"
#include "game/content/themes.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/dig.h"
#include "game/rules/ground/fire.h"
#include "game/rules/ground/light.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/view/damage.h"

enum { SAP_LOUDNESS = 2, FOOLED_WITHIN = 3 };

/* The blow counts as the dungeon's, not the player's, and never hurts the player. */
static void hurt_by_element(Game *game, Blow blow, Point at) {
    Actor *victim = actor_at(game, at);
    witness(game, (Event){.type = EVENT_BURST, .what = blow.element, .at = at});
    blow.source = blow.element;
    if (victim && !is_player(victim))
        hurt(game, blow, victim);
}

static void raise_dust(Game *game, Point at) {
    const Blow dust = blow_of(KIND_OLD_PLASTER);
    Actor *monster = actor_at(game, at);
    effect_smoke(game, dust, at);
    if (monster && !is_ally(game, monster))
        afflict(game, KIND_NONE, monster, dust.inflicts);
}

void effect_fell(Game *game, Blow blow, Point at) {
    if (corridor_can_be_felled(game, corridor_at(game, at))) {
        corridor_fall(game, corridor_at(game, at), blow_of(KIND_KEYSTONE));
    } else if (ground_is_walkable(spot_at(game, at).ground)) {
        hurt_by_element(game, blow, at);
        if (hero_owns(&game->hero, KIND_OLD_PLASTER) && !point_equal(at, player_at(game)))
            raise_dust(game, at);
    }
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
    say(game, TONE_PLAIN, "No room is behind that wall. Try another.");
    if (category_of(blow.source) == CATEGORY_TRADE)
        game->hero.verb_uses++;
    else
        pack_add(game, one_of(blow.source));
}

static void open_trench(Game *game, Blow blow, Point at) {
    hurt_by_element(game, blow, at);
    Actor *victim = actor_at(game, at);
    if (victim && hero_owns(&game->hero, KIND_BACKFILL) && !is_player(victim) &&
        !kind_has(victim->kind, TAG_UNIQUE) &&
        100 * victim->health <= kind_info(KIND_BACKFILL)->percent * victim->max_health)
        swallow(game, victim, blow.element);
    if (hero_owns(&game->hero, KIND_POWDER_HORN) && point_distance(at, player_at(game)) > 1)
        ignite(game, at);
}

void effect_dig(Game *game, Blow blow, Point at) {
    (ground_is_walkable(spot_at(game, at).ground) ? open_trench : effect_sap)(game, blow, at);
}

Refusal needs_door_to_slip(const View *view, Point target) {
    const Spot spot = view_spot(view, target);
    const Sighting *monster = view_monster_at(view, target);
    if (monster && !monster->sensed)
        return view_has(view, TAG_ROOTED) ? REFUSED_HELD : ACCEPTED;
    if (spot.ground != GROUND_DOOR_SHUT)
        return REFUSED_NOT_SHUT;
    if (point_distance(view->at, target) > 1)
        return REFUSED_OUT_OF_RANGE;
    if (category_of(spot.fixture) == CATEGORY_LOCK)
        return REFUSED_LOCKED;
    const Point beyond = view_past_door(view, target);
    if (!spot_is_open(view_spot(view, beyond)) || view_creature_at(view, beyond))
        return REFUSED_DOOR_BLOCKED;
    return view_has(view, TAG_ROOTED) ? REFUSED_HELD : ACCEPTED;
}

static bool is_fooled(const Game *game, const Actor *monster, Point spot) {
    return monster->mood == MOOD_HUNTING && monster->mark_count == 0 &&
           point_distance(monster->at, spot) <= FOOLED_WITHIN && !is_ally(game, monster);
}

/* With a full pack, it falls to the floor. */
static void hand_over(Game *game, Kind kind) {
    if (pack_has_room(&game->hero, one_of(kind))) {
        pack_add(game, one_of(kind));
        return;
    }
    item_drop(game, one_of(kind), player_at(game), false);
    say_about(game, kind, TONE_WARNING, "Your pack is full, so {what} falls at your feet.");
}

/* The flask that suits the level, or else a brickbat. */
static void pick_pocket(Game *game) {
    const Kind tool = theme_rules(game->level.theme)->battleground.tool;
    hand_over(game, tool ? tool : KIND_BRICKBAT);
}

/* The victim is tripped. The hunters strike where the thief stood, and then look for the thief
 * there.
 */
static void slip_past(Game *game, Actor *victim, Blow trip) {
    const Point spot = player_at(game);
    say_of(game, victim, TONE_GOOD, "You change places with {who}.");
    actors_swap(game, &game->actors[PLAYER], victim);
    const Affliction puzzled = trip.inflicts;
    trip.inflicts = (Affliction){0};
    if (victim->kind && !is_ally(game, victim))
        hurt_by_element(game, trip, victim->at);
    EACH_MONSTER(monster, game) {
        if (!is_fooled(game, monster, spot) ||
            (kind_has(monster->kind, TAG_WARDEN) && shrugs_off(game, monster)))
            continue;
        const bool strikes = actor_at(game, spot) == victim &&
                             point_distance(monster->at, spot) == 1 &&
                             !actor_has(game, monster, TAG_HELPLESS);
        Blow blow = blow_of(monster->kind);
        blow.harm *= dungeon_strength(game->level.depth);
        monster->mood = MOOD_WANDERING;
        monster->goal = spot;
        status_set(&monster->statuses, KIND_WARY, 0);
        afflict(game, KIND_NONE, monster, puzzled);
        if (strikes)
            hurt(game, blow, victim);
    }
    if (hero_owns(&game->hero, KIND_FINGER_KNIFE))
        pick_pocket(game);
    if (hero_owns(&game->hero, KIND_BORROWED_COAT) && victim->kind &&
        !kind_has(victim->kind, TAG_UNIQUE))
        afflict(game, KIND_BORROWED_COAT, victim, kind_info(KIND_BORROWED_COAT)->inflicts);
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
        slip_past(game, actor_at(game, at), blow);
    else
        slip_through(game, at);
}

Refusal needs_room(const View *view, Point target) {
    (void)target;
    return view_spot(view, view->at).ground == GROUND_CORRIDOR ? REFUSED_NO_LAMP : ACCEPTED;
}

static bool can_be_dazzled(const Game *game, const Actor *monster, int32_t room) {
    return room_at(game, monster->at) == room && monster->mood != MOOD_ASLEEP &&
           !actor_has(game, monster, TAG_BLIND) && !is_ally(game, monster);
}

/* They gather round the one that is farthest from the player. */
static void draw_together(Game *game, int32_t room) {
    Point farthest = player_at(game);
    EACH_MONSTER(monster, game) {
        if (can_be_dazzled(game, monster, room) && point_distance(monster->at, player_at(game)) >
                                                       point_distance(farthest, player_at(game)))
            farthest = monster->at;
    }
    EACH_MONSTER(monster, game) {
        for (int32_t i = 0;
             i < kind_info(KIND_MOTH_LAMP)->range && monster->kind &&
             can_be_dazzled(game, monster, room) && point_distance(monster->at, farthest) > 1;
             i++)
            push(game, monster, direction_towards(monster->at, farthest), 1);
    }
}

static void dazzle(Game *game, Blow blow, Actor *monster) {
    afflict(game, blow.source, monster, blow.inflicts);
    if (monster->mood == MOOD_HUNTING && !sees_player(game, monster))
        lose_trail(game, monster);
    const Rect near = rect_around(monster->at, kind_info(KIND_OIL_CAN)->radius);
    EACH_CELL(at, near)
        if (hero_owns(&game->hero, KIND_OIL_CAN) && point_distance(at, player_at(game)) > 1)
            cover_with(game, kind_info(KIND_OIL_CAN)->leaves, at);
    if (hero_owns(&game->hero, KIND_FLASH_POWDER))
        hurt(game, blow_of(KIND_FLASH_POWDER), monster);
}

void effect_work_lamp(Game *game, Blow blow, Point at) {
    const int32_t room = room_near(game, at);
    const bool lit = spot_at(game, game->layout.rooms.items[room].centre).light > 0;
    (lit ? snuff_room : light_room)(game, room);
    say(game, TONE_GOOD, lit ? "You put out the lamp." : "You light the lamp.");
    game->heard_by_all = true;
    if (hero_owns(&game->hero, KIND_MOTH_LAMP))
        draw_together(game, room);
    EACH_MONSTER(monster, game) {
        if (can_be_dazzled(game, monster, room))
            dazzle(game, blow, monster);
    }
    game->heard_by_all = false;
    hand_over(game, kind_info(blow.source)->leaves);
}

void pay_danger_money(Game *game, HookCall call) {
    if (game->players_doing && call.cause != KIND_PLAYER)
        heal(game, call.bearer, kind_info(call.source)->amount);
}
