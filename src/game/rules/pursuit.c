#include "game/rules/pursuit.h"

#include "game/level/deal/roster.h"
#include "game/rules/noise.h"

/* So many at once would wall the player in. */
enum { MOST_PURSUERS = 4 };

static bool gives_chase(Kind kind) {
    static const Tag bars[] = {TAG_HOMEBOUND, TAG_AVOIDABLE,   TAG_KEEPS_AWAY, TAG_ROOTED,
                               TAG_PATROLS,   TAG_SHUNS_LIGHT, TAG_BURSTS};
    for (int32_t i = 0; i < COUNT_OF(bars); i++)
        if (kind_has(kind, bars[i]))
            return false;
    return true;
}

Actor *pursuer_climbs_out(Game *game, Point near) {
    const Roster roster = roster_of(game->seed.value, game->level);
    Rng rng = luck(game, "pursuer");
    Kind kind = KIND_NONE;
    for (int32_t i = 0, seen = 0; i < roster.count; i++)
        if (gives_chase(roster.kinds[i]) && rng_below(&rng, ++seen) == 0)
            kind = roster.kinds[i];
    int32_t pursuers = 0;
    EACH_MONSTER(monster, game)
        pursuers += actor_has(game, monster, TAG_TRACKS);
    const Point at = nearest_cell(game, near, is_vacant);
    if (!kind || pursuers >= MOST_PURSUERS)
        return NULL;
    Actor *pursuer = hunter_add(game, kind, at, player_at(game));
    if (pursuer)
        status_set(&pursuer->statuses, KIND_RELENTLESS, UINT8_MAX);
    return pursuer;
}
