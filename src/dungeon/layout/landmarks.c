#include "dungeon/prefab.h"
#include "layout.h"

/* A door this far inside the map's interior has a cell of rock in front of it. */
enum { WAY_OUT = 2 };
enum { NO_FIT = 4 * RD_MAX_SIDE };

/* ---- Making space ---- */

/* Whether a place for a door faces this way on the level. */
static bool has_door_facing(const RdPrefab *prefab, Point facing, Point mirror, bool turned) {
    const Point drawn = point_swapped((Point){facing.x * mirror.x, facing.y * mirror.y}, turned);
    return prefab->door_faces[drawn.x > 0   ? EAST
                              : drawn.x < 0 ? WEST
                              : drawn.y > 0 ? SOUTH
                                            : NORTH];
}

static bool has_door_along(const RdPrefab *prefab, Point axis, bool turned) {
    return has_door_facing(prefab, axis, (Point){1, 1}, turned) ||
           has_door_facing(prefab, axis, (Point){-1, -1}, turned);
}

Landmark rd_prefab_landmark(const RdPrefab *prefab, bool turned, Size map, int32_t gap) {
    const Size floor = size_swapped(rd_prefab_size(prefab), turned);
    const Rect interior = map_interior(map);
    Size space = {floor.width + gap, floor.height + gap};
    if (has_door_along(prefab, RIGHT, turned) && floor.width + WAY_OUT <= interior.width)
        space.width += WAY_OUT;
    else if (has_door_along(prefab, DOWN, turned) && floor.height + WAY_OUT <= interior.height)
        space.height += WAY_OUT;
    return (Landmark){floor, space, RD_SHAPE_IRREGULAR, prefab, turned};
}

/* A size as an upright cut sees it, so that one piece of code serves cuts both ways. */
static Size as_cut(Size size, bool upright) {
    return size_swapped(size, !upright);
}

/* The width that they take when they are stacked, in order, in columns of this height. */
static int32_t packed_width(Landmarks landmarks, int32_t height, bool upright) {
    int32_t width = 0;
    Size column = {0, 0};
    for (int32_t i = 0; i < landmarks.count; i++) {
        const Size space = as_cut(landmarks.items[i].space, upright);
        if (space.height > height)
            return NO_FIT;
        if (column.height + space.height > height) {
            width += column.width;
            column = (Size){0, 0};
        }
        column = (Size){max32(column.width, space.width), column.height + space.height};
    }
    return width + column.width;
}

static bool all_fit(Landmarks landmarks, Rect area) {
    return packed_width(landmarks, area.height, true) <= area.width ||
           packed_width(landmarks, area.width, false) <= area.height;
}

int32_t rd_add_landmark(Landmark *list, int32_t count, Landmark landmark, Rect area, Rng *rng) {
    const int32_t place = rng_below(rng, count + 1);
    list[count] = place < count ? list[place] : landmark;
    list[place] = landmark;
    if (all_fit((Landmarks){list, count + 1}, area))
        return count + 1;
    list[place] = list[count];
    return count;
}

static int32_t width_needed(Landmarks landmarks, Size leaf, int32_t height, bool upright) {
    const Landmark plain_room = {.space = leaf};
    return packed_width(landmarks.count ? landmarks : (Landmarks){&plain_room, 1}, height, upright);
}

static int64_t space_left(Landmarks landmarks, Rect area) {
    int32_t left = area.width * area.height;
    for (int32_t i = 0; i < landmarks.count; i++)
        left -= size_area(landmarks.items[i].space);
    return left;
}

/* The other rooms are shared out by the space that the landmarks leave. */
static int32_t rooms_in_first_part(Landmarks landmarks, Rect area, int32_t rooms, Cut cut) {
    const int64_t all = space_left(landmarks, area) + 1;
    const int64_t first =
        space_left(landmarks_before(landmarks, cut.landmarks), first_part(area, cut));
    const int32_t fair = (int32_t)(((rooms - landmarks.count) * first + all / 2) / all);
    return clamp32(cut.landmarks + fair, 1, rooms - max32(1, landmarks.count - cut.landmarks));
}

bool rd_cut_round_landmarks(Landmarks landmarks, Rect area, int32_t rooms, Size leaf, RdCells cells,
                            Rng *rng, Cut *cut) {
    const int32_t shares = landmarks.count + 1, start = rng_below(rng, shares);
    for (int32_t i = 0; i < 2 * shares; i++) {
        const bool upright = (i < shares) == (area.width >= stretch_of(cells) * area.height);
        const int32_t share = (start + i) % shares;
        if (rooms == landmarks.count && (share == 0 || share == rooms))
            continue;
        const Size whole = as_cut((Size){area.width, area.height}, upright);
        const int32_t least =
            width_needed(landmarks_before(landmarks, share), leaf, whole.height, upright);
        const int32_t most = whole.width - width_needed(landmarks_from(landmarks, share), leaf,
                                                        whole.height, upright);
        if (least > most)
            continue;
        int32_t wish = rng_between(rng, whole.width / 4, whole.width * 3 / 4);
        /* One that no room can get past goes to an end, so that the rest can still form loops. */
        if (landmarks.count == 1 &&
            as_cut(landmarks.items->space, upright).height + as_cut(leaf, upright).height >=
                whole.height)
            wish = share == 0 ? most : least;
        *cut = (Cut){upright, clamp32(wish, least, most), .landmarks = share};
        cut->rooms = rooms_in_first_part(landmarks, area, rooms, *cut);
        return true;
    }
    return false;
}

/* ---- Placing ---- */

/* The places along one axis at which a floor may start. */
typedef struct {
    int32_t low, high;
} Range;

/* Keeps marked doors from facing the very edge of the map, as far as the range allows. */
static Range with_ways_out(Range range, int32_t last, bool door_before, bool door_after) {
    if (door_before)
        range.low = clamp32(1 + WAY_OUT, range.low, range.high);
    if (door_after)
        range.high = clamp32(last - WAY_OUT, range.low, range.high);
    return range;
}

/* `corner` is the cell of the drawing that comes to lie at the top left. */
static RdMask prefab_mask(RdGenerator *generator, const Landmark *landmark, Point corner,
                          Point mirror) {
    const RdPrefab *prefab = landmark->prefab;
    const Size size = landmark->floor;
    const Point strides = point_swapped((Point){1, prefab_grid(prefab).width}, landmark->turned);
    const ptrdiff_t right = (ptrdiff_t)strides.x * mirror.x, down = (ptrdiff_t)strides.y * mirror.y;
    const uint8_t *first = prefab_tile(prefab, corner);
    RESERVE(generator, generator->mask_cells, size_area(size));
    uint8_t *cell = generator->mask_cells;
    for (int32_t y = 0; y < size.height; y++)
        for (int32_t x = 0; x < size.width; x++) {
            const uint8_t tile = first[y * down + x * right];
            *cell++ =
                tile == RD_TILE_FLOOR || tile == PREFAB_INNER_DOOR ? RD_TILE_FLOOR : RD_TILE_ROCK;
        }
    const Point anchor = {abs32(prefab->anchor.x - corner.x), abs32(prefab->anchor.y - corner.y)};
    return (RdMask){size, generator->mask_cells, point_swapped(anchor, landmark->turned)};
}

/* As RdRoom.mirror. In a clockwise turn, what was downwards comes to run leftwards. */
static Point random_mirror(const Landmark *landmark, Rng *rng) {
    const uint32_t flags = landmark->prefab->flags;
    const int32_t x = (flags & RD_PREFAB_MIRROR_X) && rng_below(rng, 2) ? -1 : 1;
    const int32_t y = (flags & RD_PREFAB_MIRROR_Y) && rng_below(rng, 2) ? -1 : 1;
    return landmark->turned ? (Point){-y, x} : (Point){x, y};
}

static void place_prefab(RdGenerator *generator, const Landmark *landmark, Range xs, Range ys) {
    const RdPrefab *prefab = landmark->prefab;
    const bool turned = landmark->turned;
    const Point mirror = random_mirror(landmark, &generator->rng);
    const Size map = generator->level.size;
    const Rect box = rect_swapped(prefab->box, turned);
    xs = with_ways_out(xs, map.width - 1 - box.width, has_door_facing(prefab, LEFT, mirror, turned),
                       has_door_facing(prefab, RIGHT, mirror, turned));
    ys = with_ways_out(ys, map.height - 1 - box.height, has_door_facing(prefab, UP, mirror, turned),
                       has_door_facing(prefab, DOWN, mirror, turned));
    const int32_t x = rng_between(&generator->rng, xs.low, xs.high);
    const int32_t y = rng_between(&generator->rng, ys.low, ys.high);

    const Point corner = {mirror.x < 0 ? box.x + box.width - 1 : box.x,
                          mirror.y < 0 ? box.y + box.height - 1 : box.y};
    const RdMask mask = prefab_mask(generator, landmark, point_swapped(corner, turned), mirror);
    Placement *placement = rd_place_room(generator, &mask, (Point){x, y}, RD_SHAPE_IRREGULAR);
    placement->prefab = prefab;
    placement->origin = (Point){x - corner.x * mirror.x, y - corner.y * mirror.y};
    placement->mirror = mirror;
    placement->turned = turned;
}

void rd_place_landmark(RdGenerator *generator, const Landmark *landmark, Rect area, int32_t gap) {
    const Range xs = {area.x, area.x + area.width - gap - landmark->floor.width};
    const Range ys = {area.y, area.y + area.height - gap - landmark->floor.height};
    if (landmark->prefab) {
        place_prefab(generator, landmark, xs, ys);
        return;
    }
    const int32_t x = rng_between(&generator->rng, xs.low, xs.high);
    const int32_t y = rng_between(&generator->rng, ys.low, ys.high);
    const RdMask mask = rd_shape_mask(generator, landmark->shape, landmark->floor);
    rd_place_room(generator, &mask, (Point){x, y}, landmark->shape);
}
