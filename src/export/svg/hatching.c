/* Rock is hatched as by pen: in small patches of parallel strokes, each at its own angle. A patch
 * is the Voronoi cell of one point of a jittered lattice. */
#include "map.h"

#include "outline.h"

enum { PITCH = 23, JITTER = 13, STROKE_GAP = 7, REACH = 29, SHAPED_REACH = 35 };

static Point site_of(Point node) {
    const uint32_t noise = noise_at(node);
    return (Point){node.x * PITCH + (int32_t)(noise % JITTER),
                   node.y * PITCH + (int32_t)(noise / JITTER % JITTER)};
}

/* A wall that is not square may stand some way outside its cells. */
static bool reaches(const RdLevel *level, Point cell, Point site) {
    const int32_t room = rd_room_at(level, cell);
    const bool square = room == RD_NONE || level->rooms[room].shape == RD_SHAPE_RECT ||
                        level->rooms[room].shape == RD_SHAPE_IRREGULAR;
    const int32_t reach = square ? REACH : SHAPED_REACH;
    const int32_t x = site.x - clamp32(site.x, cell.x * FINE, (cell.x + 1) * FINE);
    const int32_t y = site.y - clamp32(site.y, cell.y * FINE, (cell.y + 1) * FINE);
    return x * x + y * y <= reach * reach;
}

/* Whether it has both floor and rock close by. */
static bool is_by_wall(const RdLevel *level, Point site) {
    bool floor = false, rock = false;
    for (int32_t i = 0; i < 9; i++) {
        const Point cell = {(site.x + FINE) / FINE - 2 + i % 3, (site.y + FINE) / FINE - 2 + i / 3};
        if (is_open(level, cell))
            floor = floor || reaches(level, cell, site);
        else
            rock = rock || (abs32(cell.x * FINE + FINE / 2 - site.x) < FINE * 3 / 4 &&
                            abs32(cell.y * FINE + FINE / 2 - site.y) < FINE * 3 / 4);
    }
    return floor && rock;
}

typedef struct {
    double x, y;
} Vector;

/* The part that is nearer to the node's site than to any other, of a line that passes it. */
static void write_stroke(FILE *out, Point node, Vector along, double offset) {
    const Point site = site_of(node);
    const Vector start = {-along.y * offset, along.x * offset};
    double from = -PITCH, to = PITCH;
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const Point other = site_of(point_step(node, (Direction)way));
        const Vector gap = {other.x - site.x, other.y - site.y};
        const double spare = gap.x * (gap.x / 2 - start.x) + gap.y * (gap.y / 2 - start.y);
        const double speed = gap.x * along.x + gap.y * along.y;
        if (speed * to > spare)
            to = speed > 0 ? spare / speed : from;
        if (speed * from > spare)
            from = speed < 0 ? spare / speed : to;
    }
    if (to - from > (double)STROKE_GAP)
        fprintf(out, "M%d %dl%d %d", site.x + (int32_t)(start.x + along.x * from),
                site.y + (int32_t)(start.y + along.y * from), (int32_t)(along.x * (to - from)),
                (int32_t)(along.y * (to - from)));
}

static void write_patch(FILE *out, Point node) {
    static const Vector angles[] = {{.98, .2},  {.83, .56},  {.56, .83},  {.2, .98},
                                    {-.2, .98}, {-.56, .83}, {-.83, .56}, {-.98, .2}};
    /* Neighbours in a row or a column never run the same way. */
    const uint32_t angle =
        (uint32_t)(node.x + node.y) * 4 + noise_at(site_of(node)) % 3 + (uint32_t)node.y % 2;
    for (int32_t stroke = 0; stroke < 4; stroke++)
        write_stroke(out, node, angles[angle % 8], (stroke - 1.5) * (double)STROKE_GAP);
}

void svg_write_hatching(const SvgMap *map) {
    const Size size = map->level->size;
    fputs("<g id=\"hatching\" fill=\"none\" stroke=\"" INK
          "\" stroke-width=\"1.9\" stroke-linecap=\"round\">\n",
          map->out);
    for (Point node = {0, 0}; node.y * PITCH < size.height * FINE; node.y++) {
        fputs("<path d=\"M0 0", map->out);
        for (node.x = 0; node.x * PITCH < size.width * FINE; node.x++)
            if (is_by_wall(map->level, site_of(node)))
                write_patch(map->out, node);
        fputs("\"/>\n", map->out);
    }
    fputs("</g>\n", map->out);
}
