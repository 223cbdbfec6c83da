/* Joins the rooms into a tree: cast rays, and dig in the connector's order each candidate that
 * joins what is still apart. Short rays come first, and longer ones only while they are needed. */
#include "dig.h"

enum {
    LONGEST_RAY = 8, /* in room spacings; only a winding corridor goes farther */
    CANDIDATES_ENOUGH = 200000,
    LOOK_AHEAD = 16,
    MOST_CLEARINGS = 4,
    CLEARING_MARGIN = 3,
    FEW_ROOMS = 8,
    FEW_IN_EVERY = 200,
};

/* In room spacings. Random needs long corridors to choose from. */
static const int32_t FIRST_REACH[CONNECT_COUNT] = {
    [CONNECT_NEAREST] = 1, [CONNECT_RANDOM] = 3, [CONNECT_TREE] = 2};

static bool all_joined(const Level *level) {
    return level_loops(level) >= 0;
}

int32_t room_spacing(const Level *level) {
    const int32_t area = size_area(level->size) / level->rooms.count;
    int32_t root = 1 << (bits_highest((uint64_t)area) + 1) / 2;
    for (int32_t i = 0; i < 2; i++)
        root = (root + area / root + 1) / 2;
    return max32(root, area / min32(level->size.width, level->size.height));
}

/* Marks the rooms on the smaller side of each cut that no corridor crosses yet. */
static void mark_uncrossed(Generator *generator) {
    const int32_t count = generator->level.rooms.count;
    int32_t *marked = numbers_zeroed(&generator->numbers, count);
    for (int32_t i = 0; i < generator->splits.count; i++) {
        const Split *split = &generator->splits.items[i];
        if (split->crossed)
            continue;
        const bool first = split->middle - split->first <= split->end - split->middle;
        const int32_t end = first ? split->middle : split->end;
        for (int32_t leaf = first ? split->first : split->middle; leaf < end; leaf++)
            marked[leaf] = true;
    }
    for (Node *node = generator->nodes.items; node < generator->nodes.items + count; node++)
        node->cut_off = marked[node->placed];
}

/* A room of the largest group that is joined so far, or of the smallest. */
static int32_t room_of_group(Generator *generator, bool largest) {
    const int32_t count = generator->level.rooms.count;
    int32_t *sizes = numbers_zeroed(&generator->numbers, count);
    for (int32_t room = 0; room < count; room++)
        sizes[sets_find(&generator->sets, room)]++;
    int32_t best = 0;
    for (int32_t room = 1; room < count; room++)
        if (sizes[room] > 0 && (largest ? sizes[room] > sizes[best] : sizes[room] <= sizes[best]))
            best = room;
    return best;
}

/* Marks the rooms outside the largest group. */
static void mark_outsiders(Generator *generator) {
    generator->mainland = room_of_group(generator, true);
    for (int32_t room = 0; room < generator->level.rooms.count; room++)
        generator->nodes.items[room].cut_off =
            sets_find(&generator->sets, room) != generator->mainland;
}

static void dig_in_order(Generator *generator) {
    for (int32_t i = 0; i < generator->queue.count && !all_joined(&generator->level); i++) {
        const Candidate *candidate = queued(generator, i);
        /* On a large map, the queue's order jumps all over memory. */
        __builtin_prefetch(queued(generator, min32(i + LOOK_AHEAD, generator->queue.count - 1)));
        if (link_wanted(generator, candidate->rooms, candidate->split)) {
            const Passage route = route_of(generator, candidate);
            try_digging(generator, &route, candidate->split);
        } else if (OBSERVED(generator, verdict)) {
            const Passage route = route_of(generator, candidate);
            OBSERVE(generator, verdict, &route, VERDICT_JOINED);
        }
    }
}

static void play_round(Generator *generator, Round round) {
    OBSERVE(generator, round, round.pass, round.reach);
    if (!round.every_room)
        (generator->order == CONNECT_TREE ? mark_uncrossed : mark_outsiders)(generator);
    if (round.pass == PASS_WINDING) {
        dig_winding(generator, round);
    } else if (round.pass == PASS_CLEARING) {
        clear_surroundings(generator, round.reach);
    } else {
        cast_rays(generator, round);
        order_candidates(generator, generator->order);
        dig_in_order(generator);
    }
}

/* Searches from the rooms that are cut off, farther each time, until they are reached. */
static void keep_trying(Generator *generator, Pass pass, int32_t reach, int32_t longest) {
    for (bool farther = true; farther && !all_joined(&generator->level); reach *= 2) {
        const Size size = generator->level.size;
        farther = reach < min32(longest, size.width + size.height);
        play_round(generator, (Round){pass, farther ? reach : longest, .bends = true});
        /* Twice the reach would mean four times the candidates, for rooms that lack no choice. */
        if (pass != PASS_WINDING && generator->candidates.count > CANDIDATES_ENOUGH)
            return;
    }
}

static void reach_the_rest(Generator *generator, int32_t spacing) {
    const Size size = generator->level.size;
    const int32_t longest_ray = min32(LONGEST_RAY * spacing, size.width + size.height);
    keep_trying(generator, PASS_RAYS, 2 * spacing, longest_ray);
    keep_trying(generator, PASS_SHORT_RUNS, 2 * spacing, longest_ray);
    keep_trying(generator, PASS_WINDING, 2 * spacing, size_area(size));
}

bool nearly_joined(const Level *level) {
    return -level_loops(level) <= FEW_ROOMS + level->rooms.count / FEW_IN_EVERY;
}

int32_t link_rooms(Generator *generator) {
    Level *level = &generator->level;
    const int32_t spacing = room_spacing(level);
    const int32_t reach = spacing * FIRST_REACH[level->connector];
    generator->order = level->connector;
    forget_links(generator);
    /* Tree wants straight lanes, and looks for bends only where there is none. */
    if (!all_joined(level))
        play_round(generator, (Round){PASS_RAYS, reach, .every_room = true,
                                      .bends = level->connector != CONNECT_TREE});
    reach_the_rest(generator, spacing);
    for (int32_t i = 0; i < MOST_CLEARINGS && !all_joined(level) && nearly_joined(level); i++) {
        /* Short corridors get in the way least, and tree may cross a cut twice if it must. */
        if (generator->order == CONNECT_RANDOM || i > 0)
            generator->order = CONNECT_NEAREST;
        play_round(generator, (Round){PASS_CLEARING, .reach = CLEARING_MARGIN << i});
        reach_the_rest(generator, spacing);
    }
    return all_joined(level) ? NONE : room_of_group(generator, false);
}
