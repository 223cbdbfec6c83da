#include "game/level/generation_errors.h"

#include "base/geom.h"
#include "base/text.h"

#include <stdio.h>

static bool fail_unreachable(const RdPlan *plan, RdError error, Failure *failure) {
    char more[sizeof " (nor 2147483647 more)"] = "";
    if (error.count > 0)
        snprintf(more, sizeof more, " (nor %d more)", error.count);
    return fail(failure,
                "%s, line %d, column %d: no corridor can reach the room here%s; move the drawn "
                "corridors that hem it in, or erase it",
                rd_plan_name(plan), error.line, error.column, more);
}

static bool fail_large_prefab(const RdOptions *options, RdError error, Failure *failure) {
    const RdPrefab *prefab = options->prefabs[error.count];
    const Size floor = rd_prefab_size(prefab);
    return fail(failure,
                "prefab %.100s, line %d, column %d: its %dx%d floor does not fit in a %dx%d map "
                "with its walls and a way in; draw it smaller, or give a larger --size",
                rd_prefab_name(prefab), error.line, error.column, floor.width, floor.height,
                options->size.width, options->size.height);
}

/* What to do about a fault that has its place in a plan. */
static const char *const PLAN_REMEDIES[RD_ERROR_COUNT] = {
    [RD_ERROR_PLAN_SPECKS] = "each has room for only two doors, so draw them larger",
    [RD_ERROR_PLAN_DOOR] = "put this one in a straight stretch of a room's wall",
    [RD_ERROR_PLAN_NO_DOOR] = "draw '+' here, or move the corridor away",
    [RD_ERROR_PLAN_LONE_DOOR] = "give this one more rock in front, or draw '#' over it",
    [RD_ERROR_PLAN_FORK] = "give each corridor one way, from door to door",
    [RD_ERROR_PLAN_DEAD_END] = "lead it on to a '+', or erase it and it will be dug",
    [RD_ERROR_PLAN_TOUCH] = "leave a cell between them",
    [RD_ERROR_PLAN_SAME_ROOM] = "lead it to another room, or draw '#' over it",
    [RD_ERROR_PLAN_TWICE] = "erase one of them, with its doors",
};

bool fail_level(const RdOptions *options, RdError error, Failure *failure) {
    const Size map = options->size, least = options->room_min, most = options->room_max;
    if (PLAN_REMEDIES[error.code])
        return fail(failure, "%s, line %d, column %d: %s; %s", rd_plan_name(options->plan),
                    error.line, error.column, rd_error_text(error.code), PLAN_REMEDIES[error.code]);
    switch (error.code) {
    case RD_ERROR_MAP_SIZE:
        return fail_usage(failure, "--size %dx%d is out of range; give one from %dx%d to %dx%d",
                          map.width, map.height, RD_MIN_WIDTH, RD_MIN_HEIGHT, RD_MAX_SIDE,
                          RD_MAX_SIDE);
    case RD_ERROR_ROOM_COUNT:
        return fail_usage(failure, "--rooms %d is out of range; give a number from 1 to %d",
                          options->rooms, RD_MAX_ROOMS);
    case RD_ERROR_LOOP_COUNT:
        return fail_usage(failure, "--loops %d is out of range; give 0 or more", options->loops);
    case RD_ERROR_ROOM_SIZE:
        return fail_usage(failure,
                          "--room-size %dx%d-%dx%d allows no room; give the smallest floor, at "
                          "least 1x1, and then one as wide and as tall or more",
                          least.width, least.height, most.width, most.height);
    case RD_ERROR_ROOM_EXCEEDS_MAP:
        return fail_usage(failure,
                          "a %dx%d room and its walls do not fit in a %dx%d map; start "
                          "--room-size at %dx%d or less, or give a larger --size",
                          least.width, least.height, map.width, map.height, map.width - 2,
                          map.height - 2);
    case RD_ERROR_TOO_SMALL_FOR_SHAPE:
        return fail_usage(failure,
                          "every shape but rect and cave needs a floor of at least %dx%d; give a "
                          "larger --room-size, or --shapes rect",
                          RD_MIN_ROUND_WIDTH, RD_MIN_ROUND_HEIGHT);
    case RD_ERROR_TREE_NEEDS_BSP:
        return fail_usage(failure, "--connect tree follows the splits of --layout bsp; use that "
                                   "layout, or --connect nearest or random");
    case RD_ERROR_NO_PLAN:
        return fail_usage(failure, "there is no plan; give one with --from FILE");
    case RD_ERROR_TOO_FEW_FITTED:
        return fail(failure,
                    "only %d of the %d rooms fitted in %dx%d; ask for fewer --rooms, a smaller "
                    "--room-size or a larger --size",
                    error.count, error.wanted, map.width, map.height);
    case RD_ERROR_ROOMS_APART:
        return fail(failure,
                    "%d rooms fitted in %dx%d, but some are too small or too close for doors; ask "
                    "for fewer --rooms, a larger --room-size or a larger --size%s",
                    error.count, map.width, map.height,
                    options->connector == RD_CONNECT_NEAREST ? "" : ", or use --connect nearest");
    case RD_ERROR_ROOMS_TOO_SMALL:
        return fail(failure,
                    "rooms of at most %dx%d have too few places for doors to join %d of them; ask "
                    "for fewer --rooms or a larger --room-size",
                    most.width, most.height, error.wanted);
    case RD_ERROR_PLAN_ROOMS:
        return fail(failure, "the plan has %d rooms; draw one with at most %d", error.count,
                    RD_MAX_ROOMS);
    case RD_ERROR_PLAN_UNREACHABLE:
        return fail_unreachable(options->plan, error, failure);
    case RD_ERROR_PREFAB_EXCEEDS_MAP:
        return fail_large_prefab(options, error, failure);
    case RD_ERROR_PREFABS_CROWDED:
        return fail(failure,
                    "%s and the corridors did not fit in %dx%d; give a larger --size, or fewer or "
                    "smaller prefabs",
                    amount_of(error.count, "prefab").text, map.width, map.height);
    case RD_ERROR_PREFABS_OUTNUMBER:
        return fail_usage(
            failure, "--rooms %d is fewer than the %d prefabs, which count as rooms; ask for more",
            error.wanted, error.count);
    case RD_ERROR_PREFABS_FEW_DOORS:
        return fail_usage(failure,
                          "the %d prefabs have too few doors to be joined to each other; draw more "
                          "'+', or ask for more --rooms",
                          error.count);
    case RD_ERROR_PREFABS_CLAIM_EXIT:
        return fail(failure, "prefabs %.100s and %.100s both hold the exit; leave '>' in only one",
                    rd_prefab_name(options->prefabs[error.count]),
                    rd_prefab_name(options->prefabs[error.wanted]));
    default:
        return fail(failure, "%s", rd_error_text(error.code));
    }
}
