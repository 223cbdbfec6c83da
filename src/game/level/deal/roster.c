#include "game/level/deal/roster.h"

#include "game/level/deal/shuffle.h"

/* A seed has four of a theme's monsters. The last of them lives only at the bottom of the act and
 * never strays, so that the choice of stair always leaves something unmet. */
enum { COMMON_MONSTERS = DEALT_MONSTERS - 1 };

static int32_t position_of(const KindId *kinds, int32_t count, Kind kind) {
    int32_t i = 0;
    while (i < count && kinds[i] != kind)
        i++;
    return i;
}

/* Shuffles the theme's monsters, and counts them. One that raises another comes after it. */
static int32_t shuffle_monsters(KindId *deck, uint64_t seed, Theme theme) {
    Rng rng = rng_stream(seed, "monsters", (int32_t)theme);
    int32_t count = 0;
    for (const KindId *kind = theme_rules(theme)->kinds; *kind; kind++)
        if (is_dealt_by_seed(*kind))
            SHUFFLE_IN(&rng, deck, count, *kind);
    for (int32_t i = 0; i < count; i++) {
        const Kind raised = kind_info(deck[i])->revives;
        const int32_t place = position_of(deck, count, raised);
        if (place > i && place < count) {
            deck[place] = deck[i];
            deck[i] = (KindId)raised;
        }
    }
    return count;
}

static void add_to_roster(Roster *roster, uint64_t seed, Theme theme, int32_t most) {
    KindId deck[KIND_COUNT] = {KIND_NONE};
    const int32_t count = min32(most, shuffle_monsters(deck, seed, theme));

    for (int32_t i = 0; i < count; i++)
        if (!roster_has(roster, deck[i]) &&
            (roster->tests_doors || !kind_has(deck[i], TAG_NEEDS_DOORS))) {
            roster->kinds[roster->count++] = deck[i];
            roster->has[deck[i]] = true;
        }
}

static Theme theme_in_act(int32_t act, int32_t which) {
    return (Theme)(SIDES * act + which % SIDES);
}

/* The monsters go by the depth: a theme that is out of its act has those of its counterpart. The
 * last level has those of the act above it. */
Roster roster_of(uint64_t seed, LevelId id) {
    const bool last = id.depth == LAST_DEPTH, bottom = act_of(id.depth + 1) > act_of(id.depth);
    const int32_t act = act_of(id.depth - last);
    const Theme home = theme_in_act(act, (int32_t)id.theme);
    const Theme twin = theme_in_act(act, (int32_t)id.theme + 1);
    Roster roster = {.homes = {home, last ? twin : home},
                     .tests_doors = theme_rules(home)->options.layout != RD_LAYOUT_CAVE &&
                                    id.condition != KIND_DOORLESS && id.depth > 1};
    add_to_roster(&roster, seed, home, bottom ? DEALT_MONSTERS : COMMON_MONSTERS);
    roster.natives = roster.count;
    if (id.depth > 1)
        add_to_roster(&roster, seed, twin, COMMON_MONSTERS);
    if (last)
        roster.natives = roster.count;
    for (int32_t side = 0; side < SIDES && act > 0; side++)
        add_to_roster(&roster, seed, theme_in_act(act - 1, side), COMMON_MONSTERS);
    return roster;
}
