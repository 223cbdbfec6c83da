#include "game/level_request.h"

#include "game/things.h"

LevelId requested_level(const LevelRequest *request, uint64_t seed, int32_t depth) {
    LevelId id = level_id(seed, depth, request->side);
    if (request->has_theme && request->theme != id.theme) {
        id.theme = request->theme;
        id.condition = KIND_NONE;
    }
    return id;
}

/* A bigger map keeps the theme's character only if it has more loops. */
static int32_t loops_for(const RdOptions *theme, Size size) {
    const int64_t scaled = (int64_t)theme->loops * size_area(size) / size_area(theme->size);
    return max32(theme->loops, (int32_t)scaled);
}

/* A theme's round rooms give way to a room size that is too small for them. */
static uint32_t shapes_for(const RdOptions *theme, Size room_max) {
    const bool too_small = room_max.width > 0 && (room_max.width < RD_MIN_ROUND_WIDTH ||
                                                  room_max.height < RD_MIN_ROUND_HEIGHT);
    return too_small ? 1U << RD_SHAPE_RECT : theme->shapes;
}

static RdLayout layout_for(const LevelRequest *request, const RdOptions *theme) {
    if (request->has_layout)
        return request->options.layout;
    if (request->options.plan)
        return RD_LAYOUT_PLAN;
    return request->options.connector == RD_CONNECT_TREE ? RD_LAYOUT_BSP : theme->layout;
}

RdOptions requested_options(const LevelRequest *request, uint64_t seed, LevelId id) {
    const RdOptions theme = level_options(seed, id);
    const RdOptions *asked = &request->options;
    RdOptions options = theme;
    options.plan = asked->plan;
    options.layout = layout_for(request, &theme);
    if (asked->size.width)
        options.size = asked->size;
    else if (asked->plan)
        options.size = rd_plan_size(asked->plan);
    if (asked->rooms)
        options.rooms = asked->rooms;
    if (asked->room_max.width) {
        options.room_min = asked->room_min;
        options.room_max = asked->room_max;
    }
    options.shapes = asked->shapes ? asked->shapes : shapes_for(&theme, asked->room_max);
    options.loops = request->has_loops ? asked->loops : loops_for(&theme, options.size);
    if (request->has_connector)
        options.connector = asked->connector;
    else if (theme.connector == RD_CONNECT_TREE && options.layout != RD_LAYOUT_BSP)
        options.connector = RD_CONNECT_NEAREST;
    return options;
}
