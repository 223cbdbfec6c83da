#include "game/level/clock.h"

#include "game/content/themes.h"
#include "game/rules/graph/distances.h"
#include "game/rules/ground/seep.h"

enum {
    FIRST_SEEP_DEPTH = 2,
    LEAD = 7, /* the Seep rises after so many paces, and then takes a room each pace */
    LEAST_PACE = 12,
    TURNS_A_KEY = 20,
    TURNS_AN_ENCOUNTER = 15,
    TURNS_A_WARDEN = 40,
    /* The pace is at least these shares of the one at which the best route would claim every
     * prize, and of the one at which it would claim all but one. */
    PERCENT_OF_ALL = 86,
    PERCENT_OF_MOST = 122,
};

/* The clock treats the warden's casket as one more prize, which takes a fight to get. */
static bool is_to_be_claimed(const Treasure *treasure) {
    return treasure->prize || treasure->item.kind == KIND_CASKET;
}

/* The least pace at which a brisk player could go on from here to claim so many more prizes. */
static int32_t pace_to_claim(const Game *game, Point from, int32_t turn, uint32_t claimed,
                             int32_t more) {
    int32_t least = more == 0 ? 0 : INT16_MAX;
    for (int32_t i = 0; more > 0 && i < game->treasure_count; i++) {
        const Treasure *prize = &game->treasures[i];
        if (!is_to_be_claimed(prize) || (claimed & 1U << i))
            continue;
        const int32_t arrival =
            turn + brisk_turns_to(game, i, from) + (prize->prize ? 0 : TURNS_A_WARDEN);
        const int32_t paces = LEAD + seep_place_of(game, room_near(game, prize->at));
        least = min32(least,
                      max32(arrival / paces + 1,
                            pace_to_claim(game, prize->at, arrival, claimed | 1U << i, more - 1)));
    }
    return least;
}

/* The room whose farthest destination is nearest, the stair room aside. */
static Point middle_of_level(const Game *game) {
    Point middle = game->layout.start;
    int32_t least = INT32_MAX;
    for (int32_t room = 0; room < game->layout.rooms.count; room++) {
        int32_t farthest = 0;
        for (int32_t i = 0; i < destination_count(game); i++)
            farthest = max32(farthest, rooms_to(game, i, room));
        if (farthest < least && room != room_near(game, game->layout.start) &&
            room != room_near(game, game->layout.exit)) {
            least = farthest;
            middle = game->layout.rooms.items[room].centre;
        }
    }
    return middle;
}

void seep_clock_set(Game *game) {
    game->seep_risen = false;
    game->seep_turns = NO_SEEP;
    game->seep_pace = LEAST_PACE;
    game->layout.seep_source = game->layout.start;
    if (game->sandbox || game->level.depth < FIRST_SEEP_DEPTH)
        return;
    if (game->level.condition == KIND_BURST_MAIN)
        game->layout.seep_source = middle_of_level(game);
    seep_plan(game);
    int32_t prizes = 0;
    for (int32_t i = 0; i < game->treasure_count; i++)
        prizes += is_to_be_claimed(&game->treasures[i]);
    const int32_t delay = TURNS_A_KEY * (game->treasure_count - prizes) +
                          TURNS_AN_ENCOUNTER * depth_rules(game->level.depth)->encounter_count;
    const int32_t for_all = pace_to_claim(game, game->layout.start, delay, 0, prizes);
    const int32_t for_most =
        pace_to_claim(game, game->layout.start, delay, 0, max32(0, prizes - 1));
    /* And the way straight to the stairs is dry until the player is well along it. */
    const int32_t to_leave =
        (delay + brisk_turns_to(game, game->treasure_count, game->layout.start)) / LEAD;
    game->seep_pace = max32(max32(LEAST_PACE, to_leave),
                            max32(for_all * PERCENT_OF_ALL, for_most * PERCENT_OF_MOST) / 100);
    game->seep_turns = LEAD * game->seep_pace;
}
