/* The pipeline: lay out rooms, find them again on the grid, link them, and redraw if that fails. */
#include "dungeon/plan.h"

#include "stages.h"

#include <stdlib.h>

/* Attempts are bounded by the cells that they cover, so that a failure is quick at any size. */
enum { CELLS_TO_TRY = 4 << 20, FEWEST_ATTEMPTS = 3, MOST_ATTEMPTS = 64, SQUEEZES = 12 };

static int32_t (*const LAYOUTS[LAYOUT_PLAN])(Generator *, const Recipe *) = {
    [LAYOUT_SCATTER] = layout_scatter,
    [LAYOUT_MERGE] = layout_merge,
    [LAYOUT_BSP] = layout_bsp,
};

static void begin_attempt(Generator *generator, Size size, Attempt why) {
    Level *level = &generator->level;
    level->size = size;
    level->layout = generator->options->layout;
    level->connector = generator->options->connector;
    level->corridors.count = level->paths.count = 0;
    generator->placed.count = generator->splits.count = 0;
    bitmap_reset(&generator->floor, size);
    OBSERVE(generator, attempt, size, why);
}

static void find_rooms(Generator *generator) {
    scan_walls(generator);
    label_regions(generator);
}

/* Every stage after the labelling. Returns NONE, or else a room that cannot be reached. */
static int32_t connect_rooms(Generator *generator) {
    measure_rooms(generator);
    paint_tiles(generator);
    OBSERVE(generator, rooms, &generator->level);
    report_runs(generator);
    const int32_t unreachable = link_rooms(generator);
    if (unreachable == NONE) {
        add_loops(generator);
        choose_ends(generator);
    }
    return unreachable;
}

static int32_t attempts_for(Size size) {
    return clamp32(CELLS_TO_TRY / size_area(size), FEWEST_ATTEMPTS, MOST_ATTEMPTS);
}

/* A plan's rooms are fixed, but corridors dug in another order may still reach them all. */
static bool build_from_plan(Generator *generator, Failure *failure) {
    const Plan *plan = generator->options->plan;
    const Level *level = &generator->level;
    int32_t unreachable = NONE;
    for (int32_t i = 0; i == 0 || (i < attempts_for(level->size) / 4 && nearly_joined(level));
         i++) {
        begin_attempt(generator, plan_size(plan), i ? ATTEMPT_ROOMS_APART : ATTEMPT_FIRST);
        layout_plan(generator, plan);
        find_rooms(generator);
        if (level->rooms.count > MAP_MAX_ROOMS)
            return fail(failure, "the plan has %d rooms; draw one with at most %d",
                        level->rooms.count, MAP_MAX_ROOMS);
        unreachable = connect_rooms(generator);
        if (unreachable == NONE)
            return true;
    }
    return plan_fail_at(plan, level->rooms.items[unreachable].centre, -level_loops(level) - 1,
                        failure);
}

/* Later attempts have smaller rooms. The last has the smallest allowed, if a number of rooms was
 * asked for; if not, it settles for however many fit. */
static Recipe recipe_for_attempt(Recipe recipe, bool exact, int32_t attempt, int32_t attempts) {
    int32_t squeezes = min32(attempt, attempt * SQUEEZES / attempts);
    if (attempt == attempts - 1) {
        squeezes = exact ? INT32_MAX : 0;
        recipe.fewest = exact ? recipe.rooms : 1;
    }
    while (squeezes-- > 0 && recipe_squeeze(&recipe))
        continue;
    return recipe;
}

static bool build_from_layout(Generator *generator, Failure *failure) {
    const DungeonOptions *options = generator->options;
    const Size size = options->size;
    const int32_t attempts = attempts_for(size);
    const Recipe first = recipe_from(options, &generator->rng);
    if (!recipe_check(&first, failure))
        return false;
    Attempt why = ATTEMPT_FIRST;
    int32_t most_fitted = 0;
    for (int32_t i = 0; i < attempts; i++) {
        const Recipe recipe = recipe_for_attempt(first, options->rooms > 0, i, attempts);
        begin_attempt(generator, size, why);
        const int32_t fitted = LAYOUTS[options->layout](generator, &recipe);
        most_fitted = max32(most_fitted, fitted);
        why = ATTEMPT_TOO_FEW_ROOMS;
        if (fitted < recipe.fewest)
            continue;
        find_rooms(generator);
        if (connect_rooms(generator) == NONE)
            return true;
        if (!nearly_joined(&generator->level))
            break;
        why = ATTEMPT_ROOMS_APART;
    }
    if (most_fitted < first.fewest)
        return fail(failure,
                    "only %d of the %d rooms fitted in %dx%d; ask for fewer --rooms, a smaller "
                    "--room-size or a larger --size",
                    most_fitted, first.rooms, size.width, size.height);
    return fail(failure,
                "%d rooms fitted in %dx%d, but some are too small or too close for doors; ask for "
                "fewer --rooms, a larger --room-size or a larger --size%s",
                most_fitted, size.width, size.height,
                options->connector == CONNECT_NEAREST ? "" : ", or use --connect nearest");
}

const Level *generate(Generator *generator, const DungeonOptions *options, uint64_t seed,
                      int32_t depth, const Observer *observer, Failure *failure) {
    if (!options_check(options, failure))
        return NULL;
    generator->options = options;
    generator->observer = observer;
    generator->rng = rng_stream(seed, "dungeon", depth);
    const bool built = options->layout == LAYOUT_PLAN ? build_from_plan(generator, failure)
                                                      : build_from_layout(generator, failure);
    return built ? &generator->level : NULL;
}

Generator *generator_new(void) {
    return memory_new(1, sizeof(Generator));
}

void generator_free(Generator *generator) {
    if (!generator)
        return;
    const Level *level = &generator->level;
    void *const lists[] = {
        level->rooms.items,      level->spans.items,           level->corridors.items,
        level->paths.items,      generator->placed.items,      generator->splits.items,
        generator->nodes.items,  generator->tiles.items,       generator->corners.items,
        generator->ledges.items, generator->span_rooms.items,  generator->candidates.items,
        generator->queue.items,  generator->spare_queue.items, generator->sets.items,
        generator->doors.items,  generator->trail.items,       generator->numbers.items,
    };
    for (int32_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    bitmap_free(&generator->floor);
    bitmap_free(&generator->claimed);
    bitmap_free(&generator->columns);
    for (int32_t facing = 0; facing < STRAIGHT_DIRECTIONS; facing++)
        free(generator->walls[facing].items);
    free(generator);
}
