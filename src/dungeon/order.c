/* The three connectors, which differ only in the order in which they take the candidates. */
#include "stages.h"

#include <string.h>

/* Sorting keeps this order among equals, so ties fall at random. */
static void shuffle(Generator *generator) {
    const int32_t count = generator->candidates.count;
    LIST_RESERVE(generator->queue, count);
    generator->queue.count = count;
    Ticket *tickets = generator->queue.items;
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = rng_below(&generator->rng, i + 1);
        const Ticket ticket = {i, generator->candidates.items[i].cost};
        tickets[i] = ticket;
        tickets[i] = tickets[place];
        tickets[place] = ticket;
    }
}

/* A stable counting sort, for keys from 0 to limit - 1. */
static void sort_queue(Generator *generator, int32_t limit) {
    const Tickets unsorted = generator->queue;
    Tickets sorted = generator->spare_queue;
    LIST_RESERVE(sorted, unsorted.count);
    sorted.count = unsorted.count;
    LIST_RESERVE(generator->numbers, limit);
    int32_t *places = memset(generator->numbers.items, 0, (size_t)limit * sizeof(int32_t));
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

static const int32_t *rooms_of(const Generator *generator, const Ticket *ticket) {
    return generator->candidates.items[ticket->candidate].rooms;
}

static void shortest_first(Generator *generator) {
    int32_t dearest = 0;
    for (int32_t i = 0; i < generator->queue.count; i++)
        dearest = max32(dearest, generator->queue.items[i].key);
    sort_queue(generator, dearest + 1);
}

/* All the candidates of one pair of rooms draw the same lot. */
static void random_pair_first(Generator *generator) {
    const int32_t lots = 2 * generator->queue.count + 1;
    const uint64_t salt = rng_next(&generator->rng);
    for (int32_t i = 0; i < generator->queue.count; i++) {
        const int32_t *rooms = rooms_of(generator, &generator->queue.items[i]);
        const uint64_t low = (uint64_t)min32(rooms[0], rooms[1]);
        Rng pair = {salt ^ (low << 32 | (uint64_t)max32(rooms[0], rooms[1]))};
        generator->queue.items[i].key = rng_below(&pair, lots);
    }
    sort_queue(generator, lots);
}

static void lowest_split_first(Generator *generator) {
    shortest_first(generator);
    for (int32_t i = 0; i < generator->queue.count; i++) {
        const int32_t *rooms = rooms_of(generator, &generator->queue.items[i]);
        generator->queue.items[i].key = split_between(generator, rooms[0], rooms[1])->height;
    }
    sort_queue(generator, generator->splits.items[0].height + 1);
}

void order_candidates(Generator *generator, Connector connector) {
    static void (*const orders[CONNECT_COUNT])(Generator *) = {
        [CONNECT_NEAREST] = shortest_first,
        [CONNECT_RANDOM] = random_pair_first,
        [CONNECT_TREE] = lowest_split_first,
    };
    shuffle(generator);
    orders[connector](generator);
    for (int32_t i = 0; OBSERVED(generator, candidate) && i < generator->queue.count; i++) {
        const Route route = route_of(generator, queued(generator, i));
        OBSERVE(generator, candidate, &route);
    }
}
