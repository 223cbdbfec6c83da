#include "game/common/verb_shapes.h"

#include "game/common/grid_geometry.h"

/* The improvement's row if the hero has it, and otherwise the trade's. */
static const KindInfo *improved(const Hero *hero, Kind improvement) {
    return kind_info(hero_owns(hero, improvement) ? improvement : hero->trade);
}

int32_t aimed_range(const Hero *hero, Kind kind) {
    return kind == KIND_THIEF ? improved(hero, KIND_GRAPNEL)->range : kind_info(kind)->range;
}

static bool is_passage(Ground ground) {
    return ground_is_walkable(ground) && !ground_is_in_room(ground);
}

static bool is_wall(Spot spot) {
    return ground_is_wall(spot.ground);
}

/* The floor that touches a wall or, from a corridor or its door, that corridor. */
static void fall_of_roof(const SpotGrid *grid, const Hero *hero, Point centre, Flight *flight) {
    const bool in_room = ground_is_in_room(grid_spot(grid, centre).ground);
    const int32_t in_the_open =
        hero_owns(hero, KIND_VAULT_HAMMER) ? kind_info(KIND_VAULT_HAMMER)->radius : -1;
    grid_spread_over(grid, centre, improved(hero, KIND_LONG_CHISEL)->radius, false,
                     in_room ? ground_is_in_room : is_passage, flight);
    int32_t kept = 0;
    for (int32_t i = 0; i < flight->blast_count; i++) {
        const Point at = flight->blast[i];
        if (!in_room || point_distance(at, centre) <= in_the_open ||
            grid_has(grid, rect_around(at, 1), is_wall))
            flight->blast[kept++] = at;
    }
    flight->blast_count = kept;
}

/* Adds the open squares round one, but for the digger's own. */
static void widen(const SpotGrid *grid, Point middle, int32_t radius, Point digger,
                  Flight *flight) {
    const Rect near = rect_around(middle, radius);
    EACH_CELL(at, near)
        if (spot_lets_shots_by(grid_spot(grid, at)) && point_manhattan(at, middle) <= radius &&
            !point_equal(at, digger) && !blast_covers(flight, at))
            flight->blast[flight->blast_count++] = at;
}

/* Through the target and on, as far as there is open ground. */
static void trench(const SpotGrid *grid, const Hero *hero, Point from, Point target,
                   Flight *flight) {
    const int32_t length = kind_info(KIND_SAPPER)->range;
    const Point far = {from.x + length * (target.x - from.x),
                       from.y + length * (target.y - from.y)};
    flight->blast_count = 0;
    for (int32_t step = 1; step <= length && !point_equal(from, target); step++) {
        const Point at = point_along(from, far, step);
        if (!spot_lets_shots_by(grid_spot(grid, at)))
            return;
        widen(grid, at, improved(hero, KIND_BROAD_SPADE)->radius, from, flight);
    }
}

void aimed_blast(const SpotGrid *grid, const Hero *hero, Kind kind, Point from, Point target,
                 Flight *flight) {
    if (kind == KIND_MASON)
        fall_of_roof(grid, hero, target, flight);
    else if (kind == KIND_SAPPER && ground_is_walkable(grid_spot(grid, target).ground))
        trench(grid, hero, from, target, flight);
    else
        grid_blast(grid, kind, target, flight);
}
