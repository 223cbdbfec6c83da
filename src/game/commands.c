#include "commands.h"

#include "collapse.h"
#include "combat.h"
#include "descent.h"
#include "effects.h"
#include "motion.h"
#include "noise.h"
#include "pack.h"
#include "senses.h"

enum { CHEST_TURNS = 3 };

static Refusal unless(bool allowed, Refusal refusal) {
    return allowed ? ACCEPTED : refusal;
}

/* ---- Moving and attacking ---- */

/* The monster that a move would attack: the next one, or an aware one within a pole's reach. */
static const Sighting *foe_ahead(const View *view, Direction direction) {
    const Content *weapon = content(view->hero.weapon);
    const Point next = point_step(view->at, direction);
    const Sighting *foe = view_monster_at(view, next);
    if (foe || weapon->info.range < 2 || weapon->weapon.shoots ||
        !spot_is_open(view_spot(view, next)))
        return foe;
    foe = view_monster_at(view, point_step(next, direction));
    return foe && !foe->sensed && foe->mood >= MOOD_HUNTING ? foe : NULL;
}

static Refusal check_move(const Game *game, Command command) {
    if ((uint32_t)command.direction >= DIRECTIONS)
        return REFUSED_BLOCKED;
    const View *view = &game->view;
    const Point to = point_step(view->at, command.direction);
    const Spot spot = view_spot(view, to);
    if (foe_ahead(view, command.direction) || spot.fixture == KIND_CHEST)
        return ACCEPTED;
    if (view_can_enter(view, to))
        return unless(!view->held, REFUSED_HELD);
    return spot_is_solid(spot)        ? REFUSED_BLOCKED
           : spot.flags & SPOT_BOLTED ? REFUSED_BOLTED
                                      : REFUSED_LOCKED;
}

static void force_chest(Game *game, Point at) {
    Spot *chest = spot_at(game, at);
    const int32_t left = CHEST_TURNS - ++timers_at(game, at)->fixture;
    make_noise(game, at, content(KIND_CHEST)->loudness);
    if (left > 0) {
        announce(game, (Event){.type = EVENT_FORCING, .amount = left, .at = at});
        return;
    }
    announce(game, (Event){.type = EVENT_CHEST_OPENED, .what = chest->item, .at = at});
    chest->fixture = chest->sign = timers_at(game, at)->fixture = 0;
    spot_changed(game, at);
}

static void move(Game *game, Command command) {
    const Point to = point_step(player_at(game), command.direction);
    const Sighting *foe = foe_ahead(&game->view, command.direction);
    if (foe) {
        player_attack(game, foe->at);
    } else if (spot_at(game, to)->fixture == KIND_CHEST) {
        force_chest(game, to);
    } else {
        game->stepped = true;
        actor_step(game, &game->actors[PLAYER], command.direction);
    }
}

static Refusal check_strike(const Game *game, Command command) {
    Flight flight;
    return view_aim(&game->view, game->view.hero.weapon, command.target, &flight);
}

static void strike(Game *game, Command command) {
    player_attack(game, command.target);
}

/* ---- The pack ---- */

static Refusal check_slot(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < PACK_SLOTS &&
                      game->view.hero.pack[command.slot].kind,
                  REFUSED_NO_ITEM);
}

static Refusal check_use(const Game *game, Command command) {
    if (check_slot(game, command) != ACCEPTED)
        return REFUSED_NO_ITEM;
    const View *view = &game->view;
    const Kind item = view->hero.pack[command.slot].kind;
    if (item == KIND_POULTICE)
        return unless(view->health < view->max_health, REFUSED_UNHURT);
    if (item == KIND_RECALL_CHALK)
        return unless(ground_is_door(view_spot(view, game->last_doorway).ground),
                      REFUSED_NO_DOORWAY);
    Flight flight;
    return kind_info(item)->aim == AIM_NONE ? ACCEPTED
                                            : view_aim(view, item, command.target, &flight);
}

static void equip(Game *game, Kind *worn, int32_t slot) {
    Hero *hero = &game->view.hero;
    const Kind old = *worn;
    *worn = pack_remove(hero, slot);
    if (old)
        hero->pack[slot] = (Slot){old, 1};
    announce(game, (Event){.type = EVENT_EQUIPPED, .what = *worn, .at = player_at(game)});
}

static void use(Game *game, Command command) {
    Hero *hero = &game->view.hero;
    const Kind item = hero->pack[command.slot].kind;
    const KindInfo *info = kind_info(item);
    if (info->category != CATEGORY_CONSUMABLE) {
        equip(game, info->category == CATEGORY_WEAPON ? &hero->weapon : &hero->armour,
              command.slot);
        return;
    }
    const Point at = info->aim == AIM_NONE ? player_at(game) : command.target;
    pack_remove(hero, command.slot);
    announce(game, (Event){.type = EVENT_USED, .what = item, .at = at});
    if (point_distance(at, player_at(game)) > 1)
        announce(game, (Event){.type = EVENT_FLIGHT,
                               .who = KIND_PLAYER,
                               .what = item,
                               .from = player_at(game),
                               .at = at});
    set_off(game, item, at);
}

static void drop(Game *game, Command command) {
    Hero *hero = &game->view.hero;
    const Slot slot = hero->pack[command.slot];
    announce(game, (Event){.type = EVENT_DROPPED,
                           .what = slot.kind,
                           .amount = slot.count,
                           .at = player_at(game)});
    while (hero->pack[command.slot].kind)
        item_drop(game, pack_remove(hero, command.slot), player_at(game), true);
}

/* ---- What is at hand ---- */

static Refusal check_take(const Game *game, Command command) {
    const Kind item = spot_at(game, command.target)->item;
    if (!item || !point_equal(command.target, player_at(game)))
        return REFUSED_NOTHING_THERE;
    return unless(pack_has_room(&game->view.hero, item), REFUSED_PACK_FULL);
}

static void take(Game *game, Command command) {
    (void)command;
    pack_take(game);
}

static Refusal check_shut(const Game *game, Command command) {
    if (spot_at(game, command.target)->ground != GROUND_DOOR_OPEN)
        return REFUSED_NOTHING_THERE;
    return unless(is_vacant(game, command.target), REFUSED_DOOR_BLOCKED);
}

static void shut(Game *game, Command command) {
    spot_at(game, command.target)->ground = GROUND_DOOR_SHUT;
    spot_changed(game, command.target);
    announce(game, (Event){.type = EVENT_SHUT, .at = command.target});
}

static Refusal check_pull(const Game *game, Command command) {
    const bool inside = spot_at(game, player_at(game))->ground == GROUND_CORRIDOR ||
                        (room_at(game, player_at(game)) == NO_ROOM &&
                         !point_equal(player_at(game), command.target));
    if (spot_at(game, command.target)->fixture != KIND_KEYSTONE || inside)
        return REFUSED_NOTHING_THERE;
    return unless(corridor_can_fall(game, corridor_at(game, command.target)), REFUSED_HOLDS_FAST);
}

static void pull(Game *game, Command command) {
    corridor_fall(game, corridor_at(game, command.target), blow_of(KIND_KEYSTONE));
    make_noise(game, player_at(game), content(KIND_KEYSTONE)->loudness);
}

static Refusal check_tip(const Game *game, Command command) {
    const Content *fixture = content(spot_at(game, command.target)->fixture);
    return unless(fixture->info.category == CATEGORY_FURNITURE && fixture->effect,
                  REFUSED_NOTHING_THERE);
}

static void tip(Game *game, Command command) {
    const Kind vessel = spot_at(game, command.target)->fixture;
    spot_at(game, command.target)->fixture = KIND_NONE;
    spot_changed(game, command.target);
    announce(game, (Event){.type = EVENT_TIPPED, .what = vessel, .at = command.target});
    set_off(game, vessel, command.target);
}

static Refusal check_rob(const Game *game, Command command) {
    const Sighting *mark = view_monster_at(&game->view, command.target);
    if (!mark || !mark->carries || mark->carries == KIND_PLUMB || mark->mood >= MOOD_HUNTING)
        return REFUSED_NOTHING_THERE;
    return unless(pack_has_room(&game->view.hero, mark->carries), REFUSED_PACK_FULL);
}

static void rob(Game *game, Command command) {
    Actor *mark = actor_at(game, command.target);
    announce(game, (Event){.type = EVENT_STOLE,
                           .who = KIND_PLAYER,
                           .whom = mark->kind,
                           .what = mark->carries,
                           .at = mark->at});
    pack_add(game, mark->carries);
    mark->carries = KIND_NONE;
}

static Refusal check_reopen(const Game *game, Command command) {
    return unless(spot_at(game, command.target)->ground == GROUND_RUBBLE &&
                      corridor_at(game, command.target) != NO_CORRIDOR &&
                      room_at(game, player_at(game)) != NO_ROOM &&
                      hero_owns(game, KIND_MASONS_THUMB) && !game->reopened,
                  REFUSED_NOTHING_THERE);
}

static void reopen(Game *game, Command command) {
    game->reopened = true;
    corridor_reopen(game, corridor_at(game, command.target));
}

/* ---- The run ---- */

static Refusal check_descend(const Game *game, Command command) {
    (void)command;
    const View *view = &game->view;
    if (spot_at(game, player_at(game))->ground != GROUND_STAIRS)
        return REFUSED_NO_STAIRS;
    if (view->wandering)
        return unless(can_descend(game), REFUSED_NO_LEVEL);
    return unless(view->depth < LAST_DEPTH || hero_owns(game, KIND_PLUMB), REFUSED_NO_PLUMB);
}

static void take_stairs(Game *game, Command command) {
    (void)command;
    descend(game);
}

static Refusal check_choose(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < RELIC_CHOICES &&
                      game->view.choices[command.slot],
                  REFUSED_NO_ITEM);
}

static void choose(Game *game, Command command) {
    take_relic(game, game->view.choices[command.slot]);
}

static Refusal check_reveal(const Game *game, Command command) {
    (void)command;
    return unless(game->view.wandering, REFUSED_NOT_NOW);
}

static void reveal(Game *game, Command command) {
    (void)command;
    for (int32_t y = 0; y < game->view.size.height; y++)
        for (int32_t x = 0; x < game->view.size.width; x++)
            view_learn(game, (Point){x, y});
}

static void abandon(Game *game, Command command) {
    (void)command;
    game->view.phase = PHASE_ABANDONED;
    announce(game, (Event){.type = EVENT_ABANDONED, .at = player_at(game)});
}

static const struct {
    Refusal (*check)(const Game *game, Command command);
    void (*perform)(Game *game, Command command);
    bool at_hand; /* its target must be underfoot or next to the player */
    bool is_free; /* the monsters do not answer it */
} COMMANDS[COMMAND_COUNT] = {
    [COMMAND_MOVE] = {.check = check_move, .perform = move},
    [COMMAND_STRIKE] = {.check = check_strike, .perform = strike},
    [COMMAND_USE] = {.check = check_use, .perform = use},
    [COMMAND_DROP] = {.check = check_slot, .perform = drop},
    [COMMAND_TAKE] = {.check = check_take, .perform = take, .at_hand = true},
    [COMMAND_SHUT] = {.check = check_shut, .perform = shut, .at_hand = true},
    [COMMAND_PULL] = {.check = check_pull, .perform = pull, .at_hand = true},
    [COMMAND_TIP] = {.check = check_tip, .perform = tip, .at_hand = true},
    [COMMAND_ROB] = {.check = check_rob, .perform = rob, .at_hand = true},
    [COMMAND_REOPEN] = {.check = check_reopen, .perform = reopen, .at_hand = true},
    [COMMAND_DESCEND] = {.check = check_descend, .perform = take_stairs, .is_free = true},
    [COMMAND_CHOOSE] = {.check = check_choose, .perform = choose, .is_free = true},
    [COMMAND_REVEAL] = {.check = check_reveal, .perform = reveal, .is_free = true},
    [COMMAND_ABANDON] = {.perform = abandon, .is_free = true},
};

Refusal command_check(const Game *game, Command command) {
    const Phase phase = game->view.phase;
    const bool timely =
        command.type == COMMAND_ABANDON
            ? !phase_is_over(phase)
            : phase == (command.type == COMMAND_CHOOSE ? PHASE_CHOOSING : PHASE_PLAYING);
    if ((uint32_t)command.type >= COMMAND_COUNT || !timely)
        return REFUSED_NOT_NOW;
    const Rect hand = rect_grown((Rect){player_at(game).x, player_at(game).y, 1, 1}, 1);
    if (COMMANDS[command.type].at_hand && !rect_contains(hand, command.target))
        return REFUSED_NOTHING_THERE;
    return COMMANDS[command.type].check ? COMMANDS[command.type].check(game, command) : ACCEPTED;
}

bool command_perform(Game *game, Command command) {
    if (COMMANDS[command.type].perform)
        COMMANDS[command.type].perform(game, command);
    return !COMMANDS[command.type].is_free;
}

static Kind subject_of(const Game *game, Command command) {
    if (command.type == COMMAND_ROB)
        return view_monster_at(&game->view, command.target)->kind;
    const Spot *spot = spot_at(game, command.target);
    return command.type == COMMAND_TAKE   ? spot->item
           : command.type == COMMAND_SHUT ? KIND_NONE
                                          : spot->fixture;
}

/* A refusal that tells the player something is offered too. */
static void offer_all_at(Game *game, Point target) {
    View *view = &game->view;
    const Spot *spot = spot_at(game, target);
    const bool plain = spot->ground != GROUND_DOOR_OPEN && spot->ground != GROUND_RUBBLE &&
                       !spot->item && !spot->fixture;
    if (plain && !view_monster_at(view, target))
        return;
    for (CommandType type = COMMAND_TAKE; COMMANDS[type].at_hand && view->offer_count < MAX_OFFERS;
         type++) {
        const Command command = {.type = type, .target = target};
        const Refusal refusal = COMMANDS[type].check(game, command);
        if (refusal == ACCEPTED || refusal == REFUSED_HOLDS_FAST || refusal == REFUSED_PACK_FULL)
            view->offers[view->offer_count++] = (Offer){command, subject_of(game, command)};
    }
}

void list_offers(Game *game) {
    View *view = &game->view;
    view->offer_count = 0;
    if (view->phase != PHASE_PLAYING)
        return;
    if (spot_at(game, view->at)->ground == GROUND_STAIRS)
        view->offers[view->offer_count++] =
            (Offer){.command = {.type = COMMAND_DESCEND, .target = view->at}};
    offer_all_at(game, view->at);
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++)
        offer_all_at(game, point_step(view->at, way));
}
