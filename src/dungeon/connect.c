/* Joins the rooms into a tree: cast rays, and dig in the connector's order each candidate that
 * joins what is still apart. Short rays come first, and longer ones only while they are needed. */
#include "dig.h"
#include "sets.h"
#include "stages.h"

enum {
    LONGEST_RAY = 8, /* in room spacings; only a winding corridor goes farther */
    CANDIDATES_ENOUGH = 200000,
    MOST_CLEARINGS = 6,
    CLEARING_MARGIN = 3,
    FEW_ROOMS = 8,
    FEW_IN_EVERY = 200,
};

/* In room spacings. Random needs long corridors to choose from. */
static const int32_t FIRST_REACH[RD_CONNECT_COUNT] = {
    [RD_CONNECT_NEAREST] = 1, [RD_CONNECT_RANDOM] = 3, [RD_CONNECT_TREE] = 1};

/* The side of each room's share of the map: a square, unless the map is too thin for that. */
int32_t rd_room_spacing(const RdLevel *level) {
    const int32_t share = size_area(level->size) / level->room_count;
    int32_t side = 1;
    while (side * (side + 1) < share)
        side++;
    return max32(side, share / min32(level->size.width, level->size.height));
}

bool rd_nearly_joined(const RdLevel *level) {
    const int32_t corridors_missing = level->room_count - 1 - level->corridor_count;
    return corridors_missing <= FEW_ROOMS + level->room_count / FEW_IN_EVERY;
}

/* A room of the largest group that is joined so far, or of the smallest. */
static int32_t room_of_group(RdGenerator *generator, bool largest) {
    const int32_t count = generator->level.room_count;
    int32_t *sizes = RESERVE_ZEROED(generator, generator->group_sizes, count);
    for (int32_t room = 0; room < count; room++)
        sizes[set_of(generator->groups, room)]++;
    int32_t best = 0;
    for (int32_t room = 1; room < count; room++)
        if (sizes[room] > 0 && (largest ? sizes[room] > sizes[best] : sizes[room] <= sizes[best]))
            best = room;
    return best;
}

/* Flags as cut off the rooms outside the largest group. */
static void cut_off_outsiders(RdGenerator *generator) {
    generator->mainland = room_of_group(generator, true);
    for (int32_t room = 0; room < generator->level.room_count; room++)
        generator->room_states[room].cut_off =
            set_of(generator->groups, room) != generator->mainland;
}

/* Flags as cut off the rooms on the smaller side of each split that no corridor crosses yet. */
static void cut_off_uncrossed(RdGenerator *generator) {
    for (int32_t room = 0; room < generator->level.room_count; room++)
        generator->room_states[room].cut_off = false;
    for (int32_t i = 0; i < generator->split_count; i++) {
        const Split *split = &generator->splits[i];
        if (split->crossed)
            continue;
        const bool first = split->middle - split->first <= split->end - split->middle;
        const int32_t end = first ? split->middle : split->end;
        for (int32_t leaf = first ? split->first : split->middle; leaf < end; leaf++) {
            const int32_t room = rd_room_at(&generator->level, generator->placements[leaf].anchor);
            generator->room_states[room].cut_off = true;
        }
    }
}

static void dig_in_order(RdGenerator *generator) {
    for (int32_t i = 0; i < generator->candidate_count && !all_joined(&generator->level); i++) {
        const Candidate *candidate = queued(generator, i);
        if (rd_corridor_wanted(generator, candidate->rooms)) {
            rd_try_candidate(generator, candidate);
        } else if (OBSERVED(generator, verdict)) {
            const RdRoute route = rd_route_of(generator, candidate);
            OBSERVE(generator, verdict, &route, RD_VERDICT_JOINED);
        }
    }
}

static void run_round(RdGenerator *generator, Round round) {
    if (round.cut_off_only && generator->connector == RD_CONNECT_TREE)
        cut_off_uncrossed(generator);
    else if (round.cut_off_only)
        cut_off_outsiders(generator);

    if (round.pass == RD_PASS_WINDING) {
        rd_dig_winding(generator, round.reach);
    } else if (round.pass == RD_PASS_CLEARING) {
        rd_clear_surroundings(generator, round.reach);
    } else {
        rd_find_candidates(generator, round);
        rd_order_candidates(generator, generator->connector);
        dig_in_order(generator);
    }
}

/* Searches from the rooms that are cut off, twice as far each time, until they are reached. */
static void keep_trying(RdGenerator *generator, RdPass pass, int32_t reach, int32_t longest) {
    const Size size = generator->level.size;
    for (bool last = false; !last && !all_joined(&generator->level); reach *= 2) {
        last = reach >= min32(longest, size.width + size.height);
        run_round(generator, (Round){pass, last ? longest : reach, .cut_off_only = true,
                                     .short_runs = pass == RD_PASS_SHORT_RUNS});
        /* Twice the reach would mean four times the candidates, for rooms that lack no choice. */
        if (pass != RD_PASS_WINDING && generator->candidate_count > CANDIDATES_ENOUGH)
            return;
    }
}

static void reach_the_rest(RdGenerator *generator, int32_t spacing) {
    const Size size = generator->level.size;
    const int32_t longest_ray = min32(LONGEST_RAY * spacing, size.width + size.height);
    keep_trying(generator, RD_PASS_RAYS, 2 * spacing, longest_ray);
    keep_trying(generator, RD_PASS_SHORT_RUNS, 2 * spacing, longest_ray);
    keep_trying(generator, RD_PASS_WINDING, 2 * spacing, size_area(size));
}

int32_t rd_connect_rooms(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    const int32_t spacing = rd_room_spacing(level);
    if (all_joined(level))
        return RD_NONE;

    /* Tree wants straight corridors, and looks for bends only where there is none. */
    run_round(generator,
              (Round){RD_PASS_RAYS, spacing * FIRST_REACH[level->connector], .sparse = true,
                      .straight_only = level->connector == RD_CONNECT_TREE});
    reach_the_rest(generator, spacing);
    for (int32_t i = 0; i < MOST_CLEARINGS && !all_joined(level) && rd_nearly_joined(level); i++) {
        /* Short corridors get in the way least, and at the last, tree may cross a split twice. */
        if (generator->connector == RD_CONNECT_RANDOM || i == MOST_CLEARINGS - 1)
            generator->connector = RD_CONNECT_NEAREST;
        run_round(generator, (Round){RD_PASS_CLEARING, CLEARING_MARGIN << i, .cut_off_only = true});
        reach_the_rest(generator, spacing);
    }
    return all_joined(level) ? RD_NONE : room_of_group(generator, false);
}
