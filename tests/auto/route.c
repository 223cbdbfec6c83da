#include "auto/route.h"
#include "auto/sketch.h"
#include "base/rng.h"
#include "test.h"

enum { SIDE = 16, CELLS = SIDE * SIDE, FAR = 1000000 };

typedef struct {
    int32_t costs[CELLS];
    Point goal;
} Tariff;

static bool is_goal(const View *view, Point at, const void *terms) {
    (void)view;
    return point_equal(at, ((const Tariff *)terms)->goal);
}

static int32_t cost_of(const View *view, Point at, const void *terms) {
    return ((const Tariff *)terms)->costs[grid_index(view->size, at)];
}

static int32_t cheapest_by_relaxing(const View *view, const Tariff *terms) {
    int32_t best[CELLS];
    for (int32_t i = 0; i < CELLS; i++)
        best[i] = i == grid_index(view->size, view->at) ? 0 : FAR;
    for (int32_t pass = 0; pass < CELLS / 4; pass++) {
        for (int32_t i = 0; i < CELLS; i++) {
            for (int32_t n = 0;
                 n < 9 && terms->costs[i] && grid_get(view->spots, i).ground != GROUND_WALL; n++) {
                const Point beside = {i % SIDE + n % 3 - 1, i / SIDE + n / 3 - 1};
                if (size_contains(view->size, beside))
                    best[i] =
                        min32(best[i], best[grid_index(view->size, beside)] + terms->costs[i]);
            }
        }
    }
    return best[grid_index(view->size, terms->goal)];
}

static void check_walkable(const Route *route, const View *view, const Tariff *terms) {
    Point at = view->at;
    int32_t cost = 0;
    for (int32_t i = 0; i < route->steps.count; i++) {
        CHECK_INT(point_distance(at, route->steps.items[i]), 1);
        at = route->steps.items[i];
        cost += cost_of(view, at, terms);
    }
    CHECK(point_equal(at, terms->goal));
    CHECK_INT(cost, route->cost);
}

TEST(a_route_is_the_cheapest_there_is) {
    Route route = {0};
    static SpotGrid spots;
    static View view = {.size = {SIDE, SIDE}, .spots = &spots};
    grid_reset(&spots, view.size);
    for (int32_t seed = 0; seed < test_cases(100, 10000); seed++) {
        Rng rng = rng_stream(1, "routes", seed);

        Tariff terms = {.goal = grid_point(view.size, rng_below(&rng, CELLS))};
        view.at = grid_point(view.size, rng_below(&rng, CELLS));
        for (int32_t i = 0; i < CELLS; i++) {
            grid_set(&spots, i,
                     (Spot){.ground = rng_percent(&rng, 30) ? GROUND_WALL : GROUND_FLOOR});
            terms.costs[i] = rng_between(&rng, ROUTE_BARRED, seed % 2 ? 5 : ROUTE_DEAREST);
        }
        const int32_t cheapest = cheapest_by_relaxing(&view, &terms);
        Search search = {.is_goal = is_goal, .cost = cost_of, .context = &terms};
        CHECK_INT(route_find(&route, &view, search), cheapest < FAR);
        if (cheapest == FAR || cheapest < 2)
            continue;
        CHECK_INT(route.cost, cheapest);
        check_walkable(&route, &view, &terms);
        search.budget = cheapest;
        CHECK(route_find(&route, &view, search));
        search.budget--;
        CHECK(!route_find(&route, &view, search));
    }
    route_free(&route);
}

TEST(a_route_slides_over_grease_and_comes_back_for_it) {
    const View *view = SKETCH("########", "#@%.%..#", "########");
    Tariff terms = {.goal = {4, 1}};
    for (int32_t i = 0; i < CELLS; i++)
        terms.costs[i] = 1;
    Route route = {0};
    CHECK(
        route_find(&route, view, (Search){.is_goal = is_goal, .cost = cost_of, .context = &terms}));
    CHECK_INT(route.steps.count, 3);
    CHECK_INT(route.steps.items[0].x, 3);
    CHECK_INT(route.steps.items[1].x, 5);
    CHECK_INT(route.steps.items[2].x, 4);
    CHECK_INT(route_first_move(&route, view).direction, EAST);
    route_free(&route);
}
