/* Adds corridors between rooms that are near on the map but far apart in the graph. */
#include "dig.h"

/* Rooms this many corridors apart, or more, all count as far. */
enum { FAR_APART = 5 };

static bool enough(const Generator *generator) {
    return level_loops(&generator->level) >= generator->options->loops;
}

/* Digs, shortest first, the candidates whose rooms are at least `apart`. A ticket's key is how
 * far apart they were when last measured, which new corridors can only lessen. */
static void dig_loops(Generator *generator, int32_t apart) {
    for (int32_t i = 0; i < generator->queue.count && !enough(generator); i++) {
        Ticket *ticket = &generator->queue.items[i];
        if (ticket->key >= apart)
            ticket->key = graph_distance(generator, queued(generator, i)->rooms, apart);
        if (ticket->key >= apart) {
            const Passage route = route_of(generator, queued(generator, i));
            try_digging(generator, &route, NONE);
            ticket->key = 0;
        }
    }
}

/* Takes the candidates from the farthest apart down to those `nearest` apart. A loop is a luxury,
 * so each flaw in its looks counts as one corridor less. */
static void dig_farthest_first(Generator *generator, int32_t nearest) {
    for (int32_t i = 0; i < generator->queue.count; i++)
        generator->queue.items[i].key = FAR_APART - queued(generator, i)->cost % FLAW_STEPS;
    for (int32_t apart = FAR_APART; apart >= nearest; apart--)
        dig_loops(generator, apart);
}

static void cast_for_loops(Generator *generator, int32_t reach) {
    OBSERVE(generator, round, PASS_LOOPS, reach);
    cast_rays(generator, (Round){PASS_LOOPS, reach, .every_room = true, .bends = true});
    order_candidates(generator, CONNECT_NEAREST);
    dig_farthest_first(generator, 2);
}

void add_loops(Generator *generator) {
    const Level *level = &generator->level;
    if (enough(generator) || level->rooms.count < 3)
        return;
    /* The candidates left over from joining the rooms often have a good loop or two in them. */
    const int32_t spacing = room_spacing(level);
    if (level->connector == CONNECT_NEAREST) {
        OBSERVE(generator, round, PASS_LOOPS, generator->reach);
        report_candidates(generator);
        dig_farthest_first(generator, 3);
    }
    if (!enough(generator))
        cast_for_loops(generator, 2 * spacing);
    if (level_loops(level) == 0)
        cast_for_loops(generator, 4 * spacing);
}
