/* Finds the corridors that could be dug, by casting rays (ray.h) from the runs of wall.
 *
 * A ray that hits another room's wall is a straight corridor, as from A to B:
 *
 *     #####             #####
 *     #...#>>>>>>>>>>>>>*...#
 *     #.A.#>>>>>>>>>>>>>*.B.#
 *     #...#>>>>>>>>>>>>>*...#
 *     #####vvvvvvvvvvvvv#####
 *          vv#*****#vvvv
 *          vv#..C..#vvvv
 *
 * Two rays that cross make an L-shaped corridor, as from A to C. To find the crossings without
 * comparing rays in pairs, the second ray is followed backwards: from the cells of the first, the
 * trunk, branches (v) are cast at a right angle. A branch that hits a wall completes an L.
 *
 * bore.c does just that for one ray, and is the place to start. Here it is done for whole runs, and
 * rays that would only repeat their neighbours are skipped.
 *
 * Read from the bottom up: rd_find_candidates, search_from_run, and then what that calls. */
#include "stages.h"

enum { WIDEST_COLUMN_GAP = 3, BRANCHES_A_ROOM = 16 };
enum { UNUSABLE = INT32_MAX }; /* the flaws of a corridor that has no place for a door */

/* How far apart parallel rays stand: in columns if they go up or down, and otherwise in rows. */
typedef struct {
    Size rays, branches;
} Gaps;

/* The search from one run. */
typedef struct {
    RdGenerator *generator;
    const RdLevel *level;
    const RdRun *run;
    int32_t reach;
    Gaps gaps;
    Doorway worst_doorway;
} Search;

/* ---- From hits to candidates ---- */

static inline Doorway near_doorway(const Search *search, const Ray *ray) {
    return doorway_into(search->level, search->run->room, ray->start, reversed(ray->facing));
}

/* What spoils the looks of a corridor: a door in a corner, a leg that grazes a wall. The count
 * may stop once it has reached `enough`. */
static int32_t count_flaws(const Search *search, Legs legs, int32_t enough) {
    const RdLevel *level = search->level;
    const Ray *first = legs.first, *last = legs.last;
    const Doorway far = doorway_into(level, room_hit(level, last), ray_tip(last), last->facing);
    if (far < search->worst_doorway)
        return UNUSABLE;
    const Doorway near = near_doorway(search, first);
    if (near < search->worst_doorway)
        return UNUSABLE;
    int32_t flaws = (near != DOORWAY_GOOD) + (far != DOORWAY_GOOD);
    if (flaws < enough)
        flaws += ray_grazes(search->level, first, point_manhattan(first->start, last->start));
    if (flaws < enough)
        flaws += ray_grazes(search->level, last, last->length - 2);
    return flaws;
}

static void add_candidate(const Search *search, Legs legs, int32_t flaws) {
    RdGenerator *generator = search->generator;
    const bool bends = legs.first != legs.last;
    const Candidate candidate = {.rooms = {search->run->room, room_hit(search->level, legs.last)},
                                 .from = legs.first->start,
                                 .bend = legs.last->start,
                                 .to = ray_tip(legs.last),
                                 .flaws = min32(flaws + bends, MOST_FLAWS)};
    if (candidate.rooms[0] != candidate.rooms[1])
        APPEND(generator, generator->candidates, generator->candidate_count, candidate);
}

/* Of rays that have all hit the same wall, only the one with the fewest flaws gives a candidate.
 * Among branches a tie goes to the earliest, which is the shortest; among other rays, to any. */
static void add_best(const Search *search, const Ray *trunk, const Ray *rays, int32_t count) {
    Legs best = {NULL, NULL};
    int32_t fewest = UNUSABLE;
    int32_t next = trunk ? 0 : rng_below(&search->generator->rng, count);
    for (int32_t tried = 0; tried < count && fewest > 0; tried++) {
        const Legs legs = {trunk ? trunk : &rays[next], &rays[next]};
        const int32_t flaws = count_flaws(search, legs, fewest);
        if (flaws < fewest) {
            fewest = flaws;
            best = legs;
        }
        next = next + 1 < count ? next + 1 : 0;
    }
    if (fewest != UNUSABLE)
        add_candidate(search, best, fewest);
}

/* Adds a candidate for each wall that a row of parallel rays has hit. Neighbours of the same length
 * have hit the same wall. `trunk` is the ray that they branch from, or NULL. */
static void add_hits(const Search *search, const Ray *trunk, const Ray *rays, int32_t count) {
    for (int32_t first = 0, end; first < count; first = end) {
        end = first + 1;
        if (rays[first].end != RD_RAY_HIT)
            continue;
        while (end < count && rays[end].end == RD_RAY_HIT && rays[end].length == rays[first].length)
            end++;
        add_best(search, trunk, &rays[first], end - first);
    }
}

/* ---- Casting ---- */

static int32_t gap_for(Size gaps, Point facing) {
    return facing.y != 0 ? gaps.width : gaps.height;
}

static void report_rays(const Search *search, const Ray *rays, int32_t count, bool branches) {
    for (int32_t i = 0; OBSERVED(search->generator, ray) && i < count; i++)
        OBSERVE(search->generator, ray,
                &(RdRay){search->run->room, rays[i].start, rays[i].facing, rays[i].length,
                         rays[i].end, branches});
}

/* Casts rays from the cells of the run, from its top or left end on. Returns how many. */
static int32_t cast_from_run(const Search *search, Ray *rays) {
    const RdRun *run = search->run;
    const bool drawn = has_drawn_doors(&search->level->rooms[run->room]);
    const int32_t gap = drawn ? 1 : gap_for(search->gaps.rays, run->facing);
    const int32_t first = gap > 1 ? 1 : 0; /* if any cells are skipped, the corner is one */
    int32_t count = 0;
    for (int32_t i = first; i < run->length; i += gap) {
        const Point cell = moved(run->start, across(run->facing), i);
        rays[count++] = cast_ray(search->level, cell, run->facing, search->reach);
    }
    report_rays(search, rays, count, false);
    return count;
}

/* Casts branches to one side of a trunk, from the cell so many steps along it to its end, and adds
 * the Ls that they find. Returns how many steps along the next branch would have been. */
static int32_t branch_out(const Search *search, const Ray *trunk, int32_t steps, Point side) {
    Ray *branches = search->generator->branches;
    int32_t count = 0;
    for (; steps < trunk->length - 1; steps += gap_for(search->gaps.branches, side)) {
        const Point bend = moved(trunk->start, trunk->facing, steps);
        branches[count++] = cast_ray(search->level, bend, side, search->reach - steps);
    }
    report_rays(search, branches, count, true);
    add_hits(search, trunk, branches, count);
    return steps;
}

/* Finds the Ls that turn to one side. The branches of two rays side by side would hit the same
 * walls. So the ray nearest to that side is the trunk for as far as it goes, and then any longer
 * ray takes over, from the step at which the last one stopped:
 *
 *     #>>>>>>>>>>>>>>     the trunk from there on
 *     #>>>>>>#vvvvvvv     the trunk until a wall stops it
 *      vvvvvv vvvvvvv
 */
static void find_bends(const Search *search, const Ray *rays, int32_t count, Point side) {
    const bool last_is_nearest = side.x > 0 || side.y > 0;
    /* A branch from the first step grazes the run, so if any are skipped, that is one. */
    int32_t steps = gap_for(search->gaps.branches, side) > 1 ? 2 : 1;
    for (int32_t i = 0; i < count; i++) {
        /* A door looks better off the corner, so the very outermost ray has its turn last. */
        const int32_t inwards = count <= 2 ? i : i + 1 < count ? i + 1 : 0;
        const Ray *trunk = &rays[last_is_nearest ? count - 1 - inwards : inwards];
        if (steps < trunk->length - 1 && near_doorway(search, trunk) != DOORWAY_NONE)
            steps = branch_out(search, trunk, steps, side);
    }
}

static void search_from_run(RdGenerator *generator, const RdRun *run, Round round, Gaps gaps) {
    /* When every room casts, each corridor could be found from both its ends. One will do: a
     * straight corridor from its top or left end, and an L from its horizontal leg. */
    const bool straight = !round.sparse || run->facing.x > 0 || run->facing.y > 0;
    const bool bent = !round.straight_only && (!round.sparse || run->facing.x != 0);
    if (!straight && !bent)
        return;

    const Doorway worst = round.short_runs ? DOORWAY_NARROW : DOORWAY_CORNER;
    const Search search = {generator, &generator->level, run, round.reach, gaps, worst};
    RESERVE(generator, generator->rays, run->length);
    Ray *rays = generator->rays;
    const int32_t count = cast_from_run(&search, rays);
    if (straight)
        add_hits(&search, NULL, rays, count);
    if (bent) {
        find_bends(&search, rays, count, across(run->facing));
        find_bends(&search, rays, count, reversed(across(run->facing)));
    }
}

static bool casts_in_round(const RdGenerator *generator, const RdRun *run, Round round) {
    if (round.cut_off_only && !generator->room_states[run->room].cut_off)
        return false;
    return run->kind == RD_RUN_USABLE || (run->kind == RD_RUN_SHORT && round.short_runs);
}

static Size mean_room_size(const RdLevel *level) {
    Size sum = {0, 0};
    for (int32_t room = 0; room < level->room_count; room++) {
        sum.width += level->rooms[room].box.width;
        sum.height += level->rooms[room].box.height;
    }
    return (Size){sum.width / level->room_count, sum.height / level->room_count};
}

/* Rays in neighbouring columns nearly always hit the same wall. So in a sparse round, columns are
 * skipped: but not so many that a room of the usual width could be hit only at its corners. Among
 * very large rooms, branches stand farther apart in any round, as there would be millions. */
static Gaps gaps_in(const RdLevel *level, Round round) {
    const Size room = mean_room_size(level);
    const Size rays = {round.sparse ? clamp32(room.width - 2, 1, WIDEST_COLUMN_GAP) : 1, 1};
    const Size wide = {room.width / BRANCHES_A_ROOM, room.height / BRANCHES_A_ROOM};
    return (Gaps){rays, size_larger(rays, wide)};
}

void rd_find_candidates(RdGenerator *generator, Round round) {
    const Gaps gaps = gaps_in(&generator->level, round);
    OBSERVE(generator, round, round.pass, round.reach);
    generator->candidate_count = 0;
    generator->reach = round.reach;
    RESERVE(generator, generator->branches, round.reach);
    for (int32_t i = 0; i < generator->run_count; i++)
        if (casts_in_round(generator, &generator->runs[i], round))
            search_from_run(generator, &generator->runs[i], round, gaps);
}
