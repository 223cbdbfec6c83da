#include "game/level_request.h"

#include "game/things.h"

#include <string.h>

/* A condition that says how the rooms are joined would not be true of such a level. */
static bool overrules(const LevelRequest *request, Kind condition) {
    return (condition == KIND_ONE_RING || condition == KIND_NO_LOOPS) &&
           (request->has_layout || request->has_loops || request->options.plan);
}

LevelId requested_level(const LevelRequest *request, uint64_t seed, int32_t depth) {
    LevelId id = level_id(seed, depth, request->side);
    if (request->has_theme && request->theme != id.theme) {
        id.theme = request->theme;
        id.condition = KIND_NONE;
    }
    if (overrules(request, id.condition))
        id.condition = KIND_NONE;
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
    if (request->options.connector == RD_CONNECT_TREE || request->keeps_bsp)
        return RD_LAYOUT_BSP;
    const bool ignores_shapes = theme->layout == RD_LAYOUT_CAVE && request->options.shapes;
    return ignores_shapes ? RD_LAYOUT_SCATTER : theme->layout;
}

/* Whether the request says what the rooms are like, and so overrules the theme. */
static bool chooses_rooms(const LevelRequest *request) {
    const RdOptions *asked = &request->options;
    return request->has_layout || asked->plan || asked->rooms || asked->room_max.width;
}

/* Set pieces are drawn for the theme's own map. They go on another if it is as roomy. */
static bool suits_set_pieces(const RdOptions *theme, Size size) {
    return size.height >= theme->size.height && 2 * size.width >= theme->size.width &&
           size_area(size) >= size_area(theme->size);
}

/* The theme's options, less the set pieces and proportions that the request rules out. */
static RdOptions theme_within_request(const RdOptions *theme, const LevelRequest *request) {
    const RdOptions *asked = &request->options;
    RdOptions options = chooses_rooms(request)
                            ? (RdOptions){.connector = theme->connector,
                                          .size = theme->size,
                                          .one_ring = theme->one_ring && !asked->plan}
                            : *theme;
    if (rd_prefab_count(asked) > 0 || asked->shapes ||
        (asked->size.width && !suits_set_pieces(theme, asked->size)))
        memcpy(options.prefabs, asked->prefabs, sizeof options.prefabs);
    if (asked->size.width || asked->shapes || asked->cells || rd_prefab_count(asked) > 0)
        options.rooms = 0;
    return options;
}

RdOptions requested_options(const LevelRequest *request, uint64_t seed, LevelId id) {
    const RdOptions theme = level_options(seed, id);
    const RdOptions *asked = &request->options;
    RdOptions options = theme_within_request(&theme, request);
    options.plan = asked->plan;
    options.cells = asked->cells;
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
    if (!request->has_loops && asked->plan && rd_plan_has_corridors(asked->plan))
        options.loops = 0;
    if (request->has_connector)
        options.connector = asked->connector;
    else if (theme.connector == RD_CONNECT_TREE && options.layout != RD_LAYOUT_BSP)
        options.connector = RD_CONNECT_NEAREST;
    return options;
}
