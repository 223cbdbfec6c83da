#include "dungeon/prefab.h"
#include "layout.h"

/* A door this far inside the map's interior has a cell of rock in front of it. */
enum { WAY_OUT = 2 };
enum { NO_FIT = 4 * RD_MAX_SIDE };

/* ---- Making space ---- */

Landmark rd_prefab_landmark(const RdPrefab *prefab, Size map, int32_t gap) {
    const Size floor = rd_prefab_size(prefab);
    const Rect interior = map_interior(map);
    const bool *faces = prefab->door_faces;
    Size space = {floor.width + gap, floor.height + gap};
    if ((faces[EAST] || faces[WEST]) && floor.width + WAY_OUT <= interior.width)
        space.width += WAY_OUT;
    else if ((faces[NORTH] || faces[SOUTH]) && floor.height + WAY_OUT <= interior.height)
        space.height += WAY_OUT;
    return (Landmark){floor, space, RD_SHAPE_IRREGULAR, prefab};
}

/* A size as an upright cut sees it, so that one piece of code serves cuts both ways. */
static Size turned(Size size, bool upright) {
    return upright ? size : (Size){size.height, size.width};
}

/* The width that they take when they are stacked, in order, in columns of this height. */
static int32_t packed_width(Landmarks landmarks, int32_t height, bool upright) {
    int32_t width = 0;
    Size column = {0, 0};
    for (int32_t i = 0; i < landmarks.count; i++) {
        const Size space = turned(landmarks.items[i].space, upright);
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

bool rd_cut_round_landmarks(Landmarks landmarks, Rect area, int32_t rooms, Size leaf, Rng *rng,
                            Cut *cut) {
    const int32_t shares = landmarks.count + 1, start = rng_below(rng, shares);
    for (int32_t i = 0; i < 2 * shares; i++) {
        const bool upright = (i < shares) == (area.width >= 2 * area.height);
        const int32_t share = (start + i) % shares;
        if (rooms == landmarks.count && (share == 0 || share == rooms))
            continue;
        const Size whole = turned((Size){area.width, area.height}, upright);
        const int32_t least =
            width_needed(landmarks_before(landmarks, share), leaf, whole.height, upright);
        const int32_t most = whole.width - width_needed(landmarks_from(landmarks, share), leaf,
                                                        whole.height, upright);
        if (least > most)
            continue;
        int32_t wish = rng_between(rng, whole.width / 4, whole.width * 3 / 4);
        /* One that no room can get past goes to an end, so that the rest can still form loops. */
        if (landmarks.count == 1 &&
            turned(landmarks.items->space, upright).height + turned(leaf, upright).height >=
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

static RdMask prefab_mask(RdGenerator *generator, const RdPrefab *prefab, Point corner,
                          Point mirror) {
    const Size size = rd_prefab_size(prefab);
    RESERVE(generator, generator->mask_cells, size_area(size));
    uint8_t *cell = generator->mask_cells;
    for (int32_t y = 0; y < size.height; y++) {
        const uint8_t *row = prefab_tile(prefab, (Point){corner.x, corner.y + y * mirror.y});
        for (ptrdiff_t x = 0; x < size.width; x++) {
            const uint8_t tile = row[x * mirror.x];
            *cell++ =
                tile == RD_TILE_FLOOR || tile == PREFAB_INNER_DOOR ? RD_TILE_FLOOR : RD_TILE_ROCK;
        }
    }
    return (RdMask){
        size, generator->mask_cells,
        .anchor = {abs32(prefab->anchor.x - corner.x), abs32(prefab->anchor.y - corner.y)}};
}

static void place_prefab(RdGenerator *generator, const RdPrefab *prefab, Range xs, Range ys) {
    Rng *rng = &generator->rng;
    const bool flip_x = (prefab->flags & RD_PREFAB_MIRROR_X) && rng_below(rng, 2);
    const bool flip_y = (prefab->flags & RD_PREFAB_MIRROR_Y) && rng_below(rng, 2);
    const Size map = generator->level.size;
    const Rect box = prefab->box;
    const bool *faces = prefab->door_faces;
    xs = with_ways_out(xs, map.width - 1 - box.width, faces[flip_x ? EAST : WEST],
                       faces[flip_x ? WEST : EAST]);
    ys = with_ways_out(ys, map.height - 1 - box.height, faces[flip_y ? SOUTH : NORTH],
                       faces[flip_y ? NORTH : SOUTH]);
    const int32_t x = rng_between(rng, xs.low, xs.high);
    const int32_t y = rng_between(rng, ys.low, ys.high);

    /* The corner of the drawing's box that comes to lie at the top left. */
    const Point corner = {flip_x ? box.x + box.width - 1 : box.x,
                          flip_y ? box.y + box.height - 1 : box.y};
    const Point mirror = {flip_x ? -1 : 1, flip_y ? -1 : 1};
    const RdMask mask = prefab_mask(generator, prefab, corner, mirror);
    Placement *placement = rd_place_room(generator, &mask, (Point){x, y}, RD_SHAPE_IRREGULAR);
    placement->prefab = prefab;
    placement->origin = (Point){x - corner.x * mirror.x, y - corner.y * mirror.y};
    placement->mirror = mirror;
}

void rd_place_landmark(RdGenerator *generator, const Landmark *landmark, Rect area, int32_t gap) {
    const Range xs = {area.x, area.x + area.width - gap - landmark->floor.width};
    const Range ys = {area.y, area.y + area.height - gap - landmark->floor.height};
    if (landmark->prefab) {
        place_prefab(generator, landmark->prefab, xs, ys);
        return;
    }
    const int32_t x = rng_between(&generator->rng, xs.low, xs.high);
    const int32_t y = rng_between(&generator->rng, ys.low, ys.high);
    const RdMask mask = rd_shape_mask(generator, landmark->shape, landmark->floor);
    rd_place_room(generator, &mask, (Point){x, y}, landmark->shape);
}
