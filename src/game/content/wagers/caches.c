/* Wagers whose prize is had by waiting, or by going somewhere. */
#include "game/content/wagers.h"

#include "game/monsters/registry.h"
#include "game/rules/blast.h"
#include "game/rules/collapse.h"
#include "game/rules/seep.h"
#include "game/view/damage.h"

#include <stdlib.h>

static bool quote_float(Game *game, Terms *terms) {
    seep_plan(game);
    terms->cost = terms->figure = seep_turns_to(game, room_at(game, terms->at));
    if (terms->cost == NO_SEEP)
        terms->price = "it opens when the Seep reaches it, which it now cannot";
    return true;
}

static bool is_afloat(Game *game, Point at) {
    return spot_at(game, at)->flags & SPOT_SEEP;
}

const Wager AWAIT_THE_SEEP = {
    .stake = STAKE_TASK,
    .price = "it opens when the Seep reaches it, in {turns}, and you must wade out",
    .taken = "The Seep lifts the lid of {who}, and {what} bobs free.",
    .quote = quote_float,
    .tick = is_afloat};

/* Its count is one more than the corridor by which the player is out of the room. */
static bool has_come_round(Game *game, Point at) {
    const int32_t room = room_at(game, at), left_by = fitting_count(game, at) - 1;
    const int32_t corridor = corridor_at(game, player_at(game));
    if (room_at(game, player_at(game)) == room) {
        fitting_set_count(game, at, 0);
        return left_by != NO_CORRIDOR && !point_equal(game->view.last_doorway, NOWHERE) &&
               corridor_at(game, game->view.last_doorway) != left_by;
    }
    if (left_by == NO_CORRIDOR && corridor != NO_CORRIDOR &&
        (game->corridors.items[corridor].rooms[0] == room ||
         game->corridors.items[corridor].rooms[1] == room))
        fitting_set_count(game, at, corridor + 1);
    return false;
}

/* The rooms on the shortest loop through a room, itself included; 0 if it is on none. */
static int32_t shortest_round(const Game *game, int32_t room) {
    /* Each room's depth, the corridor by which its branch leaves `room`, and the queue. */
    int32_t *depths = memory_new(3 * game->rooms.count, sizeof *depths);
    int32_t *branches = depths + game->rooms.count, *queue = branches + game->rooms.count;
    int32_t count = 1, best = 0;
    queue[0] = room;
    for (int32_t i = 0; i < count; i++)
        for (const RdExit *way = rd_first_exit(&game->graph, queue[i]); way;
             way = rd_next_exit(&game->graph, way)) {
            const int32_t next = way->leads_to, branch = i ? branches[queue[i]] : way->corridor;
            const int32_t length = depths[queue[i]] + 1 + depths[next];
            if (next != room && depths[next] == 0) {
                depths[next] = length;
                branches[queue[count++] = next] = branch;
            } else if (next != room && branches[next] != branch && (!best || length < best)) {
                best = length;
            }
        }
    free(depths);
    return best;
}

static bool quote_round(Game *game, Terms *terms) {
    terms->cost = terms->figure = shortest_round(game, room_at(game, terms->at));
    if (terms->cost == 0)
        terms->price = "it opens when you have walked a loop through here, and none is left";
    return true;
}

const Wager WALK_THE_ROUND = {
    .stake = STAKE_TASK,
    .price = "leave by one door and come back by another (a loop of {n} rooms)",
    .taken = "{who} strikes the hour, and gives up {what}.",
    .quote = quote_round,
    .tick = has_come_round};

static bool quote_keeper(Game *game, Terms *terms) {
    (void)game;
    terms->foe = kind_info(terms->fitting)->raises;
    return true;
}

static bool keeper_is_dead(Game *game, Point at) {
    EACH_MONSTER(monster, game) {
        if (monster->kind == kind_info(spot_at(game, at)->fixture)->raises)
            return false;
    }
    return true;
}

bool keeper_tactic(Game *game, Actor *monster) {
    const int32_t room = room_near(game, monster->at);
    for (const RdExit *way = rd_first_exit(&game->graph, room); way && monster->beat == NO_CORRIDOR;
         way = rd_next_exit(&game->graph, way))
        if (spot_has_keystone(*spot_at(game, corridor_door(game, way->corridor, room))))
            monster->beat = way->corridor;
    return roundsman_tactic(game, monster);
}

const Wager KILL_THE_KEEPER = {
    .stake = STAKE_TASK,
    .price = "the {foe} ({odds}) must die; a keystone on his round would do it",
    .taken = "With its keeper dead, {who} falls open on {what}.",
    .quote = quote_keeper,
    .tick = keeper_is_dead};

static bool quote_drip(Game *game, Terms *terms) {
    terms->figure = kind_info(terms->fitting)->lasts - fitting_count(game, terms->at);
    if (terms->gain.count >= SLOT_STACK)
        terms->price = "none, as it is full";
    return true;
}

static bool drip(Game *game, Point at) {
    Spot *still = spot_at(game, at);
    if (!still->item.kind || still->item.count >= SLOT_STACK)
        return false;
    fitting_set_count(game, at, fitting_count(game, at) + 1);
    if (fitting_count(game, at) >= kind_info(still->fixture)->lasts) {
        fitting_set_count(game, at, 0);
        still->item.count++;
    }
    return false;
}

const Wager AWAIT_THE_DRIP = {
    .stake = STAKE_NOTHING,
    .price = "it breaks; left alone it adds one in {turns}, and one every {lasts}, up to 3",
    .taken = "You knock the neck off the still.",
    .quote = quote_drip,
    .tick = drip};

static bool quote_water(Game *game, Terms *terms) {
    const Sources player = actor_sources(game, &game->actors[PLAYER]);
    if (spot_is_wet(*spot_at(game, terms->at)))
        terms->cost = terms->figure = harm_to(&player, blow_of(terms->fitting)).high;
    else
        terms->price = "none, as it stands dry";
    return true;
}

static void discharge(Game *game, const Terms *terms) {
    if (spot_is_wet(*spot_at(game, terms->at)))
        set_off(game, terms->fitting, terms->at);
}

const Wager BRAVE_THE_WATER = {
    .stake = STAKE_WOUND,
    .price = "a shock of {n}, unless you first find the stopcock that drains this room",
    .taken = "You lift {what} off its copper prongs.",
    .quote = quote_water,
    .pay = discharge};

static Point served_by(const Game *game, const Terms *terms) {
    return fitting_find(game, kind_info(terms->fitting)->wager->serves);
}

static void drain(Game *game, const Terms *terms) {
    const Point served = served_by(game, terms);
    for (int32_t i = 0; !point_equal(served, NOWHERE) && i < size_area(game->view.size); i++) {
        const Point at = grid_point(game->view.size, i);
        if (room_at(game, at) != room_at(game, served) || !spot_is_wet(game->spots[i]))
            continue;
        game->spots[i].cover = game->view.spots[i].cover = KIND_NONE;
        spot_changed(game, at);
    }
}

const Wager DRAIN_THE_WATER = {.stake = STAKE_NOTHING,
                               .prize = "the live font on this level is drained, and safe to rob",
                               .price = "the pipes knock, and this room hears",
                               .taken = "The wheel comes off in your hands. Far off, water runs.",
                               .pay = drain,
                               .serves = KIND_LIVE_FONT};

static bool is_moated(const Game *game, Point at) {
    return spot_has_pit(*spot_at(game, point_step(at, WEST)));
}

static bool quote_moat(Game *game, Terms *terms) {
    if (!is_moated(game, terms->at))
        terms->price = "none, as the bridge is down";
    return true;
}

const Wager CROSS_THE_PIT = {
    .stake = STAKE_NOTHING,
    .price = "find the winch, elsewhere on this level, that bridges the pit, and come back",
    .taken = "You reach into the mould, and it crumbles.",
    .quote = quote_moat};

static void lower_bridge(Game *game, const Terms *terms) {
    const Point island = served_by(game, terms);
    for (int32_t way = -1; way <= 1 && !point_equal(island, NOWHERE); way += 2)
        for (Point at = {island.x + way, island.y}; spot_has_pit(*spot_at(game, at)); at.x += way)
            fitting_remove(game, at);
}

const Wager LOWER_THE_BRIDGE = {.stake = STAKE_NOTHING,
                                .prize = "a bridge to the island mould, elsewhere on this level",
                                .price = "the chain roars, and the next rooms hear",
                                .taken = "The chain runs out. Far off, planks boom down.",
                                .pay = lower_bridge,
                                .serves = KIND_ISLAND_MOULD};
