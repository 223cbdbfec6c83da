#include "game/level/furnish/placing.h"

#include "game/generation.h"
#include "game/level/furnish/secrets.h"

#include <stdlib.h>

enum { RANDOM_TRIES = 8, NEAR_STEPS = 2 };

static void keep_open_round(Site *site, Point at) {
    const Rect round = rect_around(at, 1);
    EACH_CELL(cell, round)
        *claim_at(site, cell) |= CLAIM_KEEP_OPEN;
}

/* Nothing is put in a prefab's inner door, or just before it. */
static void claim_inner_doors(Site *site, const RdRoom *room) {
    if (!room->prefab || !rd_prefab_has_inner_doors(room->prefab))
        return;
    EACH_CELL(at, room->box)
        if (rd_tile_at(site->level, at) == RD_TILE_DOOR) {
            *claim_at(site, at) |= CLAIM_TAKEN | CLAIM_COVERED;
            EACH_STRAIGHT_DIRECTION(way)
                *claim_at(site, point_step(at, way)) |= CLAIM_TAKEN | CLAIM_COVERED;
        }
}

void site_open(Site *site, Things *things, const RdLevel *level, uint64_t seed, LevelId id) {
    *site = (Site){.level = level,
                   .seed = seed,
                   .id = id,
                   .rules = depth_rules(id.depth),
                   .theme = theme_rules(id.theme),
                   .roster = roster_of(seed, id),
                   .supplies = supplies_of(seed),
                   .things = things,
                   .rng = rng_stream(seed, "things", level_number(id)),
                   .gate = NO_CORRIDOR};
    site->claims = memory_new(size_area(level->size), sizeof *site->claims);
    site->rooms = memory_new(level->room_count, sizeof *site->rooms);
    site->scratch = memory_new(2 * level->room_count, sizeof *site->scratch);
    things->count = 0;
    graph_build(&site->graph, level->room_count, level->corridors, level->corridor_count, NULL,
                level->start_room);
    for (int32_t room = 0; room < level->room_count; room++) {
        const SetPiece *piece = set_piece_in(level, room);
        site->rooms[room] =
            (RoomPlan){.piece = piece,
                       .closed = piece && (piece->sealed || piece->is_wager || piece->warden),
                       .quiet = room == level->start_room};
        claim_inner_doors(site, &level->rooms[room]);
    }
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        keep_open_round(site, rd_corridor_path(level, corridor)[0]);
        keep_open_round(site, rd_corridor_path(level, corridor)[corridor->length - 1]);
    }
    keep_open_round(site, level->start);
    keep_open_round(site, level->exit);
    if (level->second_exit.x > 0) {
        keep_open_round(site, level->second_exit);
        *claim_at(site, level->second_exit) |= CLAIM_TAKEN | CLAIM_COVERED;
    }
    *claim_at(site, level->start) |= CLAIM_TAKEN | CLAIM_COVERED;
    *claim_at(site, level->exit) |= CLAIM_TAKEN | CLAIM_COVERED;
}

void site_close(Site *site) {
    free(site->veils.items);
    free(site->claims);
    free(site->rooms);
    free(site->scratch);
    rd_graph_free(&site->graph);
}

bool is_obstacle(Kind kind) {
    const Category category = category_of(kind);
    return category == CATEGORY_FURNITURE || category == CATEGORY_CHEST ||
           category == CATEGORY_TRAP ||
           (category == CATEGORY_TERRAIN &&
            (kind_info(kind)->harm > 0 || kind_has(kind, TAG_FRAGILE)));
}

static uint8_t claims_of(Kind kind) {
    if (is_obstacle(kind))
        return CLAIM_TAKEN | CLAIM_BLOCKED | (is_secret(kind) ? CLAIM_SECRET : CLAIM_COVERED);
    if (category_of(kind) == CATEGORY_TERRAIN)
        return CLAIM_COVERED;
    return category_of(kind) == CATEGORY_STAIR ? CLAIM_TAKEN | CLAIM_COVERED : CLAIM_TAKEN;
}

static void add_claiming(Site *site, Kind kind, Point at, uint8_t claims) {
    LIST_PUSH(*site->things, (Thing){.kind = kind, .at = at});
    *claim_at(site, at) |= claims;
}

void site_add(Site *site, Kind kind, Point at) {
    add_claiming(site, kind, at, claims_of(kind));
}

void site_add_inside(Site *site, Kind item) {
    const Point at = last_thing(site)->at;
    LIST_PUSH(*site->things, (Thing){.kind = item, .at = at, .inside = true});
}

static bool is_open(const Site *site, Point at, int32_t room) {
    return rd_room_at(site->level, at) == room && !(*claim_at(site, at) & CLAIM_BLOCKED);
}

/* A cell can be blocked if its open neighbours are joined round it, by straight steps, and so
 * still reach all that they did. */
static bool can_walk_round(const Site *site, Point at, int32_t room) {
    static const Direction after[STRAIGHT_DIRECTIONS] = {NORTH_EAST, SOUTH_EAST, SOUTH_WEST,
                                                         NORTH_WEST};
    bool open[DIRECTIONS];
    EACH_DIRECTION(way)
        open[way] = is_open(site, point_step(at, way), room);
    int32_t groups = 0;
    EACH_STRAIGHT_DIRECTION(way)
        groups += open[way] && !(open[(way + 1) % STRAIGHT_DIRECTIONS] && open[after[way]]);
    return groups <= 1;
}

bool site_lay(Site *site, Kind kind, Point at, int32_t room) {
    if (!is_floor_of(site, at, room))
        return false;
    const uint8_t standing = *claim_at(site, at), claims = claims_of(kind);
    if (standing & CLAIM_SECRET) {
        site_veil(site, kind, at);
        return false;
    }
    if (claims & CLAIM_BLOCKED ? standing || !can_walk_round(site, at, room)
                               : standing & CLAIM_COVERED)
        return false;
    add_claiming(site, kind, at, claims);
    return true;
}

static Point open_neighbour(const Site *site, Point at, int32_t room) {
    EACH_STRAIGHT_DIRECTION(way)
        if (is_open(site, point_step(at, way), room))
            return point_step(at, way);
    return NOWHERE;
}

void site_keep_approach(Site *site, const Thing *thing, int32_t room) {
    const Point approach = open_neighbour(site, thing->at, room);
    if (point_equal(approach, NOWHERE))
        return;
    uint8_t *claims = claim_at(site, approach);
    if (!is_secret(thing->kind))
        *claims &= (uint8_t)~CLAIM_APPROACH;
    else if (!(*claims & CLAIM_KEEP_OPEN))
        *claims |= CLAIM_APPROACH;
    *claims |= CLAIM_KEEP_OPEN;
}

Point site_random_cell(Site *site, Rect box) {
    const int32_t x = box.x + rng_below(&site->rng, box.width);
    return (Point){x, box.y + rng_below(&site->rng, box.height)};
}

static bool put(Site *site, Kind kind, Point at, int32_t room, uint32_t shunned) {
    if (!is_floor_of(site, at, room) || (*claim_at(site, at) & (shunned | CLAIM_TAKEN)))
        return false;
    site_add(site, kind, at);
    return true;
}

bool site_place(Site *site, Kind kind, int32_t room) {
    const Rect box = site->level->rooms[room].box;
    /* At first keep clear of the doors, so that nothing waits right behind one. */
    for (int32_t try = 0; try < 2 * RANDOM_TRIES; try++)
        if (put(site, kind, site_random_cell(site, box), room,
                try < RANDOM_TRIES ? CLAIM_KEEP_OPEN : 0))
            return true;
    EACH_CELL(at, box)
        if (put(site, kind, at, room, 0))
            return true;
    return false;
}

bool site_place_near(Site *site, Kind kind, Point near, int32_t room) {
    const Rect round = rect_around(near, NEAR_STEPS);
    for (int32_t try = 0; try < RANDOM_TRIES; try++)
        if (put(site, kind, site_random_cell(site, round), room, CLAIM_KEEP_OPEN))
            return true;
    return site_place(site, kind, room);
}

bool site_place_obstacle(Site *site, Kind kind, int32_t room) {
    for (int32_t try = 0; try < 2 * RANDOM_TRIES; try++) {
        const Point at = site_random_cell(site, site->level->rooms[room].box);
        if (is_floor_of(site, at, room) && !point_equal(open_neighbour(site, at, room), NOWHERE) &&
            site_lay(site, kind, at, room)) {
            site_keep_approach(site, last_thing(site), room);
            return true;
        }
    }
    return false;
}

int32_t site_random_room(Site *site) {
    const int32_t rooms = site->level->room_count, start = site->level->start_room;
    int32_t room = start;
    for (int32_t try = 0; try < RANDOM_TRIES && (room == start || site->rooms[room].closed); try++)
        room = (start + 1 + rng_below(&site->rng, max32(1, rooms - 1))) % rooms;
    return room;
}

const int32_t *site_distances(Site *site, int32_t from, int32_t no_corridor, int32_t no_room) {
    graph_distances(&site->graph, site->level->room_count, from, no_corridor, no_room,
                    site->scratch);
    return site->scratch;
}
