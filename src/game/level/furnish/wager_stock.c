#include "game/level/furnish/wager_stock.h"

#include "game/content/wagers.h"

enum { LEVER_TRIES = 12, LEVER_DISTANCE = 2 };

bool has_keeper(const Site *site) {
    for (int32_t i = 0; i < site->stamped; i++)
        if (kind_info(site->things->items[i].kind)->keeper)
            return true;
    return false;
}

/* The keeper starts in the room on a loop that is nearest to its wager's. */
static bool place_keeper(Site *site, Kind keeper, int32_t home) {
    const RdLevel *level = site->level;
    const int32_t *distances = site_distances(site, home, NO_CORRIDOR, NO_ROOM);
    int32_t room = NO_ROOM, patrol = NO_CORRIDOR;
    for (int32_t i = 0; i < 2 * level->corridor_count; i++) {
        const int32_t end = level->corridors[i / 2].rooms[i % 2];
        if (!rd_is_bridge(&site->graph, i / 2) && end != level->start_room &&
            (room == NO_ROOM || distances[end] < distances[room])) {
            room = end;
            patrol = i / 2;
        }
    }
    if (room == NO_ROOM || !site_place(site, keeper, room))
        return false;
    site_add(site, KIND_KEYSTONE, rd_corridor_path(level, &level->corridors[patrol])[0]);
    return true;
}

/* A few rooms off if it can be, and anywhere if it must. */
static bool place_lever(Site *site, Kind lever, int32_t home) {
    const RdLevel *level = site->level;
    const int32_t *distances = site_distances(site, home, NO_CORRIDOR, NO_ROOM);
    for (int32_t try = 0; try < LEVER_TRIES + level->room_count; try++) {
        const bool choosy = try < LEVER_TRIES;
        const int32_t room = choosy ? site_random_room(site) : try - LEVER_TRIES;
        if (distances[room] >= (choosy ? LEVER_DISTANCE : 1) && !site->rooms[room].closed &&
            site_place_obstacle(site, lever, room))
            return true;
    }
    return site_place_obstacle(site, lever, home);
}

/* Its trait is one that suits nearly anything of its sort. */
static void place_scrap(Site *site, Kind scrap, Point near, int32_t room) {
    Kind trait = KIND_NONE;
    int32_t count = 0;
    EACH_KIND(kind)
        if (kind_info(kind)->suits == SUITS_WEAPON && rng_below(&site->rng, ++count) == 0)
            trait = kind;
    if (site_place_near(site, scrap, near, room))
        last_thing(site)->trait = trait;
}

/* Returns whether the level has all that the wager's terms speak of. */
static bool stock(Site *site, Thing fixture) {
    const Wager *wager = kind_info(fixture.kind)->wager;
    const int32_t room = rd_room_at(site->level, fixture.at);
    if (wager->needs_loop && site->level->corridor_count < site->level->room_count)
        return false;
    if (wager->scrap)
        place_scrap(site, wager->scrap, fixture.at, room);
    if (kind_info(fixture.kind)->keeper)
        return place_keeper(site, kind_info(fixture.kind)->keeper, room);
    EACH_KIND(kind)
        if (kind_info(kind)->wager && kind_info(kind)->wager->serves == fixture.kind)
            return place_lever(site, kind, room);
    return true;
}

void stock_wagers(Site *site) {
    for (int32_t i = site->stamped - 1; i >= 0; i--)
        if (kind_info(site->things->items[i].kind)->wager && !stock(site, site->things->items[i]))
            site->things->items[i].kind = ALWAYS_POSSIBLE;
}
