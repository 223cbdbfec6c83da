/* Stocking a level. What must be there comes first, and what can give way comes after. */
#include "game/level/deal/decks.h"
#include "game/level/furnish/bands.h"
#include "game/level/furnish/encounters.h"
#include "game/level/furnish/locks.h"
#include "game/level/furnish/loot.h"
#include "game/level/furnish/patterns.h"
#include "game/level/furnish/prowler.h"
#include "game/level/furnish/secrets.h"
#include "game/level/furnish/stamp.h"
#include "game/level/furnish/wager_stock.h"
#include "game/level/rooms/purposes.h"

#include <stdlib.h>

enum {
    BAIT_PERCENT = 25,
    SLUICE_PERCENT = 55,
    FLOODED_PERCENT = 75,
    FIRST_KEYSTONE_DEPTH = 2,
    LEAST_FURNISHED_AREA = 12,
    FAR_FROM_STAIRS = 3, /* corridors */
};

static void measure_rooms(Site *site) {
    const RdLevel *level = site->level;
    const int32_t *distances = site_distances(site, level->start_room, site->gate, NO_ROOM);
    for (int32_t room = 0; room < level->room_count; room++)
        site->rooms[room].from_start = distances[room];
    distances = site_distances(site, level->exit_room, site->gate, NO_ROOM);
    for (int32_t room = 0; room < level->room_count; room++)
        site->rooms[room].from_stairs = distances[room];
}

/* A large room that is far from the stairs, and has more than one way out. */
static int32_t room_for_boss(const Site *site) {
    const RdLevel *level = site->level;
    int32_t best = level->exit_room;
    int64_t best_score = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        const RoomPlan *plan = &site->rooms[room];
        const int64_t score = (int64_t)level->rooms[room].area *
                              min32(plan->from_stairs, FAR_FROM_STAIRS) *
                              min32(site->graph.nodes[room].exit_count, 2);
        if (score > best_score && !plan->piece && room != level->start_room) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

static bool has_boss(const Site *site) {
    for (int32_t i = 0; i < site->stamped; i++)
        if (site->things->items[i].kind == KIND_PLUMBWRIGHT)
            return true;
    return false;
}

/* The boss finds a place however small the level is. */
static void place_boss(Site *site) {
    const RdLevel *level = site->level;
    const int32_t room = room_for_boss(site);
    if (!site_place_near(site, KIND_PLUMBWRIGHT, level->rooms[room].centre, room))
        site_add(site, KIND_PLUMBWRIGHT, level->exit);
    arm_boss(site);
    site->rooms[room].quiet = true;
}

static void place_second_stair(Site *site) {
    static const Point steps[] = {{3, 0}, {-3, 0}, {2, 0},  {-2, 0},  {0, 2}, {0, -2},
                                  {2, 1}, {-2, 1}, {2, -1}, {-2, -1}, {1, 2}, {-1, -2}};
    const RdLevel *level = site->level;
    if (level->second_exit.x > 0) {
        site_add(site, KIND_STAIR, level->second_exit);
        return;
    }
    for (int32_t i = 0; i < 2 * COUNT_OF(steps); i++) {
        const Point step = steps[i % COUNT_OF(steps)];
        const Point at = {level->exit.x + step.x, level->exit.y + step.y};
        const uint32_t shunned = i < COUNT_OF(steps) ? CLAIM_KEEP_OPEN | CLAIM_TAKEN : CLAIM_TAKEN;
        if (is_floor_of(site, at, level->exit_room) && !(*claim_at(site, at) & shunned)) {
            site_add(site, KIND_STAIR, at);
            return;
        }
    }
    site_place(site, KIND_STAIR, level->exit_room);
}

static bool is_dangerous(Kind kind) {
    return is_obstacle(kind) && category_of(kind) != CATEGORY_FURNITURE;
}

static void lay_out_rooms(Site *site) {
    const RdLevel *level = site->level;
    const Purpose **purposes =
        (const Purpose **)memory_new(level->room_count, sizeof(const Purpose *));
    choose_purposes(purposes, level, site->seed, site->id);
    for (int32_t room = 0; room < level->room_count; room++) {
        if (level->rooms[room].prefab || level->rooms[room].area < LEAST_FURNISHED_AREA)
            continue;
        const Layer *layers = purposes[room]->layers;
        for (int32_t i = 0; i < MAX_LAYERS && layers[i].pattern; i++)
            if (room != level->start_room || !is_dangerous(layers[i].kind))
                lay_pattern(site, layers[i], room);
    }
    free((void *)purposes);
}

static bool has_prize_to_keep_dry(const Site *site, int32_t sluice_room) {
    for (int32_t room = 0; room < site->level->room_count; room++)
        if (site->rooms[room].has_prize && room != sluice_room && room != site->level->start_room &&
            room != site->level->exit_room)
            return true;
    return false;
}

/* In a junction early on the route, so that it is met while there is still a choice. */
static void place_sluice(Site *site) {
    int32_t best = site->level->start_room, best_score = INT32_MIN;
    for (int32_t room = 0; room < site->level->room_count; room++) {
        const int32_t score =
            2 * min32(site->graph.nodes[room].exit_count, 3) - site->rooms[room].from_start;
        if (score > best_score && site->level->rooms[room].role == RD_ROLE_ROUTE &&
            !site->rooms[room].closed) {
            best = room;
            best_score = score;
        }
    }
    if (has_prize_to_keep_dry(site, best))
        site_place_obstacle(site, KIND_SLUICE, best);
}

/* Bait is an item on a trap: it shows from afar, and the trap only from close by. */
static void place_traps(Site *site) {
    for (int32_t i = 0; i < for_rooms(site->rules->trap_count, site->level); i++) {
        const Kind trap = deal_trap(&site->rng, site->theme);
        const int32_t room = site_random_room(site);
        if (room != site->level->start_room && !site->rooms[room].closed &&
            site_place_obstacle(site, trap, room) && rng_percent(&site->rng, BAIT_PERCENT))
            site_add(site, site_supply(site), last_thing(site)->at);
    }
}

static void place_keystones(Site *site) {
    const RdLevel *level = site->level;
    const int32_t share =
        site->id.condition == KIND_LOOSE_KEYSTONES ? 100 : site->theme->keystone_share;
    bool any = false;
    for (int32_t i = level->corridor_count - 1; i >= 0; i--) {
        const Point door = rd_corridor_path(level, &level->corridors[i])[0];
        const int32_t *rooms = level->corridors[i].rooms;
        const bool by_encounter =
            site->rooms[rooms[0]].has_encounter || site->rooms[rooms[1]].has_encounter;
        if (rd_is_bridge(&site->graph, i) || i == site->gate ||
            (*claim_at(site, door) & CLAIM_TAKEN) ||
            (any && !by_encounter && !rng_percent(&site->rng, share)))
            continue;
        site_add(site, KIND_KEYSTONE, door);
        any = true;
    }
}

static void flood(Site *site) {
    for (int32_t room = 0; room < site->level->room_count; room++)
        if (room != site->level->start_room && rng_percent(&site->rng, FLOODED_PERCENT) &&
            !(site->rooms[room].piece && site->rooms[room].piece->warden))
            lay_pattern(site, (Layer){PATTERN_FILL, KIND_WATER}, room);
}

static void stock(Site *site) {
    const RdLevel *level = site->level;
    const LevelId id = site->id;
    Prizes prizes = level_prizes(site->seed, id);
    measure_rooms(site);
    for (int32_t room = 0; room < level->room_count; room++)
        if (site->rooms[room].piece)
            stamp_set_piece(site, room, &prizes);
    site->stamped = site->things->count;
    if (id.depth == LAST_DEPTH && !has_boss(site))
        place_boss(site);
    if (sides_at(id.depth + 1) > 1)
        place_second_stair(site);
    lay_out_rooms(site);
    const int32_t vault = place_locks(site);
    if (site->gate != NO_CORRIDOR)
        measure_rooms(site);
    place_prizes(site, prizes, vault);
    if (sides_at(id.depth) > 1 && rng_percent(&site->rng, SLUICE_PERCENT))
        place_sluice(site);
    stock_wagers(site);
    place_loot(site);
    place_encounters(site);
    place_bands(site);
    place_traps(site);
    if (id.depth >= FIRST_KEYSTONE_DEPTH)
        place_keystones(site);
    place_prowler(site);
    if (id.condition == KIND_FLOODED)
        flood(site);
}

void furnish(Things *things, const RdLevel *level, uint64_t seed, LevelId id) {
    Site site;
    site_open(&site, things, level, seed, id);
    stock(&site);
    site_close(&site);
}

void furnish_for_players(Things *things, const RdLevel *level, uint64_t seed, LevelId id) {
    Site site;
    site_open(&site, things, level, seed, id);
    stock(&site);
    site_hide_secrets(&site);
    site_close(&site);
}
