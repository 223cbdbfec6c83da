/* How large rooms are: the usual range for each shape, and the closets, galleries and halls that
 * stand out from it. Sizes are written for tall cells. */
#include "layout.h"

enum { USUAL_HALLS = 60, USUAL_GALLERIES = 45, USUAL_CLOSETS = 22 };
enum { GREAT_HALLS = 30 }; /* percent of halls */
enum { HEX_POINTS = 2 };   /* how much longer a hexagon is than a circle */
enum { TALLEST = 18 };     /* the whole height of the usual map */

static const ShapeSizes USUAL_SIZES[RD_SHAPE_IRREGULAR] = {
    [RD_SHAPE_RECT] = {{3, 2}, {5, 3}, {14, 7}, {15, 8}},
    [RD_SHAPE_CIRCLE] = {{6, 3}, {15, 7}, {19, 9}, {23, 11}},
    [RD_SHAPE_HEX] = {{7, 4}, {13, 6}, {18, 8}, {22, 10}},
    [RD_SHAPE_RING] = {{11, 5}, {15, 7}, {19, 9}, {23, 11}},
    [RD_SHAPE_CROSS] = {{6, 4}, {11, 6}, {17, 9}, {21, 11}},
    [RD_SHAPE_APSE] = {{6, 3}, {11, 5}, {18, 7}, {22, 9}},
    [RD_SHAPE_CAVE] = {{5, 3}, {10, 5}, {20, 9}, {24, 11}},
};

static bool is_round(RdShape shape) {
    return shape == RD_SHAPE_CIRCLE || shape == RD_SHAPE_HEX || shape == RD_SHAPE_RING;
}

static Size squared(RdShape shape, Size size) {
    const int32_t side = is_round(shape) ? size.height : (size.width + 2 * size.height + 1) / 3;
    return (Size){side, side};
}

/* A hexagon needs space for its points, whichever way it stands. */
static Size squared_limit(RdShape shape, Size most) {
    const int32_t side = squared(shape, most).width + (shape == RD_SHAPE_HEX ? HEX_POINTS : 0);
    return (Size){side, side};
}

ShapeSizes rd_usual_sizes(RdShape shape, RdCells cells) {
    const ShapeSizes tall = USUAL_SIZES[shape];
    if (cells == RD_CELLS_TALL)
        return tall;
    const bool stretchy = shape == RD_SHAPE_RECT || shape == RD_SHAPE_CAVE;
    const int32_t tightest = max32(tall.tightest.height, stretchy ? 1 : RD_MIN_ROUND_WIDTH);
    return (ShapeSizes){{tightest, tightest},
                        squared(shape, tall.least),
                        squared_limit(shape, tall.most),
                        squared_limit(shape, tall.grandest)};
}

static Size random_between(Size least, Size most, Rng *rng) {
    const int32_t height = rng_between(rng, least.height, most.height);
    return (Size){rng_between(rng, least.width, most.width), height};
}

/* A hexagon comes out lying down, with its points to the left and right. */
static Size lying_round_size(const RoomKind *kind, Size least, Size most, Rng *rng) {
    const bool hex = kind->shape == RD_SHAPE_HEX;
    const int32_t stretch = stretch_of(kind->cells);
    const int32_t points = hex && kind->cells == RD_CELLS_SQUARE ? HEX_POINTS : 0;
    const int32_t tallest = clamp32(most.width / stretch - points, least.height, most.height);
    int32_t height =
        rng_between(rng, clamp32(least.width / stretch - hex, least.height, tallest), tallest);
    /* The two are easiest to tell apart if circles are odd and hexagons even. */
    if ((height % 2 == 0) != hex && height > least.height)
        height += height < tallest ? 1 : -1;
    const int32_t width = stretch * height + (hex ? HEX_POINTS : stretch - 1);
    return (Size){clamp32(width, least.width, most.width), height};
}

static Size random_round_size(const RoomKind *kind, Size least, Size most, Rng *rng) {
    const bool stands = kind->cells == RD_CELLS_SQUARE && rng_below(rng, 2);
    return size_swapped(
        lying_round_size(kind, size_swapped(least, stands), size_swapped(most, stands), rng),
        stands);
}

Size rd_random_size(const RoomKind *kind, Size least, Size most, Rng *rng) {
    if (is_round(kind->shape))
        return random_round_size(kind, least, most, rng);
    if (kind->cells == RD_CELLS_SQUARE)
        return random_between(least, most, rng);
    const int32_t height = rng_between(rng, least.height, most.height);
    const int32_t narrowest = clamp32(height + 2, least.width, most.width);
    return (Size){rng_between(rng, narrowest, most.width), height};
}

static int32_t share_or_usual(int32_t share, int32_t usual) {
    return share == 0 ? usual : max32(share, 0);
}

RdMix rd_mix_of(const RdOptions *options) {
    if (options->room_max.width > 0)
        return (RdMix){0, 0, 0};
    const RdMix mix = options->mix;
    /* A hall would stand in the way of a ring, and often of any loop among large rooms only. */
    const uint32_t small = 1U << RD_SHAPE_RECT | 1U << RD_SHAPE_CAVE;
    const bool all_large =
        options->layout != RD_LAYOUT_CAVE && options->shapes && !(options->shapes & small);
    return (RdMix){options->one_ring
                       ? 0
                       : share_or_usual(mix.halls, all_large ? USUAL_HALLS / 4 : USUAL_HALLS),
                   share_or_usual(mix.galleries, USUAL_GALLERIES),
                   min32(100, share_or_usual(mix.closets, USUAL_CLOSETS))};
}

/* Only rectangles and caves are recognisable at any size and in any proportion. */
static const RoomKind *random_stretchy_kind(const Recipe *recipe, Rng *rng) {
    const RoomKind *first = recipe->kinds, *last = &recipe->kinds[recipe->kind_count - 1];
    if (last->shape == RD_SHAPE_CAVE && (first->shape != RD_SHAPE_RECT || rng_below(rng, 2)))
        return last;
    return first->shape == RD_SHAPE_RECT ? first : NULL;
}

RoomKind rd_closet_kind(const Recipe *recipe, Rng *rng) {
    const RoomKind *stretchy = random_stretchy_kind(recipe, rng);
    RoomKind kind = stretchy ? *stretchy : *random_kind(recipe, rng);
    /* Any other shape is made as small as it can be and still be known. */
    const Size small =
        kind.cells == RD_CELLS_TALL ? (Size){9, kind.shape == RD_SHAPE_HEX ? 4 : 5} : (Size){5, 5};
    const Size nook = {kind.tightest.width + 2,
                       kind.tightest.height + (kind.cells == RD_CELLS_TALL ? 1 : 2)};
    kind.most = size_smaller(kind.least, stretchy ? nook : small);
    kind.least = size_smaller(kind.most, stretchy ? kind.tightest : kind.most);
    return kind;
}

static Size hall_size(const RoomKind *kind, Size space, Rng *rng) {
    const bool great = rng_percent(rng, GREAT_HALLS);
    const int32_t tallest = min32(space.height, TALLEST);
    Size least = {20, 9}, most = {28, 12};
    if (great && is_round(kind->shape)) {
        least = (Size){31, 15}, most = (Size){38, TALLEST};
    } else if (great && rng_below(rng, 2)) { /* from top to bottom */
        least = (Size){14, tallest}, most = (Size){26, tallest};
    } else if (great) { /* a third of the usual map */
        least = (Size){38, 13}, most = (Size){42, 14};
    } else if (is_round(kind->shape)) {
        least = (Size){22, 10}, most = (Size){27, 13};
    }
    if (kind->cells == RD_CELLS_SQUARE) {
        least = squared(kind->shape, least);
        most = squared_limit(kind->shape, most);
    }
    const int32_t widest = space.width * 5 / 9;
    most = size_smaller(
        most, (Size){widest, kind->cells == RD_CELLS_TALL ? tallest : min32(space.height, widest)});
    least = size_smaller(least, most);
    return is_round(kind->shape) ? random_round_size(kind, least, most, rng)
                                 : random_between(least, most, rng);
}

static Size gallery_size(const RoomKind *kind, Size space, Rng *rng) {
    const int32_t more = kind->shape == RD_SHAPE_CAVE ? 2 : 0; /* for its ragged sides */
    if (kind->cells == RD_CELLS_SQUARE) {
        const Size size = random_between((Size){13, 2 + more}, (Size){22, 3 + more}, rng);
        return size_smaller(size_swapped(size, rng_below(rng, 2)), space);
    }
    const Size size = rng_percent(rng, 30)
                          ? random_between((Size){4 + more, 11}, (Size){6 + more, TALLEST}, rng)
                          : random_between((Size){22, 2 + more}, (Size){42, 3 + more}, rng);
    return size_smaller(size, space);
}

static Landmark landmark_of(const Recipe *recipe, const RoomKind *kind, Size floor) {
    return (Landmark){
        floor, {floor.width + recipe->gap, floor.height + recipe->gap}, kind->shape, NULL, false};
}

int32_t rd_roll_landmarks(const Recipe *recipe, Rect area, Landmark rolled[MOST_ROLLED], Rng *rng) {
    const Size space = {area.width - recipe->gap, area.height - recipe->gap};
    int32_t count = 0;
    if (size_area(space) < DISTRICT / 2)
        return 0;
    for (int32_t share = recipe->mix.halls; count < MOST_ROLLED && rng_percent(rng, share);
         share -= 100) {
        const RoomKind *kind = random_kind(recipe, rng);
        const Size floor = hall_size(kind, space, rng);
        if (size_area(floor) > size_area(kind->least))
            rolled[count++] = landmark_of(recipe, kind, floor);
    }
    for (int32_t share = recipe->mix.galleries; count < MOST_ROLLED && rng_percent(rng, share);
         share -= 100) {
        const RoomKind *kind = random_stretchy_kind(recipe, rng);
        if (kind)
            rolled[count++] = landmark_of(recipe, kind, gallery_size(kind, space, rng));
    }
    return count;
}
