/* Dijkstra's algorithm. Costs are small, so a ring of queues, one for each total, stands in for a
 * heap. Equal totals keep their order, which makes routes go straight where they can. */
#include "auto/route.h"

#include <stdlib.h>

/* More than the dearest move: a slide over two cells and a step back. */
enum { QUEUES = 250 };
_Static_assert(QUEUES > 3 * ROUTE_DEAREST, "a move must not lap the ring");

enum { NEAR = 5 }; /* for unknown_near: far enough to tell a dark hall from a corner */

/* The cheapest way into a cell so far. */
typedef struct {
    int32_t cost;
    bool reached;
    uint8_t direction; /* of the move that ends there */
    uint8_t length;    /* of that move: more than 1 for a slide */
} Arrival;

typedef LIST(Point) Queue;

struct Frontier {
    Size size;
    Arrival *arrivals;
    LIST(Point) offered;  /* every cell that has an arrival */
    Queue queues[QUEUES]; /* by cost */
    int32_t cost;         /* of the cells that are now being settled */
    int32_t highest_cost; /* that has been queued */
    bool hindered;
};

static Arrival *arrival_at(const Frontier *frontier, Point at) {
    return &frontier->arrivals[grid_index(frontier->size, at)];
}

static void frontier_reset(Frontier *frontier, const View *view) {
    for (int32_t i = 0; i < frontier->offered.count; i++)
        arrival_at(frontier, frontier->offered.items[i])->reached = false;
    for (int32_t cost = frontier->cost; cost <= frontier->highest_cost; cost++)
        frontier->queues[cost % QUEUES].count = 0;
    if (size_area(view->size) != size_area(frontier->size)) {
        free(frontier->arrivals);
        frontier->arrivals = memory_new(size_area(view->size), sizeof(Arrival));
    }
    frontier->size = view->size;
    frontier->offered.count = frontier->cost = frontier->highest_cost = 0;
    frontier->hindered = false;
}

/* Whether going `further` than the cell being settled would beat the cheapest way so far. */
static bool would_improve(const Frontier *frontier, Point to, int32_t further) {
    const Arrival *arrival = arrival_at(frontier, to);
    return !arrival->reached || frontier->cost + further < arrival->cost;
}

static void offer(Frontier *frontier, Point from, Direction direction, Point to, int32_t further) {
    if (!would_improve(frontier, to, further))
        return;
    const int32_t cost = frontier->cost + further;
    *arrival_at(frontier, to) =
        (Arrival){cost, true, (uint8_t)direction, (uint8_t)point_distance(from, to)};
    LIST_PUSH(frontier->offered, to);
    LIST_PUSH(frontier->queues[cost % QUEUES], to);
    frontier->highest_cost = max32(frontier->highest_cost, cost);
}

static int32_t price(Frontier *frontier, const View *view, const Search *search, Point at) {
    const int32_t cost = search->cost(view, at, search->context);
    frontier->hindered |= cost == ROUTE_BARRED;
    return min32(cost, ROUTE_DEAREST);
}

static void offer_slide(Frontier *frontier, const View *view, const Search *search, Point from,
                        Direction direction) {
    const Point next = point_step(from, direction);
    int32_t entry = price(frontier, view, search, next);
    if (entry == ROUTE_BARRED)
        return;
    if (view_slide_hits(view, from, direction))
        entry = ROUTE_DEAREST;
    const Point landing = view_landing(view, from, direction);
    if (point_equal(landing, next)) {
        offer(frontier, from, direction, next, entry);
        return;
    }
    const int32_t slide = price(frontier, view, search, landing);
    if (slide != ROUTE_BARRED) {
        offer(frontier, from, direction, landing, entry + slide - 1);
        offer(frontier, from, direction, next, 2 * entry + slide - 1);
    }
}

static void offer_steps(Frontier *frontier, const View *view, const Search *search, Point from) {
    EACH_DIRECTION(direction) {
        const Point next = point_step(from, direction);
        if (!size_contains(view->size, next))
            continue;
        const Spot spot = grid_get(view->spots, grid_index(view->size, next));
        if (!ground_is_walkable(spot.ground) && spot.ground != GROUND_UNKNOWN)
            continue;
        if (spot_is_slippery(spot)) {
            offer_slide(frontier, view, search, from, direction);
        } else if (would_improve(frontier, next, 1)) {
            const int32_t cost = price(frontier, view, search, next);
            if (cost != ROUTE_BARRED)
                offer(frontier, from, direction, next, cost);
        }
    }
}

/* Goals are compared by worth over cost, with 2 added to each cost so that the very nearest are
 * not favoured too much. */
static bool spread(Route *route, const View *view, const Search *search) {
    Frontier *frontier = route->frontier;
    int32_t best = 0;
    const int32_t budget = search->budget ? search->budget : INT32_MAX;
    offer(frontier, view->at, NORTH, view->at, 0);
    for (; frontier->cost <= min32(frontier->highest_cost, budget); frontier->cost++) {
        Queue *queue = &frontier->queues[frontier->cost % QUEUES];
        for (int32_t i = 0; i < queue->count; i++) {
            const Point at = queue->items[i];
            if (arrival_at(frontier, at)->cost < frontier->cost)
                continue;
            if (search->is_goal(view, at, search->context)) {
                const int32_t worth = search->worth ? search->worth(view, at) : 1;
                if (best == 0 || worth * (route->cost + 2) > best * (frontier->cost + 2)) {
                    best = worth;
                    route->goal = at;
                    route->cost = frontier->cost;
                }
                if (!search->worth)
                    return true;
            }
            offer_steps(frontier, view, search, at);
        }
        queue->count = 0;
    }
    return best > 0;
}

/* Lists the steps from the goal backwards, then turns them round. */
static void trace(Route *route, const View *view) {
    for (Point at = route->goal, before; !point_equal(at, view->at); at = before) {
        const Arrival arrival = *arrival_at(route->frontier, at);
        const Point step = point_step((Point){0, 0}, arrival.direction);
        before = (Point){at.x - arrival.length * step.x, at.y - arrival.length * step.y};
        const Point landing = view_landing(view, before, arrival.direction);
        LIST_PUSH(route->steps, at);
        if (!point_equal(landing, at))
            LIST_PUSH(route->steps, landing);
    }
    Point *steps = route->steps.items;
    for (int32_t i = 0, j = route->steps.count - 1; i < j; i++, j--) {
        const Point early = steps[j];
        steps[j] = steps[i];
        steps[i] = early;
    }
}

bool route_find(Route *route, const View *view, Search search) {
    if (!route->frontier)
        route->frontier = memory_new(1, sizeof(Frontier));
    frontier_reset(route->frontier, view);
    route->steps.count = 0;
    const bool found = spread(route, view, &search);
    route->hindered = route->frontier->hindered;
    if (found)
        trace(route, view);
    return found;
}

int32_t cost_of_safe_step(const View *view, Point at, const void *context) {
    (void)context;
    return view_can_enter(view, at) && !view_monster_at(view, at) && !view_hazard_at(view, at)
               ? 1
               : ROUTE_BARRED;
}

static bool is_beside(const View *view, Point at, const void *other) {
    return point_distance(at, *(const Point *)other) == 1 && !point_equal(at, view->at);
}

bool route_up_to(Route *route, const View *view, Point other) {
    enum { LONGEST_WALK = 30 };
    const Search search = {
        .is_goal = is_beside, .cost = cost_of_safe_step, .context = &other, .budget = LONGEST_WALK};
    return route_find(route, view, search);
}

Command route_first_move(const Route *route, const View *view) {
    return (Command){.type = COMMAND_MOVE,
                     .direction = direction_towards(view->at, route->steps.items[0])};
}

void route_free(Route *route) {
    if (route->frontier) {
        free(route->frontier->arrivals);
        free(route->frontier->offered.items);
        for (int32_t i = 0; i < QUEUES; i++)
            free(route->frontier->queues[i].items);
    }
    free(route->frontier);
    free(route->steps.items);
    *route = (Route){0};
}

bool borders_unknown(const View *view, Point at) {
    EACH_DIRECTION(direction) {
        const Point next = point_step(at, direction);
        if (size_contains(view->size, next) && spot_is_unseen(view_spot(view, next)))
            return true;
    }
    return false;
}

static bool may_be_floor(const View *view, Point at) {
    const Ground ground = view_spot(view, at).ground;
    return size_contains(view->size, at) && (ground == GROUND_UNKNOWN || ground_is_in_room(ground));
}

int32_t unknown_near(const View *view, Point at) {
    const Rect near = rect_around(at, NEAR);
    int32_t count = 1;
    EACH_CELL(cell, near) {
        Point between = cell;
        if (!spot_is_unseen(view_spot(view, cell)))
            continue;
        while (!point_equal(between, at) && may_be_floor(view, between))
            between = point_step(between, direction_towards(between, at));
        count += point_equal(between, at);
    }
    return count;
}

bool find_chest(const View *view, Point at, Direction *way) {
    for (*way = NORTH; *way < (Direction)DIRECTIONS; (*way)++)
        if (spot_has_chest(view_spot(view, point_step(at, *way))))
            return true;
    return false;
}
