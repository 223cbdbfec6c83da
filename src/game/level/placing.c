#include "game/level/placing.h"

#include "game/generation.h"

#include <stdlib.h>

enum { RANDOM_TRIES = 8 };

static uint8_t *claim_at(const Site *site, Point at) {
    return &site->claims[grid_index(site->level->size, at)];
}

static void claim_round(Site *site, Point at) {
    for (int32_t y = at.y - 1; y <= at.y + 1; y++)
        for (int32_t x = at.x - 1; x <= at.x + 1; x++)
            *claim_at(site, (Point){x, y}) |= CLAIM_NEAR_BLOCK;
}

void site_open(Site *site, Things *things, const RdLevel *level, uint64_t seed, LevelId id) {
    const int32_t area = size_area(level->size);
    *site = (Site){.level = level,
                   .rules = depth_rules(id.depth),
                   .theme = theme_rules(id.theme),
                   .things = things,
                   .rng = rng_stream(seed, "things", level_number(id))};
    site->zones = memory_new(area, sizeof *site->zones);
    site->claims = memory_new(area, sizeof *site->claims);
    things->count = 0;
    zones_paint(site->zones, level);
    graph_build(&site->graph, level->room_count, level->corridors, level->corridor_count, NULL,
                level->start_room);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        claim_round(site, rd_corridor_path(level, corridor)[0]);
        claim_round(site, rd_corridor_path(level, corridor)[corridor->length - 1]);
    }
    /* Monsters head for the centres of rooms, so nothing solid may stand there. */
    for (int32_t room = 0; room < level->room_count; room++)
        *claim_at(site, level->rooms[room].centre) |= CLAIM_NEAR_BLOCK;
    *claim_at(site, level->start) |= CLAIM_TAKEN | CLAIM_COVERED;
    *claim_at(site, level->exit) |= CLAIM_TAKEN | CLAIM_COVERED;
}

void site_close(Site *site) {
    free(site->zones);
    free(site->claims);
    rd_graph_free(&site->graph);
}

void site_add(Site *site, Kind kind, Point at) {
    LIST_PUSH(*site->things, (Thing){.kind = kind, .at = at});
}

void site_add_inside(Site *site, Kind item) {
    const Point at = site->things->items[site->things->count - 1].at;
    LIST_PUSH(*site->things, (Thing){.kind = item, .at = at, .inside = true});
}

static bool is_floor_of(const Site *site, Point at, int32_t room) {
    return site->zones[grid_index(site->level->size, at)] == room + 1;
}

static Point random_cell(Site *site, Rect box) {
    const int32_t x = box.x + rng_below(&site->rng, box.width);
    return (Point){x, box.y + rng_below(&site->rng, box.height)};
}

static bool claim(Site *site, Kind kind, Point at, int32_t room) {
    if (!is_floor_of(site, at, room) || (*claim_at(site, at) & CLAIM_TAKEN))
        return false;
    *claim_at(site, at) |= CLAIM_TAKEN;
    site_add(site, kind, at);
    return true;
}

bool site_place(Site *site, Kind kind, int32_t room) {
    const RdRoom *bounds = &site->level->rooms[room];
    const Rect box = bounds->box;
    /* At first keep clear of the doors, so that nothing waits right behind one. */
    for (int32_t try = 0; try < 2 * RANDOM_TRIES; try++) {
        const Point at = random_cell(site, box);
        if ((try >= RANDOM_TRIES || !(*claim_at(site, at) & CLAIM_NEAR_BLOCK)) &&
            claim(site, kind, at, room))
            return true;
    }
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (claim(site, kind, (Point){x, y}, room))
                return true;
    return false;
}

/* A cell can be blocked if the floor round it is one unbroken arc, which still joins all that the
 * cell joined. Obstacles never touch, so each can be judged alone. */
static bool can_walk_round(const Site *site, Point at, int32_t room) {
    static const Direction ring[DIRECTIONS] = {NORTH, NORTH_EAST, EAST, SOUTH_EAST,
                                               SOUTH, SOUTH_WEST, WEST, NORTH_WEST};
    int32_t arcs = 0;
    bool was_floor = is_floor_of(site, point_step(at, NORTH_WEST), room);
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const bool is_floor = is_floor_of(site, point_step(at, ring[i]), room);
        arcs += is_floor && !was_floor;
        was_floor = is_floor;
    }
    return arcs == 1 || (arcs == 0 && was_floor);
}

bool site_place_obstacle(Site *site, Kind kind, int32_t room) {
    for (int32_t try = 0; try < RANDOM_TRIES; try++) {
        const Point at = random_cell(site, site->level->rooms[room].box);
        if (*claim_at(site, at) || !is_floor_of(site, at, room) || !can_walk_round(site, at, room))
            continue;
        claim_round(site, at);
        *claim_at(site, at) |= CLAIM_COVERED;
        return claim(site, kind, at, room);
    }
    return false;
}

void site_spill(Site *site, Kind cover, int32_t room) {
    const Rect box = site->level->rooms[room].box;
    const Point centre = random_cell(site, box);
    const int32_t reach = rng_between(&site->rng, 2, kind_info(cover)->radius);
    for (int32_t y = centre.y - reach / 2; y <= centre.y + reach / 2; y++)
        for (int32_t x = centre.x - reach; x <= centre.x + reach; x++) {
            const Point at = {x, y};
            const int32_t dx = x - centre.x, dy = 2 * (y - centre.y);
            if (dx * dx + dy * dy > reach * (reach + 1) || !rect_contains(box, at) ||
                !is_floor_of(site, at, room) || (*claim_at(site, at) & CLAIM_COVERED))
                continue;
            *claim_at(site, at) |= CLAIM_COVERED;
            site_add(site, cover, at);
        }
}

int32_t site_random_room(Site *site) {
    const int32_t rooms = site->level->room_count;
    return (site->level->start_room + 1 + rng_below(&site->rng, max32(1, rooms - 1))) % rooms;
}
