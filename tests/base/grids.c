/* Sight and paths, against references that do everything the slow and obvious way. */
#include "base/paths.h"
#include "base/rng.h"
#include "base/sight.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 30, MAX_CELLS = MAX_SIDE * MAX_SIDE, WALL = 2, OTHER_FLAG = 1 };

typedef struct {
    uint8_t flags[MAX_CELLS];
    Mask mask;
} Grid;

static void make_random(Grid *grid, Rng *rng) {
    Size size = {0, 0};
    size.width = rng_between(rng, 3, MAX_SIDE);
    size.height = rng_between(rng, 3, MAX_SIDE);
    const int32_t walls = rng_below(rng, 50);
    *grid = (Grid){.mask = {grid->flags, size, WALL}};
    for (int32_t i = 0; i < size_area(size); i++) {
        const bool inside =
            rect_contains((Rect){1, 1, size.width - 2, size.height - 2}, grid_point(size, i));
        grid->flags[i] = !inside || rng_percent(rng, walls) ? WALL : 0;
        grid->flags[i] |= rng_percent(rng, 50) ? OTHER_FLAG : 0;
    }
}

static Point random_inside(Size size, Rng *rng) {
    const int32_t x = rng_between(rng, 1, size.width - 2);
    return (Point){x, rng_between(rng, 1, size.height - 2)};
}

static void mark_seen(Mask mask, Point eye, int32_t radius, bool seen[MAX_CELLS]) {
    Sight sight = {0};
    sight_cast(&sight, mask, eye, radius);
    memset(seen, 0, MAX_CELLS);
    for (int32_t i = 0; i < sight.count; i++) {
        CHECK(sight.items[i] >= 0 && sight.items[i] < size_area(mask.size));
        seen[sight.items[i]] = true;
    }
}

/* The line between two centres may graze walls on one side, but not on both. */
static bool line_is_clear(Mask mask, Point a, Point b) {
    const bool steep = abs(b.y - a.y) >= abs(b.x - a.x);
    const int32_t along = steep ? b.y - a.y : b.x - a.x, across = steep ? b.x - a.x : b.y - a.y;
    const int32_t length = abs(along);
    bool grazed[2] = {false, false};
    for (int32_t step = 1; step < length; step++) {
        for (int32_t side = -step; side <= step; side++) {
            const int32_t miss = 2 * (side * length - across * step), out = step * sign32(along);
            const Point at =
                steep ? (Point){a.x + side, a.y + out} : (Point){a.x + out, a.y + side};
            if (abs(miss) > length || !(mask.flags[grid_index(mask.size, at)] & mask.blocked))
                continue;
            if (abs(miss) < length)
                return false;
            grazed[miss > 0] = true;
        }
    }
    return !(grazed[0] && grazed[1]);
}

static bool is_within(Point a, Point b, int32_t radius) {
    return 4 * ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) <
           (2 * radius + 1) * (2 * radius + 1);
}

TEST(sight_is_symmetric_for_every_pair_of_open_cells) {
    static bool seen[MAX_CELLS][MAX_CELLS];
    for (int32_t seed = 0; seed < test_cases(60, 3000); seed++) {
        Rng rng = rng_stream(1, "symmetry", seed);
        Grid grid;
        make_random(&grid, &rng);
        const int32_t radius = rng_between(&rng, 1, MAX_SIDE), area = size_area(grid.mask.size);
        for (int32_t a = 0; a < area; a++) {
            if (grid.flags[a] & WALL)
                continue;
            mark_seen(grid.mask, grid_point(grid.mask.size, a), radius, seen[a]);
            for (int32_t b = 0; b < a; b++)
                CHECK_THAT(grid.flags[b] & WALL || seen[a][b] == seen[b][a], "grid %d: %d and %d",
                           seed, a, b);
        }
    }
}

TEST(sight_shows_the_open_cells_that_a_straight_line_reaches) {
    for (int32_t seed = 0; seed < test_cases(1000, 100000); seed++) {
        Rng rng = rng_stream(1, "lines", seed);
        Grid grid;
        make_random(&grid, &rng);
        const Point eye = random_inside(grid.mask.size, &rng);
        const int32_t radius = rng_between(&rng, 0, MAX_SIDE);
        bool seen[MAX_CELLS];
        mark_seen(grid.mask, eye, radius, seen);
        CHECK(seen[grid_index(grid.mask.size, eye)]);
        for (int32_t i = 0; i < size_area(grid.mask.size); i++) {
            const Point at = grid_point(grid.mask.size, i);
            const bool near = is_within(eye, at, radius);
            const bool clear = near && line_is_clear(grid.mask, eye, at);
            CHECK_THAT(clear ? seen[i] : !seen[i] || (near && grid.flags[i] & WALL),
                       "grid %d: cell %d", seed, i);
        }
    }
}

/* Walls and floor that must be hidden are drawn as X and a space. */
static void check_picture(Size size, const char *picture) {
    uint8_t flags[MAX_CELLS];
    for (int32_t i = 0; i < size_area(size); i++)
        flags[i] = picture[i] == '#' || picture[i] == 'X';
    bool seen[MAX_CELLS];
    const Point eye = grid_point(size, (int32_t)strcspn(picture, "@"));
    mark_seen((Mask){flags, size, 1}, eye, MAX_SIDE, seen);
    for (int32_t i = 0; i < size_area(size); i++)
        CHECK_THAT(seen[i] == (picture[i] != 'X' && picture[i] != ' '), "cell %d", i);
}

TEST(sight_shows_whole_walls_and_nothing_behind_them) {
    check_picture((Size){12, 5}, "##########XX"
                                 "#@.......# X"
                                 "#........# X"
                                 "#........# X"
                                 "##########XX");
    check_picture((Size){9, 5}, "#####XXXX"
                                "#...    X"
                                "#@#     X"
                                "#...    X"
                                "#####XXXX");
}

static void relax_until_settled(Mask mask, Point from, int32_t distances[MAX_CELLS]) {
    for (int32_t i = 0; i < size_area(mask.size); i++)
        distances[i] = i == grid_index(mask.size, from) ? 0 : UNREACHED;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < size_area(mask.size); i++) {
            for (int32_t n = 0; n < 9 && !(mask.flags[i] & WALL); n++) {
                const int32_t beside = distances[i + (n / 3 - 1) * mask.size.width + n % 3 - 1];
                if (beside < distances[i] - 1) {
                    distances[i] = beside + 1;
                    changed = true;
                }
            }
        }
    }
}

static void check_listed_nearest_first(const Field *field, const int32_t *distances) {
    int32_t reachable = 0;
    for (int32_t i = 0; i < size_area(field->size); i++)
        reachable += distances[i] != UNREACHED;
    CHECK_INT(field->reached_count, reachable);
    for (int32_t i = 1; i < reachable; i++)
        CHECK(distances[field->reached[i - 1]] <= distances[field->reached[i]]);
}

TEST(a_reused_field_holds_the_walking_distances) {
    Field field = {0};
    for (int32_t seed = 0; seed < test_cases(300, 30000); seed++) {
        Rng rng = rng_stream(1, "fields", seed);
        Grid grid;
        make_random(&grid, &rng);
        const Size size = grid.mask.size;
        const Point from = random_inside(size, &rng), until = random_inside(size, &rng);
        int32_t distances[MAX_CELLS] = {0};
        relax_until_settled(grid.mask, from, distances);

        field_spread(&field, grid.mask, until, NOWHERE);
        field_spread(&field, grid.mask, from, NOWHERE);
        for (int32_t i = 0; i < size_area(size); i++)
            CHECK_INT(field_distance(&field, grid_point(size, i)), distances[i]);
        check_listed_nearest_first(&field, distances);

        field_spread(&field, grid.mask, from, until);
        const int32_t goal = grid_index(size, until);
        for (int32_t i = 0; i < size_area(size); i++) {
            const int32_t got = field_distance(&field, grid_point(size, i));
            CHECK(got == distances[i] ||
                  (got == UNREACHED && i != goal && distances[i] >= distances[goal]));
        }
    }
    field_free(&field);
}
