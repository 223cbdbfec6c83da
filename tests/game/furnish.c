/* Furnished levels, checked from the grid and the list of things alone. */
#include "game/generation.h"
#include "game/level_request.h"
#include "game/view.h"
#include "support/furnishing.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROOMS = 14 };

static int32_t count_of(const Things *things, Category wanted) {
    int32_t count = 0;
    for (int32_t i = 0; i < things->count; i++)
        count += category_of(things->items[i].kind) == wanted && things->items[i].kind != KIND_GATE;
    return count;
}

static const char *prize_fault(const RdLevel *level, const Things *things, Prizes prizes) {
    if (prizes.count < 3 || category_of(prizes.items[0].kind) != CATEGORY_UPGRADE)
        return "a level needs three prizes or more, with an upgrade";
    int32_t laid = 0, matched = 0;
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        if (!thing->prize)
            continue;
        const int32_t room = rd_room_at(level, thing->at);
        if (thing->inside || room == level->start_room || room == level->exit_room)
            return "a prize is shut away, or in the first room or the last";
        laid++;
        for (int32_t i = 0; i < prizes.count; i++)
            matched |=
                (prizes.items[i].kind == thing->kind && prizes.items[i].trait == thing->trait &&
                 prizes.items[i].count == 1 + thing->extra)
                << i;
    }
    return laid == prizes.count && matched == (1 << laid) - 1 ? NULL
                                                              : "the prizes are not as dealt";
}

static const char *room_fault(const RdLevel *level, uint64_t seed, LevelId id) {
    Place places[MOST_ROOMS];
    if (level->room_count < 5 || level->room_count > (id.depth == 1 ? 6 : MOST_ROOMS))
        return "a level has too few rooms or too many";
    level_places(places, level, seed, id);
    int32_t pieces = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        pieces += places[room].prefab != NULL;
        if (strcmp(place_named(id.theme, places[room].name).about, places[room].about) != 0)
            return "a room cannot be found again by its name";
    }
    return pieces > 0 || id.depth == 1 ? NULL : "a level has no set piece";
}

static const char *stock_fault(const RdLevel *level, const Things *things, LevelId id) {
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const int32_t apart = point_distance(thing->at, level->exit);
        const bool by_stairs = rd_room_at(level, thing->at) == level->exit_room;
        if (category_of(thing->kind) == CATEGORY_STAIR && (!by_stairs || apart > 3))
            return "the second stair is not by the first";
        if (thing->kind == KIND_PLUMBWRIGHT && by_stairs)
            return "the boss is by the stairs";
    }
    if (count_of(things, CATEGORY_STAIR) != (id.depth <= 11))
        return "a level needs a stair to each side of the next";
    if (count_of(things, CATEGORY_KEY) != count_of(things, CATEGORY_LOCK))
        return "keys and locks do not pair up";
    if (count_of(things, CATEGORY_MONSTER) == 0 ||
        count_of(things, CATEGORY_MONSTER) > MAX_MONSTERS)
        return "a level has no monsters, or too many";
    return count_of(things, CATEGORY_PRIZE) == (id.depth == LAST_DEPTH)
               ? NULL
               : "the plumb is not on the last level alone";
}

static void check_level(RdGenerator *generator, Things *things, const LevelRequest *request,
                        uint64_t seed, int32_t depth, bool as_played) {
    Failure failure;
    const LevelId id = requested_level(request, seed, depth);
    const RdOptions options = requested_options(request, seed, id);
    const RdLevel *level = generate(generator, &options, seed, level_number(id), NULL, &failure);
    CHECK_THAT(level, "seed %d, depth %d, side %d: %s", (int)seed, depth, id.side, failure.text);
    furnish(things, level, seed, id);
    const char *fault = level_fault(level, &options);
    fault = fault ? fault : furnishing_fault(level, things);
    if (as_played) {
        fault = fault ? fault : room_fault(level, seed, id);
        fault = fault ? fault : stock_fault(level, things, id);
        fault = fault ? fault : prize_fault(level, things, level_prizes(seed, id));
    }
    CHECK_THAT(!fault, "seed %d, depth %d, side %c, %s: %s", (int)seed, depth, 'a' + id.side,
               theme_name(id.theme), fault);
}

TEST(the_games_levels_are_fairly_furnished) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    for (int32_t i = 0; i < test_cases(2600, 130000); i++)
        check_level(generator, &things, &(LevelRequest){.side = i % SIDES},
                    (uint64_t)(i / (SIDES * LAST_DEPTH)), 1 + i % LAST_DEPTH, true);
    free(things.items);
    rd_generator_free(generator);
}

TEST(levels_of_any_size_and_theme_can_be_furnished_at_any_depth) {
    static const Size sizes[] = {{16, 8},   {24, 10}, {120, 8}, {16, 60},
                                 {120, 60}, {40, 40}, {0, 0}};
    RdGenerator *generator = generator_new();
    Things things = {0};
    for (int32_t i = 0; i < test_cases(819, 16380); i++) {
        const LevelRequest request = {.options.size = sizes[i % COUNT_OF(sizes)],
                                      .has_theme = true,
                                      .theme = (Theme)(i % THEME_COUNT)};
        check_level(generator, &things, &request, (uint64_t)i, 1 + i % LAST_DEPTH, false);
    }
    free(things.items);
    rd_generator_free(generator);
}

TEST(the_furnishing_checks_reject_a_key_behind_its_lock) {
    uint8_t tiles[7 * 3] = {
        [8] = RD_TILE_FLOOR, RD_TILE_FLOOR, RD_TILE_DOOR, RD_TILE_FLOOR, RD_TILE_FLOOR};
    const RdLevel level = {.size = {7, 3}, .tiles = tiles, .start = {1, 1}, .exit = {5, 1}};
    Thing list[] = {{.kind = KIND_BRASS_LOCK, .at = {3, 1}},
                    {.kind = KIND_BRASS_KEY, .at = {2, 1}}};
    const Things things = {list, 2, 2};
    CHECK(!reach_fault(&level, &things, NULL) && !placing_fault(&level, &things));
    list[1].at.x = 4;
    CHECK(reach_fault(&level, &things, NULL));
    list[1] = (Thing){.kind = KIND_TATTLE, .at = {2, 1}};
    CHECK(placing_fault(&level, &things));
}

TEST(every_kind_has_a_name_of_its_own) {
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        const KindInfo *info = kind_info(kind);
        for (Kind other = KIND_NONE; other < kind; other++)
            CHECK(strcmp(kind_info(other)->name, info->name) != 0);
    }
}
