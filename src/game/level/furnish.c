/* Stocking a level: locks first, then loot, monsters, traps and scenery. */
#include "game/level/deal.h"
#include "game/level/locks.h"

enum {
    LOOSE_ITEMS = 2,
    STAPLE_PERCENT = 38,
    BAIT_PERCENT = 35,
    PLACING_TRIES = 4,
    FIRST_KEYSTONE_DEPTH = 2
};

static Kind random_item(Site *site, Category category) {
    return deal_item(&site->rng, category);
}

static int32_t scaled(const Site *site, int32_t count) {
    return count * max32(site->level->room_count, LEVEL_ROOMS) / LEVEL_ROOMS;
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

static void place_loot(Site *site, const Prizes *prizes, int32_t vault) {
    for (int32_t i = 0; i < prizes->count; i++) {
        const int32_t before = site->things->count;
        place_item(site, prizes->items[i].kind,
                   i > 0 || vault == NO_ROOM ? remote_room(site) : vault);
        if (site->things->count > before)
            site->things->items[before].prize = true;
    }
    for (int32_t i = 0; i < scaled(site, site->rules->chest_count); i++) {
        const Kind item = rng_percent(&site->rng, STAPLE_PERCENT)
                              ? CHEST_STAPLE
                              : random_item(site, CATEGORY_CONSUMABLE);
        place_chest(site, item, site_random_room(site));
    }
    for (int32_t i = 0; i < scaled(site, LOOSE_ITEMS); i++) {
        const Kind item = random_item(site, CATEGORY_CONSUMABLE);
        place_item(site, item, site_random_room(site));
    }
}

/* He comes before all else, so that there is room for him however small the level is. */
static void place_boss(Site *site) {
    const Kind boss = site->rules->keeper;
    const int32_t rooms = site->level->room_count;
    if (!kind_has(boss, TAG_BOSS))
        return;
    bool placed = false;
    for (int32_t i = 0; i < rooms && !placed; i++)
        placed = site_place(site, boss, (site->level->exit_room + i) % rooms);
    if (!placed)
        site_add(site, boss, site->level->exit);
    site_add_inside(site, kind_info(boss)->carries);
}

/* Bands go to the rooms in turn, from a random one, so that none gets two before all have one. */
static void place_monsters(Site *site) {
    const RdLevel *level = site->level;
    const Band *bands = site->rules->bands;
    const int32_t others = level->room_count - 1;
    if (others == 0)
        return;

    int32_t kinds = 1;
    while (kinds < MAX_BANDS && bands[kinds].members[0])
        kinds++;
    const int32_t count = scaled(site, kinds);
    const int32_t first_room = rng_below(&site->rng, others);
    const int32_t first_band = rng_below(&site->rng, kinds);
    for (int32_t i = 0; i < count; i++) {
        const int32_t turn = first_room + (int32_t)((int64_t)i * max32(others, count) / count);
        const int32_t room = (level->start_room + 1 + turn % others) % level->room_count;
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
    for (int32_t i = 0; site->level->room_count > 1 && i < scaled(site, site->rules->trap_count);
         i++) {
        const Kind trap = traps[rng_below(&site->rng, kinds)];
        if (site_place_obstacle(site, trap, site_random_room(site)) &&
            rng_percent(&site->rng, BAIT_PERCENT))
            site_add(site, random_item(site, CATEGORY_CONSUMABLE),
                     site->things->items[site->things->count - 1].at);
    }
}

static void place_keystones(Site *site) {
    const RdLevel *level = site->level;
    bool any = false;
    for (int32_t i = level->corridor_count - 1; i >= 0; i--) {
        if (rd_is_bridge(&site->graph, i) ||
            (any && !rng_percent(&site->rng, site->theme->keystone_share)))
            continue;
        site_add(site, KIND_KEYSTONE, rd_corridor_path(level, &level->corridors[i])[0]);
        any = true;
    }
}

static void place_scenery(Site *site) {
    const ThemeRules *theme = site->theme;
    for (int32_t room = 0; room < site->level->room_count; room++) {
        for (int32_t i = rng_between(&site->rng, 0, 2); i > 0; i--)
            site_place_obstacle(site, theme->furniture, room);
        if (rng_percent(&site->rng, 40) && theme->element && room != site->level->start_room)
            site_spill(site, theme->element, room);
    }
}

void furnish(Things *things, const RdLevel *level, uint64_t seed, LevelId id) {
    Site site;
    site_open(&site, things, level, seed, id);
    place_boss(&site);
    if (id.depth < LAST_DEPTH && sides_at(id.depth + 1) > 1)
        site_place(&site, KIND_STAIR, level->exit_room);
    const Prizes prizes = level_prizes(seed, id);
    place_loot(&site, &prizes, place_locks(&site));
    place_monsters(&site);
    place_traps(&site);
    if (id.depth >= FIRST_KEYSTONE_DEPTH)
        place_keystones(&site);
    if (sides_at(id.depth) > 1 && rng_percent(&site.rng, 50))
        site_place_obstacle(&site, KIND_SLUICE, level->start_room);
    place_scenery(&site);
    site_close(&site);
}
