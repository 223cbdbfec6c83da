/* The names of the options' values, and which options make sense together. */
#include "recipe.h"

const char *const LAYOUT_NAMES[LAYOUT_COUNT] = {[LAYOUT_SCATTER] = "scatter",
                                                [LAYOUT_MERGE] = "merge",
                                                [LAYOUT_BSP] = "bsp",
                                                [LAYOUT_PLAN] = "plan"};
const char *const SHAPE_NAMES[SHAPE_COUNT] = {"rect", "circle", "hex", "irregular"};
const char *const CONNECTOR_NAMES[CONNECT_COUNT] = {"nearest", "random", "tree"};

/* Anything smaller has no corners to cut off. */
static const Size SMALLEST_ROUND = {4, 3};

static bool fits(Size size, Size limit) {
    return size.width <= limit.width && size.height <= limit.height;
}

static bool check_map(const DungeonOptions *options, Failure *failure) {
    const Size map = options->size;
    if (!fits((Size){MAP_MIN_WIDTH, MAP_MIN_HEIGHT}, map) ||
        !fits(map, (Size){MAP_MAX_SIDE, MAP_MAX_SIDE}))
        return fail_call(failure, "--size %dx%d is out of range; give one from %dx%d to %dx%d",
                         map.width, map.height, MAP_MIN_WIDTH, MAP_MIN_HEIGHT, MAP_MAX_SIDE,
                         MAP_MAX_SIDE);
    if (options->rooms < 0 || options->rooms > MAP_MAX_ROOMS)
        return fail_call(failure, "--rooms %d is out of range; give a number from 1 to %d",
                         options->rooms, MAP_MAX_ROOMS);
    return true;
}

static bool check_room_sizes(const DungeonOptions *options, Failure *failure) {
    const Size least = options->room_min;
    const Size most = options->room_max;
    const Rect interior = map_interior(options->size);
    if (fits(least, (Size){0, 0}) && fits(most, (Size){0, 0}))
        return true;
    if (!fits((Size){1, 1}, least) || !fits(least, most))
        return fail_call(failure,
                         "--room-size %dx%d-%dx%d allows no room; give the smallest floor, at "
                         "least 1x1, and then one as wide and as tall or more",
                         least.width, least.height, most.width, most.height);
    if (!fits(least, (Size){interior.width, interior.height}))
        return fail_call(failure,
                         "a %dx%d room and its walls do not fit in a %dx%d map; start "
                         "--room-size at %dx%d or less, or give a larger --size",
                         least.width, least.height, options->size.width, options->size.height,
                         interior.width, interior.height);
    if (options->shapes > 1U << SHAPE_RECT && !fits(SMALLEST_ROUND, most))
        return fail_call(failure,
                         "a circle or hexagon needs a floor of at least %dx%d; give a larger "
                         "--room-size, or --shapes rect",
                         SMALLEST_ROUND.width, SMALLEST_ROUND.height);
    return true;
}

bool options_check(const DungeonOptions *options, Failure *failure) {
    if (options->loops < 0)
        return fail_call(failure, "--loops %d is out of range; give 0 or more", options->loops);
    if (options->connector == CONNECT_TREE && options->layout != LAYOUT_BSP)
        return fail_call(failure, "--connect tree follows the splits of --layout bsp; use that "
                                  "layout, or --connect nearest or random");
    if (options->layout == LAYOUT_PLAN)
        return options->plan || fail_call(failure, "there is no plan; give one with --from FILE");
    return check_map(options, failure) && check_room_sizes(options, failure);
}
