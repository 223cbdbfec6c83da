#include "diagram.h"

#include "base/lines.h"

#include <stdio.h>
#include <stdlib.h>

/* What a cell holds, beside the arms of the lines in it. */
enum { HOLDS_NODE = 16, HOLDS_LABEL = 32, HOLDS_CROSSING = 64 };

enum {
    COST_CELL = 4,
    COST_BESIDE = 5,
    COST_CORNER = 10,
    COST_CROSSING = 30,
    COST_SHARING = 300,
    COST_NODE = 1000,
};

enum { DETOUR = 4, MOST_MIDDLES = 24, CORNERS = 4 };

typedef struct {
    Size size;
    uint8_t *holds;
    Rect ends[2]; /* the nodes of the edge in hand */
} Board;

/* Its start, two corners and its end. Any of them may be the same cell. */
typedef struct {
    Point corners[CORNERS];
    int32_t cost;
} Shape;

Rect diagram_node(const RdLevel *level, int32_t room) {
    const Point centre = level->rooms[room].centre;
    return (Rect){centre.x - NODE_WIDTH / 2, centre.y, NODE_WIDTH, 1};
}

static uint8_t *held_at(const Board *board, Point at) {
    return &board->holds[grid_index(board->size, at)];
}

static bool has_upright_line(const Board *board, Point at) {
    return size_contains(board->size, at) && *held_at(board, at) & ARMS_VERTICAL;
}

/* Cells are narrow, so upright lines in neighbouring columns are hard to tell apart. */
static int32_t cell_cost(const Board *board, Point at, Direction way, bool is_corner) {
    if (rect_contains(board->ends[0], at) || rect_contains(board->ends[1], at))
        return 0;
    if (!size_contains(board->size, at) || *held_at(board, at) & HOLDS_NODE)
        return COST_NODE;
    const uint32_t there = *held_at(board, at), along = 1U << way | 1U << direction_opposite(way);
    const int32_t clash = !there ? 0 : is_corner || there & along ? COST_SHARING : COST_CROSSING;
    const bool is_beside =
        along == ARMS_VERTICAL && (has_upright_line(board, point_step(at, EAST)) ||
                                   has_upright_line(board, point_step(at, WEST)));
    return COST_CELL + clash + is_corner * COST_CORNER + is_beside * COST_BESIDE;
}

/* Replaces the best shape if this one costs less. */
static void try_shape(const Board *board, Shape shape, Shape *best) {
    Point at = shape.corners[0];
    for (int32_t leg = 1; leg < CORNERS; leg++)
        while (!point_equal(at, shape.corners[leg]) && shape.cost < best->cost) {
            const Direction way = direction_towards(at, shape.corners[leg]);
            at = point_step(at, way);
            shape.cost += cell_cost(board, at, way, point_equal(at, shape.corners[leg]));
        }
    if (shape.cost < best->cost)
        *best = shape;
}

/* The middle leg may lie anywhere between the nodes, or a little beyond, and is best half way. */
static Shape best_shape(const Board *board) {
    const Point a = {board->ends[0].x + 1, board->ends[0].y};
    const Point b = {board->ends[1].x + 1, board->ends[1].y};
    Shape best = {.cost = INT32_MAX};
    for (int32_t x = max32(0, min32(a.x, b.x) - DETOUR);
         a.y != b.y && x <= min32(board->size.width - 1, max32(a.x, b.x) + DETOUR);
         x += 1 + abs32(a.x - b.x) / MOST_MIDDLES)
        try_shape(board, (Shape){{a, {x, a.y}, {x, b.y}, b}, abs32(2 * x - a.x - b.x) / 4}, &best);
    for (int32_t y = max32(0, min32(a.y, b.y) - DETOUR);
         y <= min32(board->size.height - 1, max32(a.y, b.y) + DETOUR);
         y += y < min32(a.y, b.y) ? 1 : 1 + abs32(a.y - b.y) / MOST_MIDDLES)
        for (int32_t ports = 0; ports < NODE_WIDTH * NODE_WIDTH; ports++) {
            const int32_t from = a.x + ports / NODE_WIDTH - 1, to = b.x + ports % NODE_WIDTH - 1;
            const int32_t off_middle = abs32(2 * y - a.y - b.y) / 2 + (from != a.x) + (to != b.x);
            try_shape(board, (Shape){{{from, a.y}, {from, y}, {to, y}, {to, b.y}}, off_middle},
                      &best);
        }
    return best;
}

static Wire lay_wire(Diagram *diagram, const Board *board) {
    const Shape shape = best_shape(board);
    const int32_t first = diagram->cells.count;
    Point at = shape.corners[0];
    LIST_PUSH(diagram->cells, at);
    for (int32_t leg = 1; leg < CORNERS; leg++)
        while (!point_equal(at, shape.corners[leg])) {
            const Direction way = direction_towards(at, shape.corners[leg]);
            *held_at(board, at) |= (uint8_t)(1U << way);
            at = point_step(at, way);
            if (*held_at(board, at))
                *held_at(board, at) |= HOLDS_CROSSING;
            *held_at(board, at) |= (uint8_t)(1U << direction_opposite(way));
            LIST_PUSH(diagram->cells, at);
        }
    return (Wire){.first = first, .length = diagram->cells.count - first};
}

static bool is_on(const Point *cells, int32_t count, Point at) {
    for (int32_t i = 0; i < count; i++)
        if (point_equal(cells[i], at))
            return true;
    return false;
}

/* A label should hide only a straight part of its own line, and stand apart from other lines and
 * labels. */
static int32_t label_cost(const Board *board, const Point *near, int32_t count, Rect label) {
    int32_t cost = 0;
    for (Point at = {label.x - 1, label.y}; at.x <= label.x + label.width; at.x++) {
        const bool covered = rect_contains(label, at);
        const uint32_t there = size_contains(board->size, at) ? *held_at(board, at) : HOLDS_NODE;
        if (there & HOLDS_LABEL || (covered && there & HOLDS_NODE))
            cost += COST_NODE;
        else if (there & (HOLDS_CROSSING | HOLDS_NODE) || (there && !is_on(near, count, at)))
            cost += covered ? COST_SHARING : COST_CROSSING;
        else if (there & ARMS_VERTICAL && there & ARMS_HORIZONTAL)
            cost += COST_CORNER;
    }
    return cost;
}

static Point place_label(const Board *board, const Point *cells, int32_t count, int32_t width) {
    Rect best = {0};
    for (int32_t i = 0, least = INT32_MAX; i < count; i++)
        for (int32_t shift = 0; shift < width; shift++) {
            const Rect label = {cells[i].x - shift, cells[i].y, width, 1};
            const int32_t first = max32(0, i - width), end = min32(count, i + width + 1);
            const int32_t cost =
                abs32(2 * i + 1 - count) + label_cost(board, &cells[first], end - first, label);
            if (cost < least) {
                least = cost;
                best = label;
            }
        }
    EACH_CELL(at, best)
        if (size_contains(board->size, at))
            *held_at(board, at) |= HOLDS_LABEL;
    return (Point){best.x, best.y};
}

Diagram diagram_new(const Trace *trace, const int32_t *lengths) {
    const RdLevel *level = trace->exported.level;
    Board board = {.size = level->size, .holds = memory_new(size_area(level->size), 1)};
    Diagram diagram = {.wires = memory_new(trace->edges.count, sizeof(Wire))};
    for (int32_t room = 0; room < level->room_count; room++)
        EACH_CELL(at, diagram_node(level, room))
            *held_at(&board, at) = HOLDS_NODE;
    for (int32_t i = 0; i < trace->edges.count; i++) {
        for (int32_t end = 0; end < 2; end++)
            board.ends[end] = diagram_node(level, trace->edges.items[i].rooms[end]);
        diagram.wires[i] = lay_wire(&diagram, &board);
    }
    for (int32_t i = 0; i < trace->edges.count; i++) {
        Wire *wire = &diagram.wires[i];
        wire->label = place_label(&board, &diagram.cells.items[wire->first], wire->length,
                                  snprintf(NULL, 0, "%d", lengths[i]));
    }
    free(board.holds);
    return diagram;
}

void diagram_free(Diagram *diagram) {
    free(diagram->wires);
    free(diagram->cells.items);
}
