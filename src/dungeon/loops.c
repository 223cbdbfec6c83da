/* Adds corridors between rooms that are near on the map but far apart in the graph. */
#include "stages.h"

/* Rooms this many corridors apart, or more, all count as far. */
enum { FAR_APART = 5, ROUNDS = 2 };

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
            const Route route = route_of(generator, queued(generator, i));
            try_digging(generator, &route);
            ticket->key = 0;
        }
    }
}

void add_loops(Generator *generator) {
    for (int32_t i = 0; i < ROUNDS && !enough(generator); i++) {
        const int32_t reach = room_spacing(&generator->level) * 2 << i;
        OBSERVE(generator, round, PASS_LOOPS, reach);
        cast_rays(generator, (Round){PASS_LOOPS, reach, .every_room = true, .bends = true});
        order_candidates(generator, CONNECT_NEAREST);
        for (int32_t k = 0; k < generator->queue.count; k++)
            generator->queue.items[k].key = FAR_APART;
        for (int32_t apart = FAR_APART; apart >= 2; apart--)
            dig_loops(generator, apart);
    }
}
