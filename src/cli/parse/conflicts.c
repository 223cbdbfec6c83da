#include "conflicts.h"

#include "options.h"

#include <inttypes.h>

typedef struct {
    Option one, other;
    const char *because;
} Conflict;

static const Conflict CONFLICTS[] = {
    {OPTION_NEW, OPTION_SEED, "--new picks a seed of its own"},
    {OPTION_DAILY, OPTION_SEED, "--daily picks a seed of its own"},
    {OPTION_NEW, OPTION_DAILY, "each picks a seed"},
    {OPTION_FROM, OPTION_SIZE, "a plan has its own size"},
    {OPTION_FROM, OPTION_ROOMS, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_ROOM_SIZE, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_SHAPES, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_PREFAB, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_LAYOUT, "a plan is a layout"},
    {OPTION_WATCH, OPTION_SEED_COUNT, "--watch shows one run"},
    {OPTION_WATCH, OPTION_BY, "--watch shows one run"},
    {OPTION_WATCH, OPTION_THREADS, "--watch shows one run"},
    {OPTION_WATCH, OPTION_FORMAT, "--watch draws on the screen"},
    {OPTION_WATCH, OPTION_OUTPUT, "--watch draws on the screen"},
};

static bool check_pairs(const Args *args, Failure *failure) {
    for (int32_t i = 0; i < COUNT_OF(CONFLICTS); i++) {
        const Conflict conflict = CONFLICTS[i];
        if (args->given[conflict.one] && args->given[conflict.other])
            return fail_usage(failure, "--%s cannot go with %s%s, as %s; drop one of them",
                              option_info(conflict.one).name,
                              conflict.other == OPTION_SEED ? "a " : "--",
                              option_info(conflict.other).name, conflict.because);
    }
    if (args->wander && (args->given[OPTION_TRADE] || args->given[OPTION_RANK]))
        return fail_usage(failure,
                          "wandering has no trades or ranks; drop --%s, or else --wander and the "
                          "generator's options",
                          args->given[OPTION_TRADE] ? "trade" : "rank");
    if (args->file && args->given[OPTION_SEED])
        return fail_usage(failure,
                          "--seed cannot go with '%.60s', as each picks a run; drop one of them",
                          args->file);
    return true;
}

static bool check_level(const Args *args, Failure *failure) {
    const bool other_layout =
        args->given[OPTION_LAYOUT] && args->request.options.layout != RD_LAYOUT_BSP;
    if (args->request.options.connector == RD_CONNECT_TREE && (other_layout || args->from))
        return fail_usage(
            failure,
            "--connect tree follows the splits of --layout bsp; drop %s, or use --connect nearest",
            args->from ? "--from" : "--layout");
    if (args->request.options.layout == RD_LAYOUT_CAVE &&
        (args->request.options.shapes & ~(1U << RD_SHAPE_CAVE)))
        return fail_usage(failure,
                          "--layout cave makes only caves; drop --shapes, or mix them with "
                          "--layout scatter --shapes cave,rect");
    if (args->request.side >= sides_at(args->depth))
        return fail_usage(failure,
                          "depth %d has only side a; drop --side, or give a --depth from 2 to %d",
                          args->depth, LAST_DEPTH - 1);
    return true;
}

static bool check_count(const Args *args, Failure *failure) {
    if (args->count > 1 && (args->format == FORMAT_SVG || args->format == FORMAT_TMX))
        return fail_usage(failure,
                          "one %s file holds one level; drop --count, or use --format json",
                          FORMAT_NAMES[args->format]);
    if (args->count - 1 > UINT64_MAX - args->seed.value)
        return fail_usage(failure,
                          "--count runs past the last seed, %" PRIu64 "; use at most %" PRIu64,
                          UINT64_MAX, UINT64_MAX - args->seed.value + 1);
    return true;
}

bool check_conflicts(const Args *args, Failure *failure) {
    return check_pairs(args, failure) && check_level(args, failure) && check_count(args, failure);
}
