/* The names of things, and which options make sense together. */
#include "prefab.h"
#include "stages.h"

const char *const RD_LAYOUT_NAMES[RD_LAYOUT_COUNT] = {[RD_LAYOUT_SCATTER] = "scatter",
                                                      [RD_LAYOUT_MERGE] = "merge",
                                                      [RD_LAYOUT_BSP] = "bsp",
                                                      [RD_LAYOUT_CAVE] = "cave",
                                                      [RD_LAYOUT_PLAN] = "plan"};
const char *const RD_SHAPE_NAMES[RD_SHAPE_COUNT] = {"rect",  "circle", "hex",  "ring",
                                                    "cross", "apse",   "cave", "irregular"};
const char *const RD_CELL_NAMES[RD_CELLS_COUNT] = {"tall", "square"};
const char *const RD_CONNECTOR_NAMES[RD_CONNECT_COUNT] = {"nearest", "random", "tree"};
const char *const RD_ROLE_NAMES[RD_ROLE_COUNT] = {"start", "stairs", "route", "loop", "dead end"};

static RdErrorCode check_room_sizes(const RdOptions *options) {
    const Size least = options->room_min, most = options->room_max;
    const Rect interior = map_interior(options->size);
    if (size_fits(least, (Size){0, 0}) && size_fits(most, (Size){0, 0}))
        return RD_OK;
    if (!size_fits((Size){1, 1}, least) || !size_fits(least, most))
        return RD_ERROR_ROOM_SIZE;
    if (!size_fits(least, (Size){interior.width, interior.height}))
        return RD_ERROR_ROOM_EXCEEDS_MAP;
    const uint32_t any_size = 1U << RD_SHAPE_RECT | 1U << RD_SHAPE_CAVE;
    if (options->layout != RD_LAYOUT_CAVE && (options->shapes & ~any_size) &&
        !size_fits((Size){RD_MIN_ROUND_WIDTH, RD_MIN_ROUND_HEIGHT}, most))
        return RD_ERROR_TOO_SMALL_FOR_SHAPE;
    return RD_OK;
}

RdErrorCode rd_check_options(const RdOptions *options) {
    if ((uint32_t)options->layout >= RD_LAYOUT_COUNT ||
        (uint32_t)options->connector >= RD_CONNECT_COUNT ||
        (uint32_t)options->cells >= RD_CELLS_COUNT || options->shapes >= 1U << RD_SHAPE_IRREGULAR)
        return RD_ERROR_UNKNOWN_CHOICE;
    if (options->loops < 0)
        return RD_ERROR_LOOP_COUNT;
    if (options->connector == RD_CONNECT_TREE && options->layout != RD_LAYOUT_BSP)
        return RD_ERROR_TREE_NEEDS_BSP;
    if (options->layout == RD_LAYOUT_PLAN)
        return options->plan ? RD_OK : RD_ERROR_NO_PLAN;
    if (!size_fits((Size){RD_MIN_WIDTH, RD_MIN_HEIGHT}, options->size) ||
        !size_fits(options->size, (Size){RD_MAX_SIDE, RD_MAX_SIDE}))
        return RD_ERROR_MAP_SIZE;
    if (options->rooms < 0 || options->rooms > RD_MAX_ROOMS || options->side_rooms < 0 ||
        options->side_rooms > RD_MAX_ROOMS)
        return RD_ERROR_ROOM_COUNT;
    return check_room_sizes(options);
}

int32_t rd_prefab_count(const RdOptions *options) {
    int32_t count = 0;
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        count += options->prefabs[i] != NULL;
    return count;
}

int32_t rd_required_prefabs(const RdOptions *options) {
    int32_t count = 0;
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        count += is_required(options->prefabs[i]);
    return count;
}

/* The first floor cell of the drawing that lies beyond so much space. There must be one. */
static Point first_beyond(const RdPrefab *prefab, Size space) {
    const Rect box = prefab->box, within = {box.x, box.y, space.width, space.height};
    Point at = {box.x, box.y};
    while (rect_contains(within, at) || *prefab_tile(prefab, at) != RD_TILE_FLOOR)
        at = at.x + 1 < box.x + box.width ? moved(at, RIGHT, 1) : (Point){box.x, at.y + 1};
    return at;
}

/* A prefab that holds the exit and one that lies before it can both have their way. Of several
 * goals, the first is the goal. */
static bool may_share_level(uint32_t a, uint32_t b) {
    const uint32_t claims = (a | b) & EXIT_FLAGS;
    return claims == RD_PREFAB_GOAL || claims == (RD_PREFAB_EXIT | RD_PREFAB_BEFORE_EXIT);
}

static RdError check_claims(const RdOptions *options) {
    for (int32_t second = 1; second < RD_MAX_PREFABS; second++) {
        const RdPrefab *b = options->prefabs[second];
        for (int32_t first = 0; has_flag(b, EXIT_FLAGS) && first < second; first++) {
            const RdPrefab *a = options->prefabs[first];
            if (has_flag(a, EXIT_FLAGS) && !may_share_level(a->flags, b->flags))
                return (RdError){RD_ERROR_PREFABS_CLAIM_EXIT, .count = first, .wanted = second};
        }
    }
    return (RdError){.code = RD_OK};
}

static bool requires_flag(const RdOptions *options, RdPrefabFlag flag) {
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        if (is_required(options->prefabs[i]) && has_flag(options->prefabs[i], flag))
            return true;
    return false;
}

/* Joining n rooms takes n - 1 corridors, each with two doors. */
static bool have_doors_enough(const RdOptions *options, int32_t count) {
    const bool has_antechamber = requires_flag(options, RD_PREFAB_BEFORE_EXIT);
    int32_t doors = 0;
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++) {
        const RdPrefab *prefab = options->prefabs[i];
        if (!is_required(prefab))
            continue;
        if (takes_one_door(prefab) || (has_antechamber && has_flag(prefab, RD_PREFAB_EXIT)))
            doors++;
        else
            doors += prefab->most_doors > 0 ? prefab->most_doors : count;
    }
    return doors >= 2 * (count - 1);
}

/* Whether exactly so many rooms can be made of these prefabs and plain ones. */
static RdError check_room_count(const RdOptions *options, int32_t count) {
    if (count > options->rooms)
        return (RdError){RD_ERROR_PREFABS_OUTNUMBER, .count = count, .wanted = options->rooms};
    const int32_t least =
        max32(ROOMS_WITH_ANTECHAMBER, count + !requires_flag(options, RD_PREFAB_EXIT));
    if (requires_flag(options, RD_PREFAB_BEFORE_EXIT) && options->rooms < least)
        return (RdError){RD_ERROR_NO_ROOM_FOR_EXIT, .wanted = least};
    if (count == options->rooms && !have_doors_enough(options, count))
        return (RdError){RD_ERROR_PREFABS_FEW_DOORS, .count = count};
    return (RdError){.code = RD_OK};
}

RdError rd_check_prefabs(const RdOptions *options) {
    const int32_t count = rd_required_prefabs(options);
    if (count > 0 && options->layout == RD_LAYOUT_PLAN)
        return (RdError){.code = RD_ERROR_PREFABS_IN_PLAN};
    RdError error = check_claims(options);
    if (error.code == RD_OK && options->rooms > 0 && count > 0)
        error = check_room_count(options, count);
    if (error.code != RD_OK)
        return error;
    const Size space = {options->size.width - 2, options->size.height - 2};
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        if (is_required(options->prefabs[i]) &&
            !size_fits(rd_prefab_size(options->prefabs[i]), space)) {
            const Point at = first_beyond(options->prefabs[i], space);
            return (RdError){RD_ERROR_PREFAB_EXCEEDS_MAP, .count = i, .line = at.y + 1,
                             .column = at.x + 1};
        }
    return (RdError){.code = RD_OK};
}
