#include "layout.h"

enum {
    CROWDED_SHARE = 110,
    TALL_MAP = 30,   /* from this height, rooms may be grander */
    VARIED_FROM = 5, /* a usual count this high varies by seed, but never falls below it */
    ALWAYS_TRIED = 8,
    MOST_QUARTERS = 10,
    SQUEEZES = 12, /* over all the attempts */
};

/* The most rooms of one cell, and of two, that can be joined. On a large map each attempt is slow,
 * so counts that would need luck are refused too. */
enum { MOST_SPECKS = 500, MOST_SPECKS_IF_LARGE = 300, LARGE_AREA = 1000 * 1000, MOST_PAIRS = 5000 };

static const Size USUAL_FUSED_MOST[RD_CELLS_COUNT] = {{22, 9}, {14, 14}};

/* What percentage of the map each layout can fill with footprints of middling size. */
static const int32_t COVER[RD_LAYOUT_PLAN] = {
    [RD_LAYOUT_SCATTER] = 54, [RD_LAYOUT_MERGE] = 46, [RD_LAYOUT_BSP] = 68, [RD_LAYOUT_CAVE] = 60};

static bool sizes_given(const RdOptions *options) {
    return options->room_max.width > 0;
}

/* A third of the way from one size down to another, rounded up. */
static Size nearer(Size from, Size to) {
    return (Size){from.width - (from.width - to.width + 2) / 3,
                  from.height - (from.height - to.height + 2) / 3};
}

/* When few rooms are asked for, they may be larger: by quarters, up to MOST_QUARTERS. A leaf of bsp
 * bounds its room anyway. */
static Size grown_to_fill(Size most, const RdOptions *options) {
    const int32_t share = options->rooms ? size_area(options->size) / options->rooms : 0;
    int32_t quarters =
        options->layout == RD_LAYOUT_BSP && share > CELLS_PER_ROOM ? MOST_QUARTERS : 4;
    while (quarters < MOST_QUARTERS &&
           CELLS_PER_ROOM * (quarters + 1) * (quarters + 1) < share * 16)
        quarters++;
    return (Size){most.width * quarters / 4, most.height * quarters / 4};
}

static RoomKind kind_of(const RdOptions *options, RdShape shape, Size space) {
    const ShapeSizes usual = rd_usual_sizes(shape, options->cells);
    RoomKind kind = {shape, options->cells, usual.least, usual.most, usual.tightest};
    if (sizes_given(options)) {
        kind.tightest = options->room_min;
        kind.most = options->room_max;
        kind.least =
            shape == RD_SHAPE_RECT ? kind.tightest : size_larger(kind.tightest, kind.least);
        if (shape != RD_SHAPE_RECT)
            kind.tightest = size_larger(kind.tightest, usual.tightest);
    } else {
        if (options->size.height >= TALL_MAP)
            kind.most = usual.grandest;
        kind.most = grown_to_fill(kind.most, options);
    }
    kind.most = size_smaller(kind.most, space);
    kind.least = size_smaller(kind.least, kind.most);
    kind.tightest = size_smaller(kind.tightest, kind.least);
    /* Merge starts small, to leave its rooms space to grow. */
    if (options->layout == RD_LAYOUT_MERGE)
        kind.most = nearer(kind.most, kind.least);
    return kind;
}

static int32_t rooms_that_fit(const Recipe *recipe, RdLayout layout) {
    const Rect space = whole_area(recipe);
    int64_t footprints = 0; /* four times over, as the means of the sides are left doubled */
    const RoomKind *kind = recipe->kinds;
    do
        footprints += (kind->least.width + kind->most.width + 2 * recipe->gap) *
                      (kind->least.height + kind->most.height + 2 * recipe->gap);
    while (++kind < recipe->kinds + recipe->kind_count);
    return (int32_t)((int64_t)space.width * space.height * recipe->kind_count * 4 * COVER[layout] /
                     (100 * footprints));
}

static int32_t usual_room_count(const Recipe *recipe, const RdOptions *options, Rng *rng) {
    enum { VARIETIES = 8 };
    static const int32_t variety[VARIETIES] = {-1, 0, 0, 1, 1, 2, 2, 3};
    const int32_t by_area = max32(size_area(recipe->map) / CELLS_PER_ROOM, 2);
    /* On a small map it costs little to try for a few rooms more than will surely fit. */
    const int32_t fewest = sizes_given(options) ? 1 : ALWAYS_TRIED;
    const int32_t count = min32(by_area, max32(rooms_that_fit(recipe, options->layout), fewest));
    if (count < VARIED_FROM)
        return count;
    const int32_t for_closets = count * recipe->mix.closets / 200; /* each takes half the space */
    return max32(VARIED_FROM, count + for_closets + variety[rng_below(rng, VARIETIES)]);
}

Recipe rd_recipe_from(const RdOptions *options, Rng *rng) {
    const Rect interior = map_interior(options->size);
    const Size space = {interior.width, interior.height};
    Recipe recipe = {
        .map = options->size, .cells = options->cells, .rooms = options->rooms, .gap = ROOMY_GAP};
    recipe.mix = rd_mix_of(options);
    const bool caves = options->layout == RD_LAYOUT_CAVE;
    const uint32_t shapes = caves ? 1U << RD_SHAPE_CAVE : options->shapes;
    if (caves) /* which leave much of their boxes solid */
        recipe.gap = TIGHT_GAP;
    for (RdShape shape = RD_SHAPE_RECT; shape < RD_SHAPE_IRREGULAR; shape++)
        if (shapes >> shape & 1)
            recipe.kinds[recipe.kind_count++] = kind_of(options, shape, space);
    if (recipe.kind_count == 0)
        recipe.kinds[recipe.kind_count++] = kind_of(options, RD_SHAPE_RECT, space);
    recipe.fused_most = sizes_given(options) ? options->room_max : USUAL_FUSED_MOST[options->cells];

    if (recipe.rooms == 0)
        recipe.rooms = max32(usual_room_count(&recipe, options, rng), rd_prefab_count(options) + 2);
    else if (options->layout != RD_LAYOUT_BSP) /* which fits each room to its leaf */
        while (rooms_that_fit(&recipe, options->layout) < recipe.rooms &&
               rd_recipe_squeeze(&recipe))
            continue;
    recipe.fewest = options->rooms || recipe.rooms < VARIED_FROM
                        ? recipe.rooms
                        : max32(VARIED_FROM, recipe.rooms / 2);
    /* Rooms that are asked for in such numbers are small already, and have no space to spare. */
    if (options->rooms > size_area(options->size) / CROWDED_SHARE)
        recipe.mix = (RdMix){0, 0, 0};
    return recipe;
}

bool rd_recipe_is_hopeless(const Recipe *recipe) {
    const int64_t cells = (int64_t)recipe->fused_most.width * recipe->fused_most.height;
    const int32_t specks = size_area(recipe->map) > LARGE_AREA ? MOST_SPECKS_IF_LARGE : MOST_SPECKS;
    return cells <= 2 && recipe->rooms > (cells == 1 ? specks : MOST_PAIRS);
}

/* Moves a size nearer to its limit, faster if it is far off, and says whether it moved. */
static bool shrink(Size *size, Size limit) {
    const Size before = *size;
    *size = nearer(before, limit);
    if (size->width > 2 * limit.width || size->height > 2 * limit.height)
        *size = nearer(*size, limit);
    return size->width != before.width || size->height != before.height;
}

/* Gives up the largest rooms first, then the comfortable least, and last the lanes between. */
bool rd_recipe_squeeze(Recipe *recipe) {
    RoomKind *const end = recipe->kinds + recipe->kind_count;
    bool moved = false;
    for (RoomKind *kind = recipe->kinds; kind < end; kind++)
        moved |= shrink(&kind->most, kind->least);
    if (moved)
        return true;
    for (RoomKind *kind = recipe->kinds; kind < end; kind++) {
        moved |= shrink(&kind->least, kind->tightest);
        kind->most = kind->least;
    }
    if (moved || recipe->gap == TIGHT_GAP)
        return moved;
    recipe->gap = TIGHT_GAP;
    for (int32_t i = 0; i < recipe->landmark_count; i++) {
        recipe->landmarks[i].space.width -= ROOMY_GAP - TIGHT_GAP;
        recipe->landmarks[i].space.height -= ROOMY_GAP - TIGHT_GAP;
    }
    return true;
}

Recipe rd_recipe_for_attempt(Recipe recipe, bool exact, int32_t attempt, int32_t attempts) {
    int32_t squeezes = min32(attempt, attempt * SQUEEZES / attempts);
    if (attempt == attempts - 1) {
        squeezes = exact ? INT32_MAX : 0;
        recipe.fewest = exact ? recipe.rooms : 1;
    }
    while (squeezes-- > 0 && rd_recipe_squeeze(&recipe))
        continue;
    return recipe;
}
