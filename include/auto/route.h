/* The cheapest way over the known map to the nearest cell that passes a test. */
#ifndef AUTO_ROUTE_H
#define AUTO_ROUTE_H

#include "base/memory.h"
#include "game/view.h"

enum { ROUTE_BARRED = 0, ROUTE_DEAREST = 80 };

typedef bool GoalTest(const View *view, Point at, const void *context);

typedef struct {
    /* Asked of each cell that can be reached, cheapest first, starting with the player's own. */
    GoalTest *is_goal;
    /* What entering a cell costs, from 1 to ROUTE_DEAREST, or else ROUTE_BARRED. It is asked of
     * walkable and of unknown ground, and alone decides about locks, furniture and monsters. */
    int32_t (*cost)(const View *view, Point at, const void *context);
    const void *context;
    int32_t budget; /* dearer routes are not looked for; 0 for no limit */
    /* If given, the search takes the goal that is worth most for its cost, and not the nearest. */
    int32_t (*worth)(const View *view, Point at);
} Search;

typedef struct Frontier Frontier;

/* All zeros is an empty route. Reuse one: a search costs only as much as the cells it reaches. */
typedef struct {
    Point goal;
    int32_t cost;
    /* Where each step ends, the goal last; empty if the player stands on the goal. A step onto
     * grease ends a cell further on, and may be followed by one back onto the wiped cell. */
    LIST(Point) steps;
    bool hindered; /* some cell was barred; if none was, no other costs would find more */
    Frontier *frontier;
} Route;

/* Returns false, leaving no steps, if no goal can be reached. A slide is taken only if neither
 * cell is barred. */
bool route_find(Route *route, const View *view, Search search);

/* 1 for a cell with no monster, trap or fire on it that can be entered; else ROUTE_BARRED. */
int32_t cost_of_safe_step(const View *view, Point at, const void *context);

/* A short route by such cells, of at least one step, to a cell beside another. */
bool route_up_to(Route *route, const View *view, Point other);

/* The move that starts a route of at least one step. */
Command route_first_move(const Route *route, const View *view);

void route_free(Route *route);

/* Whether standing there would show a cell that has never been seen. */
bool borders_unknown(const View *view, Point at);

/* At least 1: how much that has never been seen lies near a cell, with no known wall between. */
int32_t unknown_near(const View *view, Point at);

/* Whether a chest is next to a cell, and which way. */
bool find_chest(const View *view, Point at, Direction *way);

#endif
