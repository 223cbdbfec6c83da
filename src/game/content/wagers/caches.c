/* Wagers whose prize is had by waiting, or by going somewhere. */
#include "game/content/wagers.h"

#include "game/common/grid_geometry.h"
#include "game/monsters/registry.h"
#include "game/rules/fight/blast.h"
#include "game/rules/ground/seep.h"
#include "game/rules/memory.h"
#include "game/view/damage.h"

static bool quote_float(Game *game, Terms *terms) {
    seep_plan(game);
    terms->cost = terms->figure = seep_turns_to(game, room_at(game, terms->at));
    if (terms->cost == NO_SEEP)
        terms->price = "it opens only when the Seep reaches it, and the Seep now cannot";
    return true;
}

static bool is_afloat(Game *game, Point at) {
    return spot_at(game, at).flags & SPOT_SEEP;
}

const Wager AWAIT_THE_SEEP = {
    .stake = STAKE_TASK,
    .price = "it opens when the Seep reaches it, in {turns}, so you must walk through the Seep",
    .taken = "The Seep opens {who}. You can now take {what}.",
    .quote = quote_float,
    .tick = is_afloat};

/* The rooms walked since the wager was seen form a tree: each notes the corridor by which it was
 * first entered. Any other corridor between two of them closes a loop. The wager's count is one
 * more than the last room. */
static bool has_come_round(Game *game, Point at) {

    const int32_t room = room_at(game, player_at(game)), last = wager_count(game, at) - 1;
    if (room == NO_ROOM || room == last || !wager_is_seen(game, at))
        return false;
    wager_set_count(game, at, room + 1);
    const Point door = game->last_doorway;
    const int32_t corridor = point_equal(door, NOWHERE) ? NO_CORRIDOR : corridor_at(game, door);
    const int32_t *ends =
        corridor == NO_CORRIDOR ? NULL : game->layout.corridors.items[corridor].rooms;
    const bool walked =
        ends && ((ends[0] == room && ends[1] == last) || (ends[1] == room && ends[0] == last));
    RoomState *rooms = game->layout.room_states.items;
    if (!rooms[room].walked)
        rooms[room].walked_in_by = walked ? corridor : NO_CORRIDOR;
    rooms[room].walked = true;
    return walked && rooms[room].walked_in_by != corridor && rooms[last].walked_in_by != corridor;
}

static bool quote_round(Game *game, Terms *terms) {
    if (loops_standing(game) == 0)
        terms->price = "you must walk round a loop, but no loop is left";
    return true;
}

const Wager WALK_THE_ROUND = {
    .stake = STAKE_TASK,
    .price = "from now, walk all the way round any loop, then come back for the prize",
    .taken = "{who} opens. You can now take {what}.",
    .quote = quote_round,
    .needs_loop = true,
    .tick = has_come_round};

static bool quote_keeper(Game *game, Terms *terms) {
    (void)game;
    terms->foe = (KindId)kind_info(terms->fixture)->keeper;
    return true;
}

static bool keeper_is_dead(Game *game, Point at) {
    EACH_MONSTER(monster, game) {
        if (monster->kind == kind_info(spot_at(game, at).fixture)->keeper)
            return false;
    }
    return true;
}

bool keeper_tactic(Game *game, Actor *monster) {
    const int32_t room = room_near(game, monster->at);
    EACH_EXIT(way, &game->layout.graph, room)
        if (monster->patrol == NO_CORRIDOR &&
            spot_has_keystone(spot_at(game, corridor_door(game, way->corridor, room))))
            monster->patrol = way->corridor;
    return roundsman_tactic(game, monster);
}

const Wager KILL_THE_KEEPER = {
    .stake = STAKE_TASK,
    .price = "you must kill the {foe} ({odds}), who walks under a keystone",
    .taken = "The keeper is dead, and {who} opens. You can now take {what}.",
    .quote = quote_keeper,
    .needs_loop = true,
    .tick = keeper_is_dead};

static bool quote_drip(Game *game, Terms *terms) {
    terms->figure = kind_info(terms->fixture)->lasts - wager_count(game, terms->at);
    if (terms->gain.count >= SLOT_STACK)
        terms->price = "none, because it is full";
    return true;
}

static bool drip(Game *game, Point at) {
    Spot still = spot_at(game, at);
    if (!still.item.kind || still.item.count >= SLOT_STACK)
        return false;
    wager_set_count(game, at, wager_count(game, at) + 1);
    if (wager_count(game, at) >= kind_info(still.fixture)->lasts) {
        wager_set_count(game, at, 0);
        still.item.count++;
        set_item(game, at, still.item);
    }
    return false;
}

const Wager AWAIT_THE_DRIP = {.stake = STAKE_NOTHING,
                              .price = "the still breaks. If you wait, it makes one more in "
                                       "{turns}, then one every {lasts} until it is full",
                              .taken = "You break the still open.",
                              .quote = quote_drip,
                              .tick = drip};

/* The font's own square is taken up by the font, so it is the squares round it that count. */
static bool stands_in_water(const Game *game, Point at) {
    return grid_has(&game->spots, rect_around(at, 1), spot_is_wet);
}

static bool quote_water(Game *game, Terms *terms) {
    const Sources player = actor_sources(game, &game->actors[PLAYER]);
    if (stands_in_water(game, terms->at))
        terms->cost = terms->figure = harm_to(&player, blow_of(terms->fixture));
    else
        terms->price = "none, because the water is gone";
    return true;
}

static void discharge(Game *game, const Terms *terms) {
    if (stands_in_water(game, terms->at))
        set_off(game, terms->fixture, terms->at);
}

const Wager BRAVE_THE_WATER = {
    .stake = STAKE_WOUND,
    .price =
        "you take {n} damage, unless you first drain this room with the stopcock on this level",
    .taken = "You lift {what} from the font.",
    .quote = quote_water,
    .pay = discharge};

static Point served_by(const Game *game, const Terms *terms) {
    return wager_find(game, kind_info(terms->fixture)->wager->serves);
}

static void drain(Game *game, const Terms *terms) {
    const Point served = served_by(game, terms);
    for (int32_t i = 0; !point_equal(served, NOWHERE) && i < size_area(game->size); i++) {
        const Point at = grid_point(game->size, i);
        if (room_at(game, at) != room_at(game, served) || !spot_is_wet(grid_get(&game->spots, i)))
            continue;
        set_cover(game, at, KIND_NONE);
        Spot memory = remembered(game, at);
        memory.cover = KIND_NONE;
        grid_set(&game->memory, i, memory);
    }
}

const Wager DRAIN_THE_WATER = {
    .stake = STAKE_NOTHING,
    .prize = "it will drain the live font on this level, and make that prize safe to take",
    .price = "only its noise, which is heard {heard}",
    .taken = "You turn the wheel. The water round the live font drains away.",
    .pay = drain,
    .serves = KIND_LIVE_FONT};

static bool is_moated(const Game *game, Point at) {
    return spot_has_pit(spot_at(game, point_step(at, WEST)));
}

static bool quote_moat(Game *game, Terms *terms) {
    if (!is_moated(game, terms->at))
        terms->price = "none, because the bridge is down";
    return true;
}

const Wager CROSS_THE_PIT = {.stake = STAKE_NOTHING,
                             .price = "find the bridge winch on this level, use it, and come back",
                             .taken = "You take the prize, and the mould breaks.",
                             .quote = quote_moat};

static void lower_bridge(Game *game, const Terms *terms) {
    const Point island = served_by(game, terms);
    for (int32_t way = -1; way <= 1 && !point_equal(island, NOWHERE); way += 2)
        for (Point at = {island.x + way, island.y}; spot_has_pit(spot_at(game, at)); at.x += way)
            wager_remove(game, at);
}

const Wager LOWER_THE_BRIDGE = {.stake = STAKE_NOTHING,
                                .prize = "a bridge to the island mould, elsewhere on this level",
                                .price = "monsters hear it {heard}",
                                .taken =
                                    "You turn the winch. The bridge to the island mould is down.",
                                .pay = lower_bridge,
                                .serves = KIND_ISLAND_MOULD};
