/* Dijkstra's algorithm. Costs are small, so a ring of queues, one for each total, stands in for a
 * heap. Equal totals keep their order, which makes routes go straight where they can. */
#include "auto/route.h"

#include <stdlib.h>
#include <string.h>

/* More than the dearest move: a slide over two cells and a step back. */
enum { QUEUES = 256 };
_Static_assert(QUEUES > 3 * ROUTE_DEAREST, "a move must not lap the ring");

typedef struct {
    Point at;
    int32_t cost;
    int32_t from; /* the visit before this one on the route */
    int32_t next; /* in its queue; 0 at the end */
} RouteVisit;

struct Frontier {
    Size size;
    int32_t *best;           /* for each cell, its cheapest visit so far; 0 if it has none */
    LIST(RouteVisit) visits; /* numbered from 1 */
    int32_t first[QUEUES], last[QUEUES];
    int32_t waiting;
    bool hindered;
};

static void frontier_reset(Frontier *frontier, Size size) {
    for (int32_t i = 1; i < frontier->visits.count; i++)
        frontier->best[grid_index(frontier->size, frontier->visits.items[i].at)] = 0;
    if (size_area(size) != size_area(frontier->size)) {
        free(frontier->best);
        frontier->best = memory_new(size_area(size), sizeof *frontier->best);
    }
    frontier->size = size;
    frontier->visits.count = frontier->waiting = 0;
    frontier->hindered = false;
    memset(frontier->first, 0, sizeof frontier->first);
    LIST_PUSH(frontier->visits, (RouteVisit){.cost = INT32_MAX});
}

static int32_t best_cost(const Frontier *frontier, Point at) {
    return frontier->visits.items[frontier->best[grid_index(frontier->size, at)]].cost;
}

static void offer(Frontier *frontier, Point at, int32_t cost, int32_t from) {
    if (cost >= best_cost(frontier, at))
        return;
    const int32_t visit = frontier->visits.count, queue = cost % QUEUES;
    LIST_PUSH(frontier->visits, (RouteVisit){.at = at, .cost = cost, .from = from});
    frontier->best[grid_index(frontier->size, at)] = visit;
    if (frontier->first[queue])
        frontier->visits.items[frontier->last[queue]].next = visit;
    else
        frontier->first[queue] = visit;
    frontier->last[queue] = visit;
    frontier->waiting++;
}

/* Returns the next visit of this total cost, or 0. */
static int32_t take(Frontier *frontier, int32_t cost) {
    const int32_t visit = frontier->first[cost % QUEUES];
    if (visit) {
        frontier->first[cost % QUEUES] = frontier->visits.items[visit].next;
        frontier->waiting--;
    }
    return visit;
}

static int32_t price(Frontier *frontier, const View *view, const Search *search, Point at) {
    const int32_t cost = search->cost(view, at, search->context);
    frontier->hindered |= cost == ROUTE_BARRED;
    return min32(cost, ROUTE_DEAREST);
}

static void offer_step(Frontier *frontier, const View *view, const Search *search, int32_t from,
                       Direction direction) {
    const RouteVisit here = frontier->visits.items[from];
    const Point next = point_step(here.at, direction);
    int32_t entry = price(frontier, view, search, next);
    if (entry == ROUTE_BARRED)
        return;
    const bool greasy = spot_is_slippery(view_spot(view, next));
    if (greasy && view_slide_hits(view, here.at, direction))
        entry = ROUTE_DEAREST;
    const Point landing = greasy ? view_landing(view, here.at, direction) : next;
    if (point_equal(landing, next)) {
        offer(frontier, next, here.cost + entry, from);
        return;
    }
    const int32_t slide = price(frontier, view, search, landing);
    if (slide != ROUTE_BARRED) {
        offer(frontier, landing, here.cost + entry + slide - 1, from);
        offer(frontier, next, here.cost + 2 * entry + slide - 1, from);
    }
}

static void offer_steps(Frontier *frontier, const View *view, const Search *search, int32_t from) {
    const RouteVisit here = frontier->visits.items[from];
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        const Point next = point_step(here.at, (Direction)direction);
        if (!size_contains(view->size, next))
            continue;
        const Spot spot = grid_get(&view->spots, grid_index(view->size, next));
        if (!ground_is_walkable(spot.ground) && spot.ground != GROUND_UNKNOWN)
            continue;
        if (spot_is_slippery(spot) || best_cost(frontier, next) > here.cost + 1)
            offer_step(frontier, view, search, from, (Direction)direction);
    }
}

/* Returns the goal's visit, or 0. */
static int32_t spread(Frontier *frontier, const View *view, const Search *search) {
    const int32_t budget = search->budget ? search->budget : INT32_MAX;
    offer(frontier, view->at, 0, 0);
    for (int32_t cost = 0; frontier->waiting && cost <= budget; cost++) {
        for (int32_t visit; (visit = take(frontier, cost)) != 0;) {
            const Point at = frontier->visits.items[visit].at;
            if (cost > best_cost(frontier, at))
                continue;
            if (search->is_goal(view, at, search->context))
                return visit;
            offer_steps(frontier, view, search, visit);
        }
    }
    return 0;
}

/* Lists the steps from the goal backwards, then turns them round. */
static void trace(Route *route, const View *view, int32_t goal) {
    const RouteVisit *visits = route->frontier->visits.items;
    for (const RouteVisit *visit = &visits[goal]; visit->from; visit = &visits[visit->from]) {
        const Point before = visits[visit->from].at;
        const Point landing = view_landing(view, before, direction_towards(before, visit->at));
        LIST_PUSH(route->steps, visit->at);
        if (!point_equal(landing, visit->at))
            LIST_PUSH(route->steps, landing);
    }
    Point *steps = route->steps.items;
    for (int32_t i = 0, j = route->steps.count - 1; i < j; i++, j--) {
        const Point early = steps[j];
        steps[j] = steps[i];
        steps[i] = early;
    }
    route->goal = visits[goal].at;
    route->cost = visits[goal].cost;
}

bool route_find(Route *route, const View *view, Search search) {
    if (!route->frontier)
        route->frontier = memory_new(1, sizeof(Frontier));
    frontier_reset(route->frontier, view->size);
    route->steps.count = 0;
    const int32_t goal = spread(route->frontier, view, &search);
    route->hindered = route->frontier->hindered;
    if (goal)
        trace(route, view, goal);
    return goal != 0;
}

Command route_first_move(const Route *route, const View *view) {
    return (Command){.type = COMMAND_MOVE,
                     .direction = direction_towards(view->at, route->steps.items[0])};
}

void route_free(Route *route) {
    if (route->frontier) {
        free(route->frontier->best);
        free(route->frontier->visits.items);
    }
    free(route->frontier);
    free(route->steps.items);
    *route = (Route){0};
}

bool borders_unknown(const View *view, Point at) {
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        const Point next = point_step(at, (Direction)direction);
        if (size_contains(view->size, next) && spot_is_unseen(view_spot(view, next)))
            return true;
    }
    return false;
}

bool find_chest(const View *view, Point at, Direction *way) {
    for (*way = NORTH; *way < (Direction)DIRECTIONS; (*way)++)
        if (spot_has_chest(view_spot(view, point_step(at, *way))))
            return true;
    return false;
}
