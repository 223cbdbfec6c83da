#include "game/level/furnish/prowler.h"

#include "game/content/elites.h"

enum { FIRST_PROWLER_DEPTH = 4, PROWLER_PERCENT = 50, LEAST_ROOMS_AWAY = 2 };

/* A monster that leaves a trail may heal in it, and could then never be killed. */
static Kind toughest_that_suits(const Roster *roster) {
    Kind best = KIND_NONE;
    for (int32_t i = 0; i < roster->natives; i++)
        if (elite_suits(KIND_IRONCLAD, roster->kinds[i]) && !kind_info(roster->kinds[i])->leaves &&
            kind_info(roster->kinds[i])->health > kind_info(best)->health)
            best = roster->kinds[i];
    return best;
}

static bool has_keystone(const Site *site, const RdCorridor *corridor) {
    const Point door = rd_corridor_path(site->level, corridor)[0];
    for (int32_t i = 0; i < site->things->count; i++)
        if (site->things->items[i].kind == KIND_KEYSTONE &&
            point_equal(site->things->items[i].at, door))
            return true;
    return false;
}

void place_prowler(Site *site) {
    const RdLevel *level = site->level;
    const Kind kind = toughest_that_suits(&site->roster);
    if (site->id.depth < FIRST_PROWLER_DEPTH || site->id.depth == LAST_DEPTH || !kind ||
        !rng_percent(&site->rng, PROWLER_PERCENT))
        return;
    for (int32_t i = level->corridor_count - 1; i >= 0; i--) {
        const int32_t room = level->corridors[i].rooms[0];
        const RoomPlan *plan = &site->rooms[room];
        if (!plan->closed && !plan->piece && plan->from_start >= LEAST_ROOMS_AWAY &&
            has_keystone(site, &level->corridors[i]) && site_place(site, kind, room)) {
            last_thing(site)->trait = KIND_IRONCLAD;
            return;
        }
    }
}
