/* The pipeline: lay out floor, find the rooms on the grid, join them, and redraw if that fails. */
#include "dig.h"
#include "dungeon/layout/layout.h"
#include "graph.h"
#include "stages.h"

/* Attempts are bounded by the cells that they cover, so that a failure is quick at any size. */
enum { CELLS_TO_TRY = 4 << 20, FEWEST_ATTEMPTS = 3, MOST_ATTEMPTS = 64 };
enum { RING_TRIES = 3 };

static int32_t (*const LAYOUTS[RD_LAYOUT_PLAN])(RdGenerator *, const Recipe *) = {
    [RD_LAYOUT_SCATTER] = rd_layout_scatter,
    [RD_LAYOUT_MERGE] = rd_layout_merge,
    [RD_LAYOUT_BSP] = rd_layout_bsp,
    [RD_LAYOUT_CAVE] = rd_layout_scatter, /* with a recipe of nothing but caves */
};

int32_t rd_attempts_for(Size size) {
    return clamp32(CELLS_TO_TRY / size_area(size), FEWEST_ATTEMPTS, MOST_ATTEMPTS);
}

void rd_begin_attempt(RdGenerator *generator, Size size, RdAttempt why) {
    RdLevel *level = &generator->level;
    level->size = size;
    level->layout = generator->options.layout;
    level->connector = generator->options.connector;
    generator->connector = generator->options.one_ring ? RD_CONNECT_NEAREST : level->connector;
    level->cells = generator->options.cells;
    generator->candidate_count = generator->reach = 0;
    generator->exit_room = generator->antechamber = RD_NONE;
    level->room_count = level->corridor_count = level->path_count = level->marker_count = 0;
    generator->placement_count = generator->split_count = generator->drawn_count = 0;
    level->second_exit = (Point){0, 0};
    level->cells_changed = 0;
    RESERVE(generator, level->tiles, size_area(size));
    memset(level->tiles, RD_TILE_ROCK, (size_t)size_area(size));
    OBSERVE(generator, attempt, size, why);
}

/* Every stage after the layout. Returns false, and says why, if the level must be drawn again.
 * Less is asked of a ring, and of the way to the exit, as the attempts go by. */
static bool finish_level(RdGenerator *generator, int32_t attempt, int32_t attempts,
                         RdAttempt *why) {
    const bool ring = generator->options.one_ring, is_late = attempt >= attempts / 4;
    const int32_t off_ring = is_late ? INT32_MAX : attempt / RING_TRIES;
    rd_label_rooms(generator);
    rd_build_walls(generator);
    rd_hang_inner_doors(&generator->level);
    rd_forget_corridors(generator);
    if (!rd_join_antechamber(generator, is_late)) {
        *why = RD_ATTEMPT_NO_EXIT_ROOM;
        return false;
    }
    if (ring && !rd_begin_ring(generator, off_ring)) {
        *why = RD_ATTEMPT_NO_RING;
        return false;
    }
    if (rd_connect_rooms(generator) != RD_NONE) {
        *why = RD_ATTEMPT_ROOMS_APART;
        return false;
    }
    rd_start_graph(generator);
    rd_add_loops(generator);
    rd_choose_ends(generator);
    rd_assign_roles(generator);
    if (ring && rd_rooms_off_ring(generator) > off_ring) {
        *why = RD_ATTEMPT_NO_RING;
        return false;
    }
    rd_list_markers(generator);
    return true;
}

static RdError build_from_layout(RdGenerator *generator) {
    const RdOptions *options = &generator->options;
    const Recipe first = rd_recipe_from(options, &generator->rng);
    if (rd_recipe_is_hopeless(&first))
        return (RdError){RD_ERROR_ROOMS_TOO_SMALL, .wanted = first.rooms};
    const int32_t attempts = rd_attempts_for(options->size);
    RdAttempt why = RD_ATTEMPT_FIRST;
    int32_t most_fitted = 0;
    for (int32_t i = 0; i < attempts; i++) {
        Recipe recipe = rd_recipe_for_attempt(first, options->rooms > 0, i, attempts);
        if (!rd_choose_landmarks(&recipe, options, i, attempts, &generator->rng))
            continue;
        rd_begin_attempt(generator, options->size, why);
        const int32_t fitted = LAYOUTS[options->layout](generator, &recipe);
        most_fitted = max32(most_fitted, fitted);
        if (fitted < recipe.fewest) {
            why = RD_ATTEMPT_TOO_FEW_ROOMS;
            continue;
        }
        const Rng before_joining = generator->rng;
        if (finish_level(generator, i, attempts, &why))
            return (RdError){.code = RD_OK};
        if (why == RD_ATTEMPT_ROOMS_APART && !rd_nearly_joined(&generator->level))
            break;
        generator->rng = before_joining; /* so that every connector is tried on the same rooms */
    }
    if (rd_required_prefabs(options) > 0 && (most_fitted == 0 || options->rooms == 0))
        return (RdError){RD_ERROR_PREFABS_CROWDED, .count = rd_required_prefabs(options)};
    if (most_fitted < first.fewest)
        return (RdError){RD_ERROR_TOO_FEW_FITTED, .count = most_fitted, .wanted = first.rooms};
    return (RdError){RD_ERROR_ROOMS_APART, .count = most_fitted};
}

static RdError build(RdGenerator *generator) {
    if (setjmp(generator->out_of_memory))
        return (RdError){.code = RD_ERROR_MEMORY};
    return generator->options.layout == RD_LAYOUT_PLAN ? rd_build_from_plan(generator)
                                                       : build_from_layout(generator);
}

const RdLevel *rd_generate(RdGenerator *generator, const RdOptions *options, uint64_t seed,
                           int32_t depth, const RdObserver *observer, RdError *error) {
    generator->options = *options;
    if (options->plan)
        generator->options.layout = RD_LAYOUT_PLAN;
    generator->observer = observer;
    generator->rng = rng_stream(seed, "dungeon", depth);
    RdError result = {.code = rd_check_options(&generator->options)};
    if (result.code == RD_OK)
        result = rd_check_prefabs(&generator->options);
    if (result.code == RD_OK)
        result = build(generator);
    if (error)
        *error = result;
    return result.code == RD_OK ? &generator->level : NULL;
}
