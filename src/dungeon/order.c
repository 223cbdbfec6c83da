/* The three connectors, which differ only in the order in which they take the candidates. */
#include "stages.h"

/* Sorting keeps this order among equals, so ties fall at random. */
static void shuffle(Generator *generator) {
    Ticket *tickets = generator->queue.items;
    for (int32_t i = generator->queue.count - 1; i > 0; i--) {
        const int32_t other = rng_below(&generator->rng, i + 1);
        const Ticket ticket = tickets[i];
        tickets[i] = tickets[other];
        tickets[other] = ticket;
    }
}

/* A stable counting sort, for keys from 0 to limit - 1. */
static void sort_queue(Generator *generator, int32_t limit) {
    const Tickets unsorted = generator->queue;
    Tickets sorted = generator->spare_queue;
    LIST_RESERVE(sorted, unsorted.count);
    sorted.count = unsorted.count;
    int32_t *places = numbers_zeroed(&generator->numbers, limit);
    for (int32_t i = 0; i < unsorted.count; i++)
        places[unsorted.items[i].key]++;
    for (int32_t key = 0, place = 0; key < limit; key++) {
        const int32_t count = places[key];
        places[key] = place;
        place += count;
    }
    for (int32_t i = 0; i < unsorted.count; i++)
        sorted.items[places[unsorted.items[i].key]++] = unsorted.items[i];
    generator->queue = sorted;
    generator->spare_queue = unsorted;
}

static void sort_by_cost(Generator *generator) {
    int32_t dearest = 0;
    for (int32_t i = 0; i < generator->queue.count; i++)
        dearest = max32(dearest, generator->queue.items[i].key);
    sort_queue(generator, dearest + 1);
}

static void shortest_first(Generator *generator) {
    shuffle(generator);
    sort_by_cost(generator);
}

/* All the candidates of one pair of rooms draw the same lot. */
static void random_pair_first(Generator *generator) {
    const int32_t lots = 2 * generator->queue.count + 1;
    const uint64_t salt = rng_next(&generator->rng);
    shuffle(generator);
    for (int32_t i = 0; i < generator->queue.count; i++) {
        const int32_t *rooms = queued(generator, i)->rooms;
        const uint64_t low = (uint64_t)min32(rooms[0], rooms[1]);
        Rng pair = {salt ^ (low << 32 | (uint64_t)max32(rooms[0], rooms[1]))};
        generator->queue.items[i].key = rng_below(&pair, lots);
    }
    sort_queue(generator, lots);
}

static void lowest_split_first(Generator *generator) {
    sort_by_cost(generator);
    for (int32_t i = 0; i < generator->candidates.count; i++) {
        Candidate *candidate = &generator->candidates.items[i];
        candidate->split = split_between(generator, candidate->rooms);
    }
    for (int32_t i = 0; i < generator->queue.count; i++)
        generator->queue.items[i].key = queued(generator, i)->split;
    sort_queue(generator, generator->splits.count);
}

void order_candidates(Generator *generator, Connector connector) {
    static void (*const orders[CONNECT_COUNT])(Generator *) = {
        [CONNECT_NEAREST] = shortest_first,
        [CONNECT_RANDOM] = random_pair_first,
        [CONNECT_TREE] = lowest_split_first,
    };
    LIST_RESERVE(generator->queue, generator->candidates.count);
    generator->queue.count = generator->candidates.count;
    for (int32_t i = 0; i < generator->candidates.count; i++)
        generator->queue.items[i] = (Ticket){i, generator->candidates.items[i].cost};
    orders[connector](generator);
    report_candidates(generator);
}
