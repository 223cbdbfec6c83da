/* Furnished levels, checked from the grid and the list of things alone. */
#include "game/generation.h"
#include "game/things.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 120 * 60 };

typedef struct {
    const RdLevel *level;
    const Things *things;
    bool blocked[MAX_CELLS];
    bool reached[MAX_CELLS];
    bool through_doors;
} Walk;

static Category category(const Thing *thing) {
    return kind_info(thing->kind)->category;
}

static void walk_from(Walk *walk, Point at) {
    const int32_t index = grid_index(walk->level->size, at);
    const RdTile tile = rd_tile_at(walk->level, at);
    if (walk->reached[index] || walk->blocked[index] || tile < RD_TILE_FLOOR ||
        (tile != RD_TILE_FLOOR && !walk->through_doors))
        return;
    walk->reached[index] = true;
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++)
        walk_from(walk, point_step(at, way));
}

static bool *cell(const Walk *walk, bool *grid, Point at) {
    return &grid[grid_index(walk->level->size, at)];
}

/* Opens each lock whose key has been reached, and returns whether there was one. */
static bool open_locks(Walk *walk) {
    const Thing *things = walk->things->items, *end = things + walk->things->count;
    bool opened = false;
    for (const Thing *lock = things; lock < end; lock++)
        for (const Thing *key = things; category(lock) == CATEGORY_LOCK && key < end; key++)
            if (category(key) == CATEGORY_KEY &&
                strcmp(thing_name(key->kind), thing_name(lock->kind)) == 0 &&
                *cell(walk, walk->reached, key->at) && *cell(walk, walk->blocked, lock->at)) {
                *cell(walk, walk->blocked, lock->at) = false;
                opened = true;
            }
    return opened;
}

static int32_t count_reached(Walk *walk) {
    memset(walk->reached, 0, sizeof walk->reached);
    walk_from(walk, walk->level->start);
    int32_t count = 0;
    for (int32_t i = 0; i < size_area(walk->level->size); i++)
        count += walk->reached[i];
    return count;
}

/* With traps walked round too: every open cell can be reached, and each lock really shuts some off.
 */
static const char *reach_fault(const RdLevel *level, const Things *things) {
    static Walk walk;
    walk = (Walk){.level = level, .things = things, .through_doors = true};
    int32_t open = count_reached(&walk), obstacles = 0;
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        if (category(thing) != CATEGORY_LOCK)
            continue;
        *cell(&walk, walk.blocked, thing->at) = true;
        if (count_reached(&walk) >= open - 1)
            return "a lock can be bypassed";
        *cell(&walk, walk.blocked, thing->at) = false;
    }
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const bool obstacle = category(thing) == CATEGORY_FURNITURE ||
                              category(thing) == CATEGORY_CHEST || category(thing) == CATEGORY_TRAP;
        *cell(&walk, walk.blocked, thing->at) |= obstacle || category(thing) == CATEGORY_LOCK;
        obstacles += obstacle;
    }
    int32_t reached = 0;
    do
        reached = count_reached(&walk);
    while (open_locks(&walk));
    return reached == open - obstacles ? NULL
                                       : "a key is behind its lock, or an obstacle blocks the way";
}

static const char *placing_fault(const RdLevel *level, const Things *things) {
    static Walk arrival;
    arrival = (Walk){.level = level};
    count_reached(&arrival);
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const bool on_door =
            category(thing) == CATEGORY_LOCK || category(thing) == CATEGORY_KEYSTONE;
        if (rd_tile_at(level, thing->at) != (on_door ? RD_TILE_DOOR : RD_TILE_FLOOR))
            return "a thing is on the wrong ground";
        if (point_equal(thing->at, level->start) || point_equal(thing->at, level->exit))
            return "a thing is on the start or the stairs";
        if (*cell(&arrival, arrival.reached, thing->at) &&
            (category(thing) == CATEGORY_MONSTER || category(thing) == CATEGORY_TRAP))
            return "the arrival room is not safe";
        for (const Thing *other = things->items; other < thing; other++)
            if (point_equal(other->at, thing->at) &&
                strcmp(thing_class(other->kind), thing_class(thing->kind)) == 0)
                return "a thing is on another of its kind";
    }
    return NULL;
}

static int32_t count_of(const Things *things, Category wanted) {
    int32_t count = 0;
    for (int32_t i = 0; i < things->count; i++)
        count += category(&things->items[i]) == wanted;
    return count;
}

static const char *stock_fault(const RdLevel *level, const Things *things, int32_t depth) {
    if (level->room_count < 6 || level->room_count > 12)
        return "a level needs 6 to 12 rooms";
    if (count_of(things, CATEGORY_UPGRADE) != 1)
        return "a level needs one upgrade";
    if (count_of(things, CATEGORY_KEY) != count_of(things, CATEGORY_LOCK))
        return "keys and locks do not pair up";
    return count_of(things, CATEGORY_PRIZE) == (depth == LAST_DEPTH)
               ? NULL
               : "the plumb is not on the last level alone";
}

static void check_level(RdGenerator *generator, Things *things, const RdOptions *options,
                        uint64_t seed, int32_t depth, bool as_played) {
    Failure failure;
    const RdLevel *level = generate(generator, options, seed, depth, NULL, &failure);
    CHECK_THAT(level, "%s", failure.text);
    furnish(things, level, seed, level_at(depth));
    const char *fault = level_fault(level, options);
    fault = fault ? fault : placing_fault(level, things);
    fault = fault ? fault : reach_fault(level, things);
    fault = fault || !as_played ? fault : stock_fault(level, things, depth);
    CHECK_THAT(!fault, "seed %d, depth %d: %s", (int)seed, depth, fault);
}

TEST(the_games_levels_are_fairly_furnished) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    for (int32_t i = 0; i < test_cases(2600, 130000); i++) {
        const int32_t depth = 1 + i % LAST_DEPTH;
        const RdOptions options = theme_options(level_at(depth).theme);
        check_level(generator, &things, &options, (uint64_t)(i / LAST_DEPTH), depth, true);
    }
    free(things.items);
    rd_generator_free(generator);
}

TEST(levels_of_any_size_can_be_furnished) {
    static const Size sizes[] = {{16, 8}, {24, 10}, {120, 8}, {16, 60}, {120, 60}};
    RdGenerator *generator = generator_new();
    Things things = {0};
    for (int32_t i = 0; i < test_cases(260, 13000); i++) {
        RdOptions options = theme_options(level_at(1 + i % LAST_DEPTH).theme);
        options.size = sizes[i % COUNT_OF(sizes)];
        check_level(generator, &things, &options, (uint64_t)i, 1 + i % LAST_DEPTH, false);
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
    CHECK(!reach_fault(&level, &things) && !placing_fault(&level, &things));
    list[1].at.x = 4;
    CHECK(reach_fault(&level, &things));
    list[1] = (Thing){.kind = KIND_TATTLE, .at = {2, 1}};
    CHECK(placing_fault(&level, &things));
}

TEST(every_kind_has_a_name_of_its_own_and_a_lesson_that_fits_one_line) {
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        const KindInfo *info = kind_info(kind);
        for (Kind other = KIND_NONE; other < kind; other++)
            CHECK(strcmp(kind_info(other)->name, info->name) != 0);
        CHECK_THAT(strlen(info->name) + 2 + strlen(info->about) <= 78, "%s is too wordy",
                   info->name);
    }
}
