#include "chart.h"

enum { BLAST_REACH = 15, BLAST_SIDE = 2 * BLAST_REACH + 1 };

Point chart_landing(Chart chart, Point from, Direction direction) {
    const Point to = point_step(from, direction);
    const Point beyond = point_step(to, direction);
    const bool slides =
        chart_spot(chart, to).cover == KIND_GREASE && spot_is_open(chart_spot(chart, beyond));
    return slides ? beyond : to;
}

static void add_leg(Flight *flight, Point from, Point to) {
    for (int32_t step = 1; step <= point_distance(from, to) && flight->length < MAX_FLIGHT; step++)
        flight->path[flight->length++] = point_along(from, to, step);
}

static bool trace(Chart chart, Point from, Point corner, Point to, Flight *flight) {
    flight->length = 0;
    add_leg(flight, from, corner);
    add_leg(flight, corner, to);
    for (int32_t i = 0; i < flight->length; i++)
        if (!spot_is_open(chart_spot(chart, flight->path[i])))
            return false;
    return flight->length > 0 && point_equal(flight->path[flight->length - 1], to);
}

bool chart_path(Chart chart, Point from, Point to, bool may_bend, Flight *flight) {
    if (trace(chart, from, from, to, flight))
        return true;
    if (may_bend && (trace(chart, from, (Point){to.x, from.y}, to, flight) ||
                     trace(chart, from, (Point){from.x, to.y}, to, flight)))
        return true;
    return trace(chart, from, from, to, flight);
}

void chart_blast(Chart chart, Point centre, int32_t radius, bool conducts, Flight *flight) {
    bool taken[BLAST_SIDE][BLAST_SIDE] = {{false}};
    taken[BLAST_REACH][BLAST_REACH] = true;
    flight->blast[0] = centre;
    flight->blast_count = 1;
    for (int32_t i = 0; i < flight->blast_count; i++) {
        const Point from = flight->blast[i];
        if (i > 0 && !spot_is_open(chart_spot(chart, from)))
            continue;
        for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
            const Point to = point_step(from, way);
            const Spot spot = chart_spot(chart, to);
            const int32_t distance = point_distance(centre, to);
            const bool wet = conducts && spot.cover == KIND_WATER && distance <= BLAST_REACH &&
                             chart_spot(chart, from).cover == KIND_WATER;
            if (!ground_is_walkable(spot.ground) || (distance > radius && !wet))
                continue;
            bool *seen = &taken[to.y - centre.y + BLAST_REACH][to.x - centre.x + BLAST_REACH];
            if (!*seen && flight->blast_count < MAX_BLAST)
                flight->blast[flight->blast_count++] = to;
            *seen = true;
        }
    }
}
