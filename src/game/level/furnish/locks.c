#include "game/level/furnish/locks.h"
#include "game/level/furnish/wager_stock.h"

enum { LEAST_ROOMS_BEFORE_LOCK = 3, KEY_TRIES = 6, GATE_TRIES = 4, GATE_PERCENT = 50 };

/* The way round a gate is at least this many corridors, so that it is a short cut. */
enum { LEAST_WAY_ROUND = 3 };

/* Bridges in depth-first order. A key never lies behind its own lock or a later one, so opening
 * them in this order always works. */
typedef struct {
    int32_t bridges[LOCK_KINDS];
    int32_t count;
} Locks;

static int32_t rank_beyond(const Site *site, int32_t bridge) {
    return site->graph.nodes[site->graph.beyond[bridge]].rank;
}

static bool can_lock(const Site *site, int32_t corridor) {
    if (!rd_is_bridge(&site->graph, corridor))
        return false;
    const RdNode *top = &site->graph.nodes[site->graph.beyond[corridor]];
    return site->level->room_count - (top->last_rank - top->rank + 1) >= LEAST_ROOMS_BEFORE_LOCK;
}

static bool is_vault(const Site *site, int32_t bridge) {
    return !rd_is_beyond(&site->graph, bridge, site->level->exit_room);
}

/* The first lock is on a side vault, if the level has one. */
static Locks choose_locks(Site *site) {
    const int32_t corridors = site->level->corridor_count;
    const int32_t first = rng_below(&site->rng, max32(1, corridors));
    const int32_t wanted = site->id.depth > 1 ? min32(site->theme->lock_count, LOCK_KINDS) : 0;
    Locks locks = {0};
    for (int32_t i = 0; i < 2 * corridors && locks.count < wanted; i++) {
        const int32_t corridor = (first + i) % corridors;
        const bool wants_vault = i < corridors;
        const bool taken = locks.count > 0 && (wants_vault || locks.bridges[0] == corridor);
        if (!taken && can_lock(site, corridor) && (!wants_vault || is_vault(site, corridor)))
            locks.bridges[locks.count++] = corridor;
    }
    for (int32_t i = 1; i < locks.count; i++)
        for (int32_t j = i;
             j > 0 && rank_beyond(site, locks.bridges[j]) < rank_beyond(site, locks.bridges[j - 1]);
             j--) {
            const int32_t moved = locks.bridges[j];
            locks.bridges[j] = locks.bridges[j - 1];
            locks.bridges[j - 1] = moved;
        }
    return locks;
}

static bool can_hold_key(const Site *site, const Locks *locks, int32_t lock, int32_t room) {
    for (int32_t later = lock; later < locks->count; later++)
        if (rd_is_beyond(&site->graph, locks->bridges[later], room))
            return false;
    return !site->rooms[room].closed;
}

static int32_t room_before(const Site *site, int32_t bridge) {
    return rd_other_room(&site->level->corridors[bridge], site->graph.beyond[bridge]);
}

/* Gates the corridor at this room's end, if that makes it a short cut back from the other. */
static bool try_gate(Site *site, int32_t near, int32_t index) {
    const RdCorridor *corridor = &site->level->corridors[index];
    const int32_t far = rd_other_room(corridor, near);
    if (rd_is_bridge(&site->graph, index) || corridor->length == 1 || site->rooms[near].closed ||
        site->rooms[far].closed)
        return false;
    if (site_distances(site, near, index, NO_ROOM)[far] < LEAST_WAY_ROUND)
        return false;
    const int32_t *distances = site_distances(site, site->level->start_room, index, NO_ROOM);
    if (distances[far] <= distances[near] + 1)
        return false;
    site->gate = index;
    site_add(site, KIND_GATE, site_door(site, index, near));
    return true;
}

/* A level has one gate at most, so that there is always a way round it. */
static bool may_gate(const Site *site) {
    return site->gate == NO_CORRIDOR && sides_at(site->id.depth) > 1 &&
           site->id.condition != KIND_LOOSE_KEYSTONES && site->id.condition != KIND_ONE_RING;
}

/* Gates a loop that passes this room, and returns the room behind the gate; or NO_ROOM. */
static int32_t gate_beside(Site *site, int32_t room) {
    const RdExit *way = may_gate(site) ? rd_first_exit(&site->graph, room) : NULL;
    for (int32_t try = 0; way && try < GATE_TRIES; try++, way = rd_next_exit(&site->graph, way))
        if (try_gate(site, room, way->corridor))
            return way->leads_to;
    return NO_ROOM;
}

/* Best of all, behind the lock before it; then farther on than its door, which is so met first;
 * and never, if it can be helped, beside that door. */
static int32_t key_room(Site *site, const Locks *locks, int32_t lock) {
    const RdCorridor *locked = &site->level->corridors[locks->bridges[lock]];
    int32_t best = site->level->start_room, best_score = 0;
    for (int32_t try = 0; try < KEY_TRIES; try++) {
        const int32_t room = site_random_room(site);
        const bool nested = lock > 0 && rd_is_beyond(&site->graph, locks->bridges[lock - 1], room);
        const bool farther = site->rooms[room].from_start >
                             site->rooms[room_before(site, locks->bridges[lock])].from_start;
        const int32_t score =
            1 + (room != locked->rooms[0] && room != locked->rooms[1]) + 2 * farther + 4 * nested;
        if (score > best_score && can_hold_key(site, locks, lock, room)) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

static int32_t room_on_loop(const Site *site) {
    for (int32_t corridor = 0; corridor < site->level->corridor_count; corridor++) {
        const int32_t *rooms = site->level->corridors[corridor].rooms;
        const int32_t room = rooms[rooms[0] == site->level->start_room];
        if (!rd_is_bridge(&site->graph, corridor) && !site->rooms[room].closed)
            return room;
    }
    return NO_ROOM;
}

static Kind patrol_of(const Roster *roster) {
    for (int32_t i = 0; i < roster->natives; i++)
        if (kind_has(roster->kinds[i], TAG_PATROLS))
            return roster->kinds[i];
    return KIND_NONE;
}

/* A patrol carries the key to a side vault and never to the stairs, so it can be left alone.
 * Returns the lock that it opens, or -1. */
static int32_t place_patrol(Site *site, const Locks *locks) {
    const int32_t room = room_on_loop(site);
    const Kind patrol = patrol_of(&site->roster);
    if (!patrol || room == NO_ROOM || !site_place(site, patrol, room))
        return -1;
    for (int32_t lock = locks->count - 1; lock >= 0; lock--)
        if (is_vault(site, locks->bridges[lock]) && can_hold_key(site, locks, lock, room)) {
            site_add_inside(site, kind_info(LOCKS[lock])->key);
            return lock;
        }
    if (kind_info(patrol)->carries)
        site_add_inside(site, kind_info(patrol)->carries);
    return -1;
}

int32_t place_locks(Site *site) {
    const Locks locks = choose_locks(site);
    const int32_t carried = place_patrol(site, &locks);
    /* A gate would break a patrol's round. */
    const bool gated =
        !patrol_of(&site->roster) && !has_keeper(site) && rng_percent(&site->rng, GATE_PERCENT);
    int32_t vault = NO_ROOM;
    for (int32_t lock = 0; lock < locks.count; lock++) {
        const Kind kind = LOCKS[lock];
        const int32_t bridge = locks.bridges[lock], beyond = site->graph.beyond[bridge];
        /* If a loop passes the lock, the key lies behind a gate on it, which is a short cut back.
         */
        int32_t room =
            gated && lock != carried ? gate_beside(site, room_before(site, bridge)) : NO_ROOM;
        if (room == NO_ROOM)
            room = key_room(site, &locks, lock);
        if (carried >= 0 && rd_is_beyond(&site->graph, locks.bridges[carried], room) &&
            !rd_is_beyond(&site->graph, locks.bridges[carried], beyond))
            room = site->level->start_room;
        if (lock != carried && !site_place(site, kind_info(kind)->key, room))
            continue;
        site_add(site, kind, site_door(site, bridge, room_before(site, bridge)));
        vault = is_vault(site, bridge) ? beyond : vault;
    }
    for (int32_t try = 0; gated && try < GATE_TRIES; try++)
        gate_beside(site, site_random_room(site));
    return vault;
}
