/* Wagers whose prize comes at once, and the price with it. */
#include "game/content/wagers.h"

#include "game/content/effects.h"
#include "game/rules/fight/status.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/noise.h"
#include "game/view/damage.h"

static void sink_the_others(Game *game, const Terms *terms) {
    for (Point at; !point_equal(at = wager_find(game, terms->fixture), NOWHERE);)
        wager_remove(game, at);
}

const Wager ONE_OF_THREE = {.stake = STAKE_CHOICE,
                            .price = "you can take only one, and the others are lost",
                            .taken = "The other plinths sink into the floor.",
                            .pay = sink_the_others};

static bool quote_bung(Game *game, Terms *terms) {
    terms->cost = terms->figure = max32(0, game->seep_turns - 1);
    if (game->seep_turns == NO_SEEP)
        terms->price = "none, because the Seep has no room left to flood";
    else if (terms->cost == 0)
        terms->price = "none, because the Seep floods a room next turn anyway";
    else if (game->seep_risen)
        terms->price = "the Seep floods its next room now, {turns} early";
    return true;
}

static void pull_bung(Game *game, const Terms *terms) {
    game->seep_turns -= terms->cost;
}

const Wager PULL_THE_BUNG = {.stake = STAKE_TIME,
                             .price = "the Seep starts to flood now, {turns} early",
                             .taken = "You pull out the bung, and the Seep comes.",
                             .quote = quote_bung,
                             .pay = pull_bung};

/* What the statue on a cell of the wager's room would wake as; KIND_NONE if there is none. */
static Kind guard_at(const Game *game, const Terms *terms, Point at) {
    const bool inside = room_at(game, at) == room_at(game, terms->at);
    return inside ? kind_info(spot_at(game, at).fixture)->occupant : KIND_NONE;
}

static bool quote_guard(Game *game, Terms *terms) {
    const Rect box = game->layout.rooms.items[room_at(game, terms->at)].box;
    EACH_CELL(at, box) {
        if (!guard_at(game, terms, at))
            continue;
        terms->foe = (KindId)guard_at(game, terms, at);
        terms->cost += kind_info(terms->foe)->health;
        terms->figure++;
    }
    return true;
}

static void wake_guard(Game *game, const Terms *terms) {
    effect_gate(game, blow_of(terms->fixture), terms->at);
    const Rect box = game->layout.rooms.items[room_at(game, terms->at)].box;
    EACH_CELL(at, box) {
        const Kind guard = guard_at(game, terms, at);
        if (!guard)
            continue;
        wager_remove(game, at);
        hunter_add(game, guard, at, player_at(game));
    }
}

const Wager WAKE_THE_GUARD = {
    .stake = STAKE_FIGHT,
    .price = "{n} statues attack you (each has {odds}), and the doors are bolted shut for {lasts}",
    .taken = "The doors are bolted shut, and the statues attack.",
    .quote = quote_guard,
    .pay = wake_guard};

int32_t loops_standing(const Game *game) {
    int32_t loops = 1 - game->layout.rooms.count;
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        loops += !corridor_has_fallen(game, corridor);
    return loops;
}

static bool quote_loops(Game *game, Terms *terms) {
    terms->cost = loops_standing(game);
    if (terms->cost == 0)
        terms->price = "monsters hear it {heard}; no loop is left to fall";
    return true;
}

/* The corridors with a keystone go first, so that the player is left with none. */
static void drop_loops(Game *game, const Terms *terms) {
    (void)terms;
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
            if (corridor_can_fall(game, corridor) &&
                (pass || spot_has_keystone(spot_at(game, corridor_cells(game, corridor)[0]))))
                corridor_fall(game, corridor, blow_of(KIND_KEYSTONE));
}

const Wager DROP_THE_LOOPS = {
    .stake = STAKE_LOOPS,
    .price = "a corridor of every loop on this level falls, and monsters hear it {heard}",
    .taken = "The kingpost falls, and the whole level shakes.",
    .quote = quote_loops,
    .needs_loop = true,
    .pay = drop_loops};

static bool quote_lasting(Game *game, Terms *terms) {
    (void)game;
    const KindInfo *row = kind_info(terms->fixture);
    terms->foe = (KindId)row->occupant;
    terms->figure = row->inflicts.turns;
    terms->cost = row->occupant ? kind_info(row->occupant)->health : row->inflicts.turns;
    return true;
}

static void wear_bell(Game *game, const Terms *terms) {
    afflict(game, terms->fixture, &game->actors[PLAYER], kind_info(terms->fixture)->inflicts);
}

const Wager WEAR_THE_BELL = {
    .stake = STAKE_STEALTH,
    .price = "for {turns} on this level, you wake the monsters in each room that you enter",
    .taken = "A bell locks onto your wrist.",
    .quote = quote_lasting,
    .pay = wear_bell};

/* The status runs down once in the turn in which it is given. */
static void free_beast(Game *game, const Terms *terms) {
    const Affliction bond = kind_info(terms->fixture)->inflicts;
    Actor *beast = monster_add(game, terms->foe, terms->at, MOOD_WANDERING);
    if (beast)
        status_set(&beast->statuses, bond.kind, bond.turns + 1);
    game->hero.met[terms->foe] = true;
}

const Wager FREE_THE_BEAST = {.stake = STAKE_FIGHT,
                              .prize = "the {foe} ({odds}) fights for you for {turns}",
                              .price = "after that it attacks you, if you are still on this level",
                              .taken =
                                  "The cage opens. The animal follows you, and fights for you.",
                              .quote = quote_lasting,
                              .pay = free_beast};
