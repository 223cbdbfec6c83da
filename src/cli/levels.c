#include "cli/levels.h"

#include "game/things.h"
#include "plan_file.h"

#include <errno.h>
#include <string.h>

static RdPlan *open_plan(const char *path, Failure *failure) {
    if (strcmp(path, "-") == 0)
        return plan_read(stdin, "standard input", failure);
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail(failure, "cannot read %.200s: %s; give --from a text file in which . is floor", path,
             strerror(errno));
        return NULL;
    }
    RdPlan *plan = plan_read(file, path, failure);
    fclose(file);
    return plan;
}

/* A bigger map keeps the theme's character only if it has more loops. */
static int32_t loops_for(RdOptions theme, Size size) {
    const int64_t scaled = (int64_t)theme.loops * size_area(size) / size_area(theme.size);
    return max32(theme.loops, (int32_t)scaled);
}

/* A theme's round rooms give way to a --room-size that is too small for them. */
static uint32_t shapes_for(RdOptions theme, Size room_max) {
    const bool too_small = room_max.width > 0 && (room_max.width < RD_MIN_ROUND_WIDTH ||
                                                  room_max.height < RD_MIN_ROUND_HEIGHT);
    return too_small ? 1U << RD_SHAPE_RECT : theme.shapes;
}

static RdOptions options_at(const Call *call, const RdPlan *plan, int32_t depth) {
    const RdOptions theme = theme_options(level_at(depth).theme);
    const bool *given = call->given;
    RdOptions options = call->dungeon;
    options.plan = plan;
    if (!given[OPTION_SIZE])
        options.size = plan ? rd_plan_size(plan) : theme.size;

    if (!given[OPTION_SHAPES])
        options.shapes = shapes_for(theme, options.room_max);
    if (!given[OPTION_LOOPS])
        options.loops = loops_for(theme, options.size);
    if (!given[OPTION_LAYOUT])
        options.layout = plan                                   ? RD_LAYOUT_PLAN
                         : options.connector == RD_CONNECT_TREE ? RD_LAYOUT_BSP
                                                                : theme.layout;
    if (!given[OPTION_CONNECT]) {
        const bool suits = theme.connector != RD_CONNECT_TREE || options.layout == RD_LAYOUT_BSP;
        options.connector = suits ? theme.connector : RD_CONNECT_NEAREST;
    }
    return options;
}

bool call_levels(const Call *call, Levels *levels, Failure *failure) {
    levels->plan = call->from ? open_plan(call->from, failure) : NULL;
    if (call->from && !levels->plan)
        return false;
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++)
        levels->options[depth - 1] = options_at(call, levels->plan, depth);
    return true;
}

void levels_free(Levels *levels) {
    rd_plan_free(levels->plan);
    levels->plan = NULL;
}

bool call_regain_keyboard(const Call *call, Failure *failure) {
    if (!call->from || strcmp(call->from, "-") != 0 || freopen("/dev/tty", "r", stdin))
        return true;
    return fail(failure,
                "the plan took standard input, and there is no terminal to read keys from; "
                "give --from a file, or print the level with raydelve map");
}
