/* Adds corridors between rooms that are near on the map but far apart in the graph. */
#include "dig.h"
#include "graph.h"
#include "stages.h"

/* Rooms this many corridors apart, or more, all count as far. */
enum { FAR_APART = 5 };

static bool enough(const RdGenerator *generator) {
    return rd_loop_count(&generator->level) >= generator->options.loops;
}

/* Digs, shortest first, the candidates whose rooms are at least so many corridors apart. New
 * corridors only bring rooms nearer, so a pair once found too near need not be measured again. */
static void dig_loops(RdGenerator *generator, int32_t least) {
    int32_t *apart = generator->apart;
    for (int32_t i = 0; i < generator->candidate_count && !enough(generator); i++) {
        if (apart[i] >= least)
            apart[i] = rd_graph_distance(generator, queued(generator, i)->rooms, least);
        if (apart[i] < least)
            continue;
        if (rd_try_candidate(generator, queued(generator, i)))
            rd_extend_graph(generator);
        apart[i] = 0; /* dug or refused, it is done with */
    }
}

/* Takes the candidates from the farthest apart down to those `nearest` apart. A loop is a luxury,
 * so each flaw in its looks counts as one corridor less. */
static void dig_farthest_first(RdGenerator *generator, int32_t nearest) {
    RESERVE(generator, generator->apart, generator->candidate_count);
    for (int32_t i = 0; i < generator->candidate_count; i++)
        generator->apart[i] = rd_spoils_dead_end(generator, queued(generator, i)->rooms)
                                  ? 0
                                  : FAR_APART - queued(generator, i)->flaws;
    for (int32_t least = FAR_APART; least >= nearest; least--)
        dig_loops(generator, least);
}

static void cast_for_loops(RdGenerator *generator, Round round) {
    rd_find_candidates(generator, round);
    rd_order_candidates(generator, RD_CONNECT_NEAREST);
    dig_farthest_first(generator, 2);
}

void rd_add_loops(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    if (generator->options.one_ring) {
        rd_close_ring(generator);
        return;
    }
    if (enough(generator) || level->room_count < 3)
        return;
    /* The candidates left over from joining the rooms often have a good loop or two in them. */
    if (level->connector == RD_CONNECT_NEAREST) {
        OBSERVE(generator, round, RD_PASS_LOOPS, generator->reach);
        rd_report_candidates(generator);
        dig_farthest_first(generator, 3);
    }
    if (!enough(generator))
        cast_for_loops(generator,
                       (Round){RD_PASS_LOOPS, 2 * rd_room_spacing(level), .sparse = true});
    if (rd_loop_count(level) == 0)
        cast_for_loops(generator,
                       (Round){RD_PASS_LOOPS, 4 * rd_room_spacing(level), .short_runs = true});
}
