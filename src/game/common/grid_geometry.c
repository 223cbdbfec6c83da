#include "game/common/grid_geometry.h"

enum { BLAST_REACH = 15, BLAST_SIDE = 2 * BLAST_REACH + 1 };

/* Where something that is moving over a cell comes to rest, if nobody is in the way: there, unless
 * it is ice. */
static Point glide(const SpotGrid *grid, Point at, Direction direction) {
    while (spot_is_glassy(grid_spot(grid, at)) &&
           spot_is_open(grid_spot(grid, point_step(at, direction))))
        at = point_step(at, direction);
    return at;
}

Point grid_landing(const SpotGrid *grid, Point from, Direction direction) {
    const Point to = point_step(from, direction);
    const Point beyond = point_step(to, direction);
    const bool slides =
        spot_is_slippery(grid_spot(grid, to)) && spot_is_open(grid_spot(grid, beyond));
    return slides ? glide(grid, beyond, direction) : to;
}

static void add_leg(Flight *flight, Point from, Point to) {
    for (int32_t step = 1; step <= point_distance(from, to) && flight->length < MAX_FLIGHT; step++)
        flight->path[flight->length++] = point_along(from, to, step);
}

static bool trace(const SpotGrid *grid, Point from, Point corner, Point to, Flight *flight) {
    flight->length = 0;
    add_leg(flight, from, corner);
    add_leg(flight, corner, to);
    for (int32_t i = 0; i < flight->length; i++)
        if (!spot_lets_shots_by(grid_spot(grid, flight->path[i])) &&
            !(point_equal(flight->path[i], to) && spot_knocked(grid_spot(grid, to))))
            return false;
    return flight->length > 0 && point_equal(flight->path[flight->length - 1], to);
}

bool grid_path(const SpotGrid *grid, Point from, Point to, bool may_bend, Flight *flight) {
    if (trace(grid, from, from, to, flight))
        return true;
    if (may_bend && (trace(grid, from, (Point){to.x, from.y}, to, flight) ||
                     trace(grid, from, (Point){from.x, to.y}, to, flight)))
        return true;
    return trace(grid, from, from, to, flight);
}

void grid_spread_over(const SpotGrid *grid, Point centre, int32_t radius, bool conducts,
                      bool (*carries)(Ground), Flight *flight) {
    bool taken[BLAST_SIDE][BLAST_SIDE] = {{false}};
    taken[BLAST_REACH][BLAST_REACH] = true;
    flight->blast[0] = centre;
    flight->blast_count = 1;
    for (int32_t i = 0; i < flight->blast_count; i++) {
        const Point from = flight->blast[i];
        if (i > 0 && !spot_lets_shots_by(grid_spot(grid, from)))
            continue;
        EACH_DIRECTION(way) {
            const Point to = point_step(from, way);
            const Spot spot = grid_spot(grid, to);
            const int32_t distance = point_distance(centre, to);
            const bool wet = conducts && spot_is_wet(spot) && distance <= BLAST_REACH &&
                             spot_is_wet(grid_spot(grid, from));
            if (!carries(spot.ground) || (distance > radius && !wet))
                continue;
            bool *seen = &taken[to.y - centre.y + BLAST_REACH][to.x - centre.x + BLAST_REACH];
            if (!*seen && flight->blast_count < MAX_BLAST)
                flight->blast[flight->blast_count++] = to;
            *seen = true;
        }
    }
}

void grid_spread(const SpotGrid *grid, Point centre, int32_t radius, bool conducts,
                 Flight *flight) {
    grid_spread_over(grid, centre, radius, conducts, ground_is_walkable, flight);
}

bool grid_has(const SpotGrid *grid, Rect area, SpotTest *test) {
    EACH_CELL(at, area)
        if (test(grid_spot(grid, at)))
            return true;
    return false;
}

/* The last cell that darts cross, going one way along a row. */
static Point lane_end(const SpotGrid *grid, Point at, Direction way) {
    while (ground_is_in_room(grid_spot(grid, at).ground) &&
           spot_lets_shots_by(grid_spot(grid, point_step(at, way))))
        at = point_step(at, way);
    return at;
}

void grid_blast(const SpotGrid *grid, Kind kind, Point centre, Flight *flight) {
    const KindInfo *row = kind_info(kind);
    if (!row->tags[TAG_LANE]) {
        grid_spread(grid, centre, row->radius, row->element == KIND_SPARKS, flight);
        return;
    }
    const int32_t last = lane_end(grid, centre, EAST).x;
    flight->blast_count = 0;
    for (Point at = lane_end(grid, centre, WEST); at.x <= last && flight->blast_count < MAX_BLAST;
         at.x++)
        flight->blast[flight->blast_count++] = at;
}

bool blast_covers(const Flight *flight, Point at) {
    for (int32_t i = 0; i < flight->blast_count; i++)
        if (point_equal(flight->blast[i], at))
            return true;
    return false;
}
