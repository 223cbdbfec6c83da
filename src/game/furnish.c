/* Stocking a level: locks first, then loot, monsters, traps and scenery. */
#include "content.h"
#include "locks.h"

enum {
    LOOSE_ITEMS = 2,
    POULTICE_PERCENT = 38,
    BAIT_PERCENT = 35,
    PLACING_TRIES = 4,
    FIRST_KEYSTONE_DEPTH = 2
};

/* How often each item turns up, among those of its category. */
static const uint8_t FREQUENCIES[KIND_FIRST_FEATURE] = {
    [KIND_BOATHOOK] = 1,        [KIND_PAVING_RAMMER] = 1, [KIND_AWL] = 1,
    [KIND_THRESHING_CHAIN] = 1, [KIND_ELBOW_SLING] = 1,   [KIND_FELT_COAT] = 3,
    [KIND_SLATE_VEST] = 2,      [KIND_OILSKIN] = 3,       [KIND_POULTICE] = 2,
    [KIND_BRICKBAT] = 6,        [KIND_GREASE_POT] = 1,    [KIND_EMBER_JAR] = 5,
    [KIND_RAIN_BLADDER] = 1,    [KIND_SPARK_COIL] = 4,    [KIND_SOOT_BAG] = 2,
    [KIND_CLACKER] = 2,         [KIND_DOOR_WEDGE] = 2,    [KIND_RECALL_CHALK] = 1,
    [KIND_TRADING_BELL] = 1,
};

static Kind random_item(Site *site, Category category) {
    int32_t total = 0;
    for (Kind kind = KIND_FIRST_ITEM; kind < KIND_FIRST_FEATURE; kind++)
        total += ITEMS[kind].info.category == category ? FREQUENCIES[kind] : 0;
    Kind kind = KIND_FIRST_ITEM;
    for (int32_t left = rng_below(&site->rng, total);; kind++) {
        left -= ITEMS[kind].info.category == category ? FREQUENCIES[kind] : 0;
        if (left < 0)
            return kind;
    }
}

static int32_t scaled(const Site *site, int32_t count) {
    return count * max32(site->level->rooms.count, LEVEL_ROOMS) / LEVEL_ROOMS;
}

/* A dead end if one turns up soon, so that the lintels are worth reading. */
static int32_t remote_room(Site *site) {
    int32_t room = site_random_room(site);
    for (int32_t try = 0; try < PLACING_TRIES && (site->graph.nodes[room].exit_count > 1 ||
                                                  room == site->level->exit_room);
         try++)
        room = site_random_room(site);
    return room;
}

static void place_item(Site *site, Kind item, int32_t room) {
    if (!site_place(site, item, room))
        site_place(site, item, site->level->start_room);
}

static void place_chest(Site *site, Kind item, int32_t room) {
    for (int32_t try = 0; try < PLACING_TRIES; try++, room = site_random_room(site))
        if (site_place_obstacle(site, KIND_CHEST, room)) {
            site_add_inside(site, item);
            return;
        }
    place_item(site, item, room);
}

static void place_loot(Site *site, int32_t vault) {
    place_item(site, site->rules->upgrade, vault == NO_ROOM ? remote_room(site) : vault);
    const Kind gear = random_item(site, site->rules->gear);
    place_chest(site, gear, remote_room(site));
    for (int32_t i = 1; i < scaled(site, site->rules->chest_count); i++) {
        const Kind item = rng_percent(&site->rng, POULTICE_PERCENT)
                              ? KIND_POULTICE
                              : random_item(site, CATEGORY_CONSUMABLE);
        place_chest(site, item, site_random_room(site));
    }
    for (int32_t i = 0; i < scaled(site, LOOSE_ITEMS); i++) {
        const Kind item = random_item(site, CATEGORY_CONSUMABLE);
        place_item(site, item, site_random_room(site));
    }
}

/* Bands go to the rooms in turn, from a random one, so that none gets two before all have one. */
static void place_monsters(Site *site) {
    const Level *level = site->level;
    const Band *bands = site->rules->bands;
    const int32_t others = level->rooms.count - 1;
    if (others == 0)
        return;
    if (site->rules->keeper == KIND_PLUMBWRIGHT &&
        site_place(site, KIND_PLUMBWRIGHT, level->exit_room))
        site_add_inside(site, KIND_PLUMB);
    int32_t kinds = 1;
    while (kinds < MAX_BANDS && bands[kinds].members[0])
        kinds++;
    const int32_t count = scaled(site, kinds);
    const int32_t first_room = rng_below(&site->rng, others);
    const int32_t first_band = rng_below(&site->rng, kinds);
    for (int32_t i = 0; i < count; i++) {
        const int32_t turn = first_room + (int32_t)((int64_t)i * max32(others, count) / count);
        const int32_t room = (level->start_room + 1 + turn % others) % level->rooms.count;
        const Band *band = &bands[(first_band + i) % kinds];
        for (int32_t member = 0; member < MAX_BAND && band->members[member]; member++)
            site_place(site, band->members[member], room);
    }
}

/* Bait is an item on a trap: it shows from afar, and the trap only from close by. */
static void place_traps(Site *site) {
    const Kind *traps = site->theme->traps;
    int32_t kinds = 0;
    while (kinds < MAX_TRAPS && traps[kinds])
        kinds++;
    for (int32_t i = 0; site->level->rooms.count > 1 && i < scaled(site, site->rules->trap_count);
         i++) {
        const Kind trap = traps[rng_below(&site->rng, kinds)];
        if (site_place_obstacle(site, trap, site_random_room(site)) &&
            rng_percent(&site->rng, BAIT_PERCENT))
            site_add(site, random_item(site, CATEGORY_CONSUMABLE),
                     site->things->items[site->things->count - 1].at);
    }
}

static void place_keystones(Site *site) {
    const Level *level = site->level;
    bool any = false;
    for (int32_t i = level->corridors.count - 1; i >= 0; i--) {
        if (graph_is_bridge(&site->graph, i) ||
            (any && !rng_percent(&site->rng, site->theme->keystone_share)))
            continue;
        site_add(site, KIND_KEYSTONE, corridor_path(level, &level->corridors.items[i])[0]);
        any = true;
    }
}

static void place_scenery(Site *site) {
    const ThemeRules *theme = site->theme;
    for (int32_t room = 0; room < site->level->rooms.count; room++) {
        for (int32_t i = rng_between(&site->rng, 0, theme->furniture_per_room); i > 0; i--)
            site_place_obstacle(site, theme->furniture, room);
        if (rng_percent(&site->rng, theme->cover_share) && room != site->level->start_room)
            site_spill(site, theme->cover, room);
    }
}

void furnish(Things *things, const Level *level, uint64_t seed, int32_t depth) {
    Site site;
    site_open(&site, things, level, seed, depth);
    place_loot(&site, place_locks(&site));
    place_monsters(&site);
    place_traps(&site);
    if (depth >= FIRST_KEYSTONE_DEPTH)
        place_keystones(&site);
    place_scenery(&site);
    site_close(&site);
}
