/* The three connectors, which differ only in the order in which they take the candidates. */
#include "dig.h"
#include "dungeon/layout/layout.h"
#include "stages.h"

/* Sorting keeps this order among equals, so ties fall at random. */
static void shuffle_queue(RdGenerator *generator) {
    QueueEntry *queue = generator->queue;
    for (int32_t i = generator->candidate_count - 1; i > 0; i--) {
        const int32_t other = rng_below(&generator->rng, i + 1);
        const QueueEntry entry = queue[i];
        queue[i] = queue[other];
        queue[other] = entry;
    }
}

/* A stable counting sort, for keys that are not negative. */
static void sort_queue(RdGenerator *generator) {
    const int32_t count = generator->candidate_count;
    QueueEntry *unsorted = generator->queue, *sorted = generator->spare_queue;
    int32_t keys = 0;
    for (int32_t i = 0; i < count; i++)
        keys = max32(keys, unsorted[i].sort_key + 1);
    int32_t *places = RESERVE_ZEROED(generator, generator->key_counts, keys + 1);
    for (int32_t i = 0; i < count; i++)
        places[unsorted[i].sort_key + 1]++;
    for (int32_t key = 1; key < keys; key++)
        places[key] += places[key - 1];
    for (int32_t i = 0; i < count; i++)
        sorted[places[unsorted[i].sort_key]++] = unsorted[i];
    generator->queue = sorted;
    generator->spare_queue = unsorted;
}

/* By length, and among equals by flaws. */
static int32_t cost_of(const Candidate *candidate) {
    return candidate_length(candidate) * (MOST_FLAWS + 1) + candidate->flaws;
}

static void queue_by_cost(RdGenerator *generator) {
    for (int32_t i = 0; i < generator->candidate_count; i++)
        generator->queue[i] = (QueueEntry){i, cost_of(&generator->candidates[i])};
}

static void shortest_first(RdGenerator *generator) {
    queue_by_cost(generator);
    shuffle_queue(generator);
    sort_queue(generator);
}

/* All the candidates of one pair of rooms draw the same lot, from a stream of that pair's own. */
static void random_pair_first(RdGenerator *generator) {
    const int32_t lots = generator->candidate_count + 1;
    const uint64_t salt = rng_next(&generator->rng);
    for (int32_t i = 0; i < generator->candidate_count; i++) {
        const int32_t *rooms = generator->candidates[i].rooms;
        const uint64_t low = (uint64_t)min32(rooms[0], rooms[1]);
        const uint64_t high = (uint64_t)max32(rooms[0], rooms[1]);
        Rng pair = {salt + low * RD_MAX_ROOMS + high};
        generator->queue[i] = (QueueEntry){i, rng_below(&pair, lots)};
    }
    shuffle_queue(generator);
    sort_queue(generator);
}

/* From the leaves of bsp upwards, and for each split the shortest first. */
static void lowest_split_first(RdGenerator *generator) {
    queue_by_cost(generator);
    sort_queue(generator);
    for (int32_t i = 0; i < generator->candidate_count; i++)
        generator->queue[i].sort_key = rd_split_between(generator, queued(generator, i)->rooms);
    sort_queue(generator);
}

void rd_order_candidates(RdGenerator *generator, RdConnector connector) {
    static void (*const orders[RD_CONNECT_COUNT])(RdGenerator *) = {
        [RD_CONNECT_NEAREST] = shortest_first,
        [RD_CONNECT_RANDOM] = random_pair_first,
        [RD_CONNECT_TREE] = lowest_split_first,
    };
    RESERVE(generator, generator->queue, generator->candidate_count);
    RESERVE(generator, generator->spare_queue, generator->candidate_count);
    orders[connector](generator);
    rd_report_candidates(generator);
}

void rd_report_candidates(RdGenerator *generator) {
    for (int32_t i = 0; OBSERVED(generator, candidate) && i < generator->candidate_count; i++) {
        const RdRoute route = rd_route_of(generator, queued(generator, i));
        OBSERVE(generator, candidate, &route);
    }
}
