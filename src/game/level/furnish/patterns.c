#include "game/level/furnish/patterns.h"

enum { LONGEST_RUN = 4, CELLS_A_SCATTERING = 20, CELLS_A_PATCH = 45 };

typedef struct {
    Site *site;
    Kind kind;
    int32_t room;
    Rect box;
} Brush;

/* Places count from the top left of the room's box. */
static bool dab(const Brush *brush, int32_t x, int32_t y) {
    const Point at = {brush->box.x + x, brush->box.y + y};
    return site_lay(brush->site, brush->kind, at, brush->room);
}

static inline bool is_floor(const Brush *brush, int32_t x, int32_t y) {
    return is_floor_of(brush->site, (Point){brush->box.x + x, brush->box.y + y}, brush->room);
}

static bool has_floor_all_round(const Brush *brush, int32_t x, int32_t y) {
    return is_floor(brush, x - 1, y) && is_floor(brush, x + 1, y) && is_floor(brush, x, y - 1) &&
           is_floor(brush, x, y + 1);
}

static void dab_clear(const Brush *brush, int32_t x, int32_t y) {
    if (has_floor_all_round(brush, x, y))
        dab(brush, x, y);
}

static void dab_four_ways(const Brush *brush, int32_t x, int32_t y) {
    for (int32_t i = 0; i < 4; i++)
        dab_clear(brush, i % 2 ? brush->box.width - 1 - x : x,
                  i / 2 ? brush->box.height - 1 - y : y);
}

static int32_t roll(const Brush *brush, int32_t limit) {
    return rng_below(&brush->site->rng, max32(1, limit));
}

/* Where a series with this stride begins, to be centred within the margins. */
static int32_t first_of(int32_t length, int32_t margin, int32_t stride) {
    return margin + max32(0, length - 2 * margin - 1) % stride / 2;
}

static void lay_rows(const Brush *brush) {
    const int32_t span = brush->box.width - 2, runs = max32(1, (span + 2) / (LONGEST_RUN + 2));
    const int32_t run = min32(LONGEST_RUN, span - 2), stride = run + 2;
    const int32_t left = (brush->box.width - runs * stride + 2) / 2;
    for (int32_t y = 1; y < brush->box.height - 1; y += brush->box.height % 2 ? 2 : 3)
        for (int32_t i = 0; i < runs * run; i++)
            dab_clear(brush, left + i / run * stride + i % run, y);
}

static void lay_line_of_posts(const Brush *brush, int32_t y, int32_t stride) {
    for (int32_t x = first_of(brush->box.width, 1, stride); x < brush->box.width; x += stride)
        dab_clear(brush, x, y);
}

static void lay_grid(const Brush *brush) {
    const int32_t stride = brush->box.height % 2 ? 2 : 3;
    for (int32_t y = first_of(brush->box.height, 1, stride); y < brush->box.height; y += stride)
        lay_line_of_posts(brush, y, 2 + stride);
}

static void lay_aisle(const Brush *brush) {
    const int32_t y = max32(1, brush->box.height / 4);
    lay_line_of_posts(brush, y, 3);
    if (brush->box.height - 1 - y > y + 1)
        lay_line_of_posts(brush, brush->box.height - 1 - y, 3);
}

/* The first floor cell of a column, coming from the north or the south. */
static int32_t edge_of(const Brush *brush, int32_t x, bool south) {
    int32_t y = 0;
    while (y < brush->box.height && !is_floor(brush, x, south ? brush->box.height - 1 - y : y))
        y++;
    return south ? brush->box.height - 1 - y : y;
}

static void lay_walls(const Brush *brush) {
    const bool south = roll(brush, 2);
    for (int32_t x = first_of(brush->box.width, 1, 2); x < brush->box.width - 1; x += 2)
        dab(brush, x, edge_of(brush, x, south));
}

static void lay_centre(const Brush *brush) {
    const Point centre = brush->site->level->rooms[brush->room].centre;
    dab(brush, centre.x - brush->box.x, centre.y - brush->box.y);
}

static void lay_ring(const Brush *brush) {
    const int32_t width = brush->box.width, height = brush->box.height;
    const int32_t top = max32(1, height / 5), side = max32(1, width / 6);
    dab_four_ways(brush, side + (width - 2 * side) / 4, top);
    if (height >= 5 && width >= 9)
        dab_four_ways(brush, side, height >= 8 ? height / 2 - 1 : height / 2);
}

static void lay_corners(const Brush *brush) {
    const bool square = is_floor(brush, 0, 0);
    const int32_t x = square ? 1 + (brush->box.width >= 9) : brush->box.width / 4;
    dab_four_ways(brush, x, square ? 1 : max32(1, brush->box.height / 4));
}

/* Two steps along the wall from each door, which is just clear of the way in. */
static void lay_doors(const Brush *brush) {
    const Site *site = brush->site;
    EACH_EXIT(way, &site->graph, brush->room) {
        const Point door = site_door(site, way->corridor, brush->room);
        const int32_t x = door.x - brush->box.x, y = door.y - brush->box.y;
        const int32_t dx = is_floor(brush, x + 1, y) - is_floor(brush, x - 1, y);
        const int32_t dy = is_floor(brush, x, y + 1) - is_floor(brush, x, y - 1);
        if (!dab(brush, x + dx + 2 * dy, y + dy + 2 * dx))
            dab(brush, x + dx - 2 * dy, y + dy - 2 * dx);
    }
}

static void lay_stack(const Brush *brush) {
    const bool south = roll(brush, 2), east = roll(brush, 2);
    const int32_t base = clamp32(brush->box.width / 3, 2, LONGEST_RUN + 1);
    for (int32_t tier = 0; tier < brush->box.height / 2 && 2 * tier < base; tier++)
        for (int32_t i = 0; i < base - 2 * tier; i++) {
            const int32_t x = east ? brush->box.width - 1 - i : i;
            dab(brush, x, edge_of(brush, x, south) + (south ? -tier : tier));
        }
}

static void lay_scatter(const Brush *brush) {
    for (int32_t i = brush->site->level->rooms[brush->room].area / CELLS_A_SCATTERING; i >= 0; i--)
        site_place_obstacle(brush->site, brush->kind, brush->room);
}

static void lay_oval(const Brush *brush, Rect oval) {
    const int64_t width = oval.width, height = oval.height;
    for (int32_t y = 0; y < oval.height; y++)
        for (int32_t x = 0; x < oval.width; x++) {
            const int64_t across = (2 * x + 1 - width) * height,
                          down = (2 * y + 1 - height) * width;
            if (across * across + down * down <= width * width * height * height)
                dab(brush, oval.x + x, oval.y + y);
        }
}

static void lay_pool(const Brush *brush) {
    const int32_t x = max32(1, brush->box.width / 5), y = max32(1, brush->box.height / 5);
    lay_oval(brush, (Rect){x, y, brush->box.width - 2 * x, brush->box.height - 2 * y});
}

static void lay_patches(const Brush *brush) {
    for (int32_t i = brush->site->level->rooms[brush->room].area / CELLS_A_PATCH; i >= 0; i--) {
        const int32_t width = 4 + roll(brush, 3), height = 2 + roll(brush, 2);
        const int32_t x = roll(brush, brush->box.width - width + 1);
        lay_oval(brush, (Rect){x, roll(brush, brush->box.height - height + 1), width, height});
    }
}

/* It is laid from both walls, so that what cannot be walked on leaves a crossing between. */
static void lay_channel(const Brush *brush) {
    const int32_t width = brush->box.width, height = brush->box.height;
    const int32_t left = width / 3 + roll(brush, width / 4);
    const int32_t crossing = is_obstacle(brush->kind) ? roll(brush, height) : height;
    for (int32_t x = left; x < left + 2 + width / 12; x++) {
        for (int32_t y = 0; y < crossing; y++)
            dab(brush, x, y);
        for (int32_t y = height - 1; y > crossing; y--)
            dab(brush, x, y);
    }
}

static void lay_rim(const Brush *brush) {
    for (int32_t y = 0; y < brush->box.height; y++)
        for (int32_t x = 0; x < brush->box.width; x++)
            if (is_floor(brush, x, y) && !has_floor_all_round(brush, x, y))
                dab(brush, x, y);
}

static void lay_fill(const Brush *brush) {
    for (int32_t y = 0; y < brush->box.height; y++)
        for (int32_t x = 0; x < brush->box.width; x++)
            dab(brush, x, y);
}

void lay_pattern(Site *site, Layer layer, int32_t room) {
    static void (*const patterns[PATTERN_COUNT])(const Brush *) = {
        [PATTERN_ROWS] = lay_rows,       [PATTERN_GRID] = lay_grid,
        [PATTERN_AISLE] = lay_aisle,     [PATTERN_WALLS] = lay_walls,
        [PATTERN_CENTRE] = lay_centre,   [PATTERN_RING] = lay_ring,
        [PATTERN_CORNERS] = lay_corners, [PATTERN_DOORS] = lay_doors,
        [PATTERN_STACK] = lay_stack,     [PATTERN_SCATTER] = lay_scatter,
        [PATTERN_POOL] = lay_pool,       [PATTERN_PATCHES] = lay_patches,
        [PATTERN_CHANNEL] = lay_channel, [PATTERN_RIM] = lay_rim,
        [PATTERN_FILL] = lay_fill,
    };
    patterns[layer.pattern](&(Brush){site, layer.kind, room, site->level->rooms[room].box});
}
