/* The mask of a cave: noise, smoothed by a cellular automaton round a skeleton of four arms. The
 * arms make sure that it reaches every side of its box, and has a place for a mouth there. */
#include "layout.h"

enum { SMOOTHINGS = 2, MAJORITY = 5 };
enum { OPEN_AT_HUB = 78, OPEN_AT_EDGE = 34 }; /* percent of the noise */
static const Size BRUSH = {3, 2};

/* Grids of 1 for open and 0 for solid. Each is the box, with a solid border. */
typedef struct {
    Size size;
    uint8_t *skeleton, *open, *columns;
} Cave;

static void draw_arm(const Cave *cave, Size brush, Point from, Point to, Rng *rng) {
    for (;;) {
        fill_rect(cave->skeleton, cave->size, (Rect){from.x, from.y, brush.width, brush.height}, 1);
        const int32_t left = point_manhattan(from, to);
        if (left == 0)
            return;
        if (rng_below(rng, left) < abs32(to.x - from.x))
            from.x += sign32(to.x - from.x);
        else
            from.y += sign32(to.y - from.y);
    }
}

/* Returns the hub, where the arms meet. */
static Point draw_skeleton(const Cave *cave, Size box, Rng *rng) {
    const Size brush = size_smaller(BRUSH, box);
    const Point last = {1 + box.width - brush.width, 1 + box.height - brush.height};
    const Point hub = {(1 + last.x) / 2, (1 + last.y) / 2};
    draw_arm(cave, brush, hub, (Point){rng_between(rng, 1, last.x), 1}, rng);
    draw_arm(cave, brush, hub, (Point){rng_between(rng, 1, last.x), last.y}, rng);
    draw_arm(cave, brush, hub, (Point){1, rng_between(rng, 1, last.y)}, rng);
    draw_arm(cave, brush, hub, (Point){last.x, rng_between(rng, 1, last.y)}, rng);
    return hub;
}

static void add_noise(const Cave *cave, Size box, Rng *rng) {
    const int32_t fall = OPEN_AT_HUB - OPEN_AT_EDGE;
    for (int32_t y = 1; y <= box.height; y++) {
        const int32_t down = 2 * y - 1 - box.height;
        const int32_t in_row = OPEN_AT_HUB - fall * down * down / (box.height * box.height);
        for (int32_t x = 1; x <= box.width; x++) {
            const int32_t along = 2 * x - 1 - box.width, cell = y * cave->size.width + x;
            const int32_t chance = in_row - fall * along * along / (box.width * box.width);
            cave->open[cell] = cave->skeleton[cell] | rng_percent(rng, chance);
        }
    }
}

/* A cell is open if most of the nine round it were. Columns of three are counted first. */
static void smooth(Cave cave) {
    const int32_t width = cave.size.width, end = size_area(cave.size) - width;
    for (int32_t cell = width; cell < end; cell++)
        cave.columns[cell] =
            (uint8_t)(cave.open[cell - width] + cave.open[cell] + cave.open[cell + width]);
    for (int32_t row = width; row < end; row += width)
        for (int32_t cell = row + 1; cell < row + width - 1; cell++)
            cave.open[cell] =
                cave.skeleton[cell] |
                (cave.columns[cell - 1] + cave.columns[cell] + cave.columns[cell + 1] >= MAJORITY);
}

RdMask rd_cave_mask(RdGenerator *generator, Size box) {
    const Size size = {box.width + 2, box.height + 2};
    const ptrdiff_t area = size_area(size);
    uint8_t *grids = RESERVE_ZEROED(generator, generator->mask_cells, 3 * size_area(size));
    const Cave cave = {size, grids, grids + area, grids + 2 * area};
    const Point hub = draw_skeleton(&cave, box, &generator->rng);
    add_noise(&cave, box, &generator->rng);
    for (int32_t i = 0; i < SMOOTHINGS; i++)
        smooth(cave);

    /* Pockets that the hub does not reach are left solid. The mask overwrites the skeleton. */
    RESERVE(generator, generator->flood_stack, size_area(size));
    rd_flood(cave.open, size, hub, RD_TILE_FLOOR, generator->flood_stack);
    uint8_t *cell = grids;
    for (int32_t y = 1; y <= box.height; y++)
        for (int32_t x = 1; x <= box.width; x++)
            *cell++ = cave.open[y * size.width + x] == RD_TILE_FLOOR ? RD_TILE_FLOOR : RD_TILE_ROCK;
    return (RdMask){box, grids, .anchor = {hub.x - 1, hub.y - 1}};
}
