#include "game/level/furnish/encounters.h"

#include "game/level/furnish/bands.h"
#include "game/level/furnish/patterns.h"
#include "game/level/furnish/secrets.h"

enum { LEAST_AREA = 20, AMID_COUNT = 2, SPREAD = 7, LUCK = 3 };

static bool is_on_loop(const Site *site, int32_t room) {
    EACH_EXIT(way, &site->graph, room)
        if (!rd_is_bridge(&site->graph, way->corridor))
            return true;
    return false;
}

/* Prefers a room with a prize, and then one on a loop. NO_ROOM if no room will do. */
static int32_t choose_room(Site *site) {
    const RdLevel *level = site->level;
    int32_t best = NO_ROOM, best_score = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        const RoomPlan *plan = &site->rooms[room];
        const bool on_way = is_on_short_way(site, room), on_loop = is_on_loop(site, room);
        if (plan->piece || plan->quiet || plan->has_monsters || room == level->exit_room ||
            level->rooms[room].area < LEAST_AREA)
            continue;
        const int32_t score = 1 + rng_below(&site->rng, LUCK) +
                              LUCK * (2 * plan->has_prize + (on_way && on_loop) + on_loop);
        if (score > best_score) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

/* In the post's own row if it can be, where barrels would roll. */
static void lay_amid(Site *site, Kind kind, Point post, int32_t room) {
    static const Point steps[] = {{-2, 0}, {2, 0},  {-3, 0}, {3, 0},
                                  {-1, 1}, {1, -1}, {-1, 0}, {1, 0}};
    for (int32_t i = 0, laid = 0; i < COUNT_OF(steps) && laid < AMID_COUNT; i++)
        laid += site_lay(site, kind, (Point){post.x + steps[i].x, post.y + steps[i].y}, room);
}

/* The squares inside the doors stay bare, to stand on. */
static void lay_clear_of_doors(Site *site, Kind kind, Point at, int32_t room) {
    if (!is_floor_of(site, at, room))
        return;
    if (*claim_at(site, at) & CLAIM_APPROACH)
        site_veil(site, kind, at);
    else if (!(*claim_at(site, at) & CLAIM_KEEP_OPEN))
        site_lay(site, kind, at, room);
}

/* An oval, since a cell is about twice as tall as it is wide. */
static void lay_under(Site *site, Kind kind, Point post, int32_t room) {
    const Rect box = rect_around(post, SPREAD);
    EACH_CELL(at, box) {
        const int32_t dx = at.x - post.x, dy = 2 * (at.y - post.y);
        if (dx * dx + dy * dy <= SPREAD * SPREAD)
            lay_clear_of_doors(site, kind, at, room);
    }
}

/* So that fire can run from a door to the crowd. */
static void lay_trail(Site *site, Kind kind, Point from, Point post, int32_t room) {
    for (int32_t step = 1; step < point_distance(from, post); step++)
        lay_clear_of_doors(site, kind, point_along(from, post, step), room);
}

/* Just inside the door that is nearest to the start. */
static void leave_tool(Site *site, Kind tool, int32_t room) {
    const RdExit *best = rd_first_exit(&site->graph, room);
    EACH_EXIT(way, &site->graph, room)
        if (site->rooms[way->leads_to].from_start < site->rooms[best->leads_to].from_start)
            best = way;
    const Point door = site_door(site, best->corridor, room);
    EACH_STRAIGHT_DIRECTION(way) {
        const Point at = point_step(door, way);
        if (is_floor_of(site, at, room) && !(*claim_at(site, at) & CLAIM_TAKEN)) {
            site_add(site, tool, at);
            return;
        }
    }
}

static void place_encounter(Site *site, int32_t room) {
    const Battleground *ground = &site->theme->battleground;
    RoomPlan *plan = &site->rooms[room];
    const Point post = plan->has_prize ? plan->prize : site->level->rooms[room].centre;
    plan->has_encounter = true;
    const int32_t first = site->things->count;
    if (ground->by_doors)
        lay_pattern(site, (Layer){PATTERN_DOORS, ground->by_doors}, room);
    for (int32_t i = site->things->count - 1; i >= first && ground->under; i--)
        lay_trail(site, ground->under, site->things->items[i].at, post, room);
    if (ground->amid)
        lay_amid(site, ground->amid, post, room);
    if (ground->under)
        lay_under(site, ground->under, post, room);
    if (ground->tool)
        leave_tool(site, ground->tool, room);
    post_crowd(site, room, post, site->rules->encounter_cost);
}

void place_encounters(Site *site) {
    for (int32_t i = 0; i < site->rules->encounter_count; i++) {
        const int32_t room = choose_room(site);
        if (room != NO_ROOM)
            place_encounter(site, room);
    }
}
