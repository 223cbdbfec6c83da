#include "game/level/furnish/loot.h"

enum { STAPLE_PERCENT = 25, LOOSE_ITEMS = 1, PLACING_TRIES = 6, LONGEST_DETOUR = 6 };

/* What makes a room a good place for a prize. Each outweighs those below it. */
enum {
    OPEN_ROOM = 4096,
    NOT_AT_THE_ENDS = 1024,
    NO_PRIZE_YET = 256,
    THE_VAULT = 128,
    OFF_THE_ROUTE = 64,
    DEAD_END = 8,
    BESIDE_A_PRIZE = -6,
    EACH_EXTRA_CORRIDOR = 2,
    LUCK = 3,
};

Item take_prize(Site *site, Prizes *prizes) {
    Item *place = &prizes->items[rng_below(&site->rng, prizes->count)];
    const Item prize = *place;
    *place = prizes->items[--prizes->count];
    return prize;
}

void mark_prize(Site *site, Item prize, int32_t room) {
    Thing *thing = last_thing(site);
    thing->prize = true;
    thing->trait = prize.trait;
    thing->extra = prize.count - 1;
    site->rooms[room].has_prize = true;
    site->rooms[room].prize = thing->at;
}

static int32_t prize_score(Site *site, int32_t room, int32_t vault) {
    const RdLevel *level = site->level;
    const RoomPlan *plan = &site->rooms[room];
    const int32_t detour =
        plan->from_start + plan->from_stairs - site->rooms[level->exit_room].from_start;
    bool beside = false;
    EACH_EXIT(way, &site->graph, room)
        beside |= site->rooms[way->leads_to].has_prize;
    return OPEN_ROOM * !plan->closed +
           NOT_AT_THE_ENDS * (room != level->start_room && room != level->exit_room) +
           NO_PRIZE_YET * !plan->has_prize + THE_VAULT * (room == vault) +
           OFF_THE_ROUTE * (level->rooms[room].role != RD_ROLE_ROUTE) +
           DEAD_END * (site->graph.nodes[room].exit_count == 1) + BESIDE_A_PRIZE * beside +
           EACH_EXTRA_CORRIDOR * min32(detour, LONGEST_DETOUR) + rng_below(&site->rng, LUCK);
}

/* Of a few cells, the one that is farthest from every door. */
static Point deep_in(Site *site, int32_t room) {
    const RdLevel *level = site->level;
    Point best = level->rooms[room].centre;
    int32_t best_depth = 0;
    for (int32_t try = 0; try < PLACING_TRIES; try++) {
        const Point at = site_random_cell(site, level->rooms[room].box);
        int32_t depth = is_floor_of(site, at, room) ? INT32_MAX : 0;
        EACH_EXIT(way, &site->graph, room)
            depth = min32(depth, point_distance(at, site_door(site, way->corridor, room)));
        if (depth > best_depth) {
            best = at;
            best_depth = depth;
        }
    }
    return best;
}

void place_prizes(Site *site, Prizes prizes, int32_t vault) {
    const int32_t rooms = site->level->room_count;
    while (prizes.count > 0) {
        const Item prize = take_prize(site, &prizes);
        int32_t best = 0, best_score = INT32_MIN;
        for (int32_t room = 0; room < rooms; room++) {
            const int32_t score = prize_score(site, room, vault);
            if (score > best_score) {
                best = room;
                best_score = score;
            }
        }
        for (int32_t i = 0; i < rooms; i++) {
            const int32_t room = (best + i) % rooms;
            if (!site->rooms[room].closed &&
                site_place_near(site, prize.kind, deep_in(site, room), room)) {
                mark_prize(site, prize, room);
                break;
            }
        }
    }
}

/* A room that is worth going to already, if one turns up soon. */
static int32_t room_worth_a_visit(Site *site) {
    int32_t room = site_random_room(site);
    for (int32_t try = 0; try < PLACING_TRIES && !site->rooms[room].has_prize &&
                          site->level->rooms[room].role > RD_ROLE_ROUTE;
         try++)
        room = site_random_room(site);
    return room;
}

void place_loot(Site *site) {
    const int32_t chests = for_rooms(site->rules->chest_count, site->level);
    for (int32_t i = 0; i < chests + for_rooms(LOOSE_ITEMS, site->level); i++) {
        const Kind item = i < chests && rng_percent(&site->rng, STAPLE_PERCENT) ? CHEST_STAPLE
                                                                                : site_supply(site);
        const int32_t room = room_worth_a_visit(site);
        if (site->rooms[room].closed)
            continue;
        if (i < chests && site_place_obstacle(site, KIND_CHEST, room))
            site_add_inside(site, item);
        else
            site_place(site, item, room);
    }
}
