/* Each stage on small drawn grids, with what it must find written out.
 *
 * Positions are those of the drawing, counted from 0. Rooms are lettered in reading order. */
#include "base/geom.h"
#include "support/promises.h"
#include "test.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOTE_BYTES = 2000 };

/* Rays and candidates are those of the first round alone. */
typedef struct {
    char rooms[NOTE_BYTES], runs[NOTE_BYTES], rays[NOTE_BYTES], candidates[NOTE_BYTES];
    char verdicts[NOTE_BYTES], passes[NOTE_BYTES], map[NOTE_BYTES];
    int32_t rounds;
} Notes;

__attribute__((format(printf, 2, 3))) static void note(char *notes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notes + strlen(notes), NOTE_BYTES - strlen(notes), format, arguments);
    va_end(arguments);
}

static char letter_of(Point facing) {
    return "NESW"[direction_towards((Point){0, 0}, facing)];
}

static void note_point(char *notes, Point at) {
    note(notes, " %d,%d", at.x - RD_PLAN_MARGIN, at.y - RD_PLAN_MARGIN);
}

static void note_rooms(void *context, const RdLevel *level) {
    char *notes = ((Notes *)context)->rooms;
    for (int32_t i = 0; i < level->room_count; i++) {
        const RdRoom *room = &level->rooms[i];
        note(notes, "%c", 'A' + i);
        note_point(notes, (Point){room->box.x, room->box.y});
        note(notes, " %dx%d area %d\n", room->box.width, room->box.height, room->area);
    }
}

static void note_run(void *context, const RdRun *run) {
    static const char *const kinds[] = {"", " short", " edge"};
    char *notes = ((Notes *)context)->runs;
    note(notes, "%c %c", 'A' + run->room, letter_of(run->facing));
    note_point(notes, run->start);
    note(notes, " length %d%s\n", run->length, kinds[run->kind]);
}

static void note_round(void *context, RdPass pass, int32_t reach) {
    static const char *const passes[] = {"rays ", "short ", "winding ", "clearing ", "loops "};
    Notes *notes = context;
    (void)reach;
    notes->rounds++;
    if (!strstr(notes->passes, passes[pass]))
        note(notes->passes, "%s", passes[pass]);
}

static void note_ray(void *context, const RdRay *ray) {
    Notes *notes = context;
    if (notes->rounds > 1 || ray->end == RD_RAY_SPENT)
        return;
    note(notes->rays, "%c %c", 'A' + ray->room, letter_of(ray->facing));
    note_point(notes->rays, ray->start);
    note(notes->rays, " length %d %s%s\n", ray->length, ray->end == RD_RAY_HIT ? "hit" : "blocked",
         ray->is_branch ? " branch" : "");
}

static void note_route(char *notes, const RdRoute *route) {
    note(notes, "%c%c", 'A' + route->rooms[0], 'A' + route->rooms[1]);
    const Point *path = route->path;
    for (int32_t i = 0; i < route->length; i++)
        if (i == 0 || i == route->length - 1 || point_distance(path[i - 1], path[i + 1]) == 1)
            note_point(notes, path[i]);
}

static void note_candidate(void *context, const RdRoute *route) {
    Notes *notes = context;
    if (notes->rounds > 1)
        return;
    note_route(notes->candidates, route);
    note(notes->candidates, "\n");
}

static void note_verdict(void *context, const RdRoute *route, RdVerdict verdict) {
    static const char *const verdicts[] = {"dug", "joined", "touches", "filled in"};
    note(((Notes *)context)->verdicts, "%c%c %s\n", 'A' + route->rooms[0], 'A' + route->rooms[1],
         verdicts[verdict]);
}

/* The drawing's cells and their walls, without trailing rock. */
static void note_map(char *notes, const RdLevel *level) {
    for (Point at = {0, RD_PLAN_MARGIN - 1}; at.y <= level->size.height - RD_PLAN_MARGIN; at.y++) {
        for (at.x = RD_PLAN_MARGIN - 1; at.x < level->size.width; at.x++)
            note(notes, "%c", " #.+,"[rd_tile_at(level, at)]);
        for (size_t end = strlen(notes); end > 0 && notes[end - 1] == ' '; end--)
            notes[end - 1] = '\0';
        note(notes, "\n");
    }
}

static Notes watch(const char *drawing, int32_t loops) {
    Notes notes = {.rounds = 0};
    const RdObserver observer = {
        &notes,          .rooms = note_rooms,         .run = note_run,        .round = note_round,
        .ray = note_ray, .candidate = note_candidate, .verdict = note_verdict};
    RdError error;
    RdPlan *plan = rd_plan_parse(drawing, strlen(drawing), NULL, NULL, &error);
    const RdOptions options = {RD_LAYOUT_PLAN, .loops = loops, .plan = plan};
    RdGenerator *generator = rd_generator_new(NULL);
    const RdLevel *level = rd_generate(generator, &options, 1, 1, &observer, &error);
    CHECK_THAT(level, "%s", rd_error_text(error.code));
    CHECK(!level_fault(level, &options));
    note_map(notes.map, level);
    rd_generator_free(generator);
    rd_plan_free(plan);
    return notes;
}

TEST(labelling_follows_floor_round_bends_and_pillars) {
    const Notes notes = watch(".. ..   .....\n"
                              ".. ..   .. ..\n"
                              ".....   .....\n",
                              0);
    CHECK_TEXT(notes.rooms, "A 0,0 5x3 area 13\n"
                            "B 8,0 5x3 area 14\n");
}

TEST(floor_that_meets_at_a_corner_is_opened_into_one_room) {
    const Notes notes = watch("..\n"
                              "  ..\n"
                              " .\n",
                              0);
    CHECK_TEXT(notes.map, "####\n"
                          "#..###\n"
                          "##...#\n"
                          " #.###\n"
                          " ###\n");
}

TEST(walls_are_scanned_into_runs) {
    const Notes notes = watch("...\n"
                              "...\n"
                              "......\n",
                              0);
    CHECK_TEXT(notes.runs, "A N 0,-1 length 3\n"
                           "A W -1,0 length 3\n"
                           "A E 3,0 length 2\n"
                           "A N 3,1 length 3\n" /* its first cell is in the run before too */
                           "A S 0,3 length 6\n"
                           "A E 6,2 length 1 short\n");
}

static void count_edge_runs(void *context, const RdRun *run) {
    *(int32_t *)context += run->kind == RD_RUN_FACES_EDGE;
}

TEST(runs_that_face_the_edge_are_dropped) {
    int32_t count = 0;
    const RdOptions options = {
        .size = {16, 8}, .rooms = 1, .room_min = {13, 5}, .room_max = {13, 5}};
    RdGenerator *generator = rd_generator_new(NULL);
    CHECK(rd_generate(generator, &options, 1, 1, &(RdObserver){&count, .run = count_edge_runs},
                      NULL));
    CHECK_INT(count, 4);
    rd_generator_free(generator);
}

TEST(rays_that_hit_a_run_give_a_straight_candidate_off_the_corners) {
    const Notes notes = watch("...\n"
                              "...\n"
                              "...     ...\n"
                              "...     ...\n"
                              "...     ...\n",
                              0);
    CHECK_TEXT(notes.rays, "A E 3,1 length 5 blocked\n" /* by the corner of B's wall */
                           "A E 3,2 length 5 hit\n"
                           "A E 3,3 length 5 hit\n"
                           "A E 3,4 length 5 hit\n"
                           "A S 7,0 length 2 blocked branch\n" /* from the ray that passes over B */
                           "A S 8,0 length 2 hit branch\n"
                           "A S 9,0 length 2 hit branch\n"
                           "A S 10,0 length 2 hit branch\n"
                           "A S 11,0 length 2 blocked branch\n"
                           "B W 7,2 length 5 hit\n"
                           "B W 7,3 length 5 hit\n"
                           "B W 7,4 length 5 hit\n");
    CHECK_TEXT(notes.candidates, "AB 3,3 7,3\n"
                                 "AB 3,0 9,0 9,1\n"); /* the ray that passes over B */
}

TEST(rays_that_cross_give_two_bent_candidates) {
    const Notes notes = watch("...\n"
                              "...\n"
                              "...\n"
                              "     ...\n"
                              "     ...\n"
                              "     ...\n",
                              0);
    CHECK_HAS(notes.candidates, "AB 3,1 6,1 6,2\n");
    CHECK_HAS(notes.candidates, "BA 4,4 1,4 1,3\n");
    CHECK_INT(strlen(notes.candidates), 2 * strlen("AB 3,1 6,1 6,2\n"));
}

TEST(a_shared_wall_gets_a_lone_door) {
    CHECK_TEXT(watch("..#..\n"
                     "..#..\n"
                     "..#..\n",
                     0)
                   .map,
               "#######\n"
               "#..#..#\n"
               "#..+..#\n"
               "#..#..#\n"
               "#######\n");
}

TEST(a_room_inside_a_ring_is_joined_to_it) {
    const Notes notes = watch("...........\n"
                              ".         .\n"
                              ".  .....  .\n"
                              ".         .\n"
                              ".         .\n"
                              "...........\n",
                              0);
    CHECK_TEXT(notes.rooms, "A 0,0 11x6 area 30\n"
                            "B 3,2 5x1 area 5\n");
    CHECK_HAS(notes.map, "#.####+####.#\n");
}

static const char SQUARE[] = "...   ...\n"
                             "...   ...\n"
                             "...   ...\n"
                             "\n"
                             "\n"
                             "\n"
                             "\n"
                             "...     ...\n"
                             "...     ...\n"
                             "...     ...\n";

TEST(nearest_digs_the_shortest_first_and_stops_at_a_tree) {
    CHECK_TEXT(watch(SQUARE, 0).verdicts, "AB dug\n"
                                          "AC dug\n"
                                          "BD dug\n");
}

TEST(a_loop_joins_the_rooms_that_are_farthest_apart) {
    CHECK_TEXT(watch(SQUARE, 1).map, "##### #####\n"
                                     "#...# #...#\n"
                                     "#...+,+...#\n"
                                     "#...# #...#\n"
                                     "##+## ###+#\n"
                                     "  ,      ,\n"
                                     "  ,      ,\n"
                                     "##+##   #+###\n"
                                     "#...#   #...#\n"
                                     "#...+,,,+...#\n"
                                     "#...#   #...#\n"
                                     "#####   #####\n");
}

TEST(rooms_of_one_cell_need_the_short_runs) {
    const Notes notes = watch(".    .\n", 0);
    CHECK_TEXT(notes.passes, "rays short ");
    CHECK_HAS(notes.map, "#.+,,+.#\n");
}

TEST(rooms_that_no_ray_serves_get_a_winding_corridor) {
    const Notes notes = watch(".\n"
                              "      .\n",
                              0);
    CHECK_TEXT(notes.passes, "rays short winding ");
    CHECK_TEXT(notes.verdicts, "BA dug\n");
}

TEST(a_long_run_is_searched_to_its_end) {
    char drawing[400];
    snprintf(drawing, sizeof drawing, "%0150d\n\n\n\n%140s...\n", 0, "");
    memset(drawing, '.', 150);
    CHECK_TEXT(watch(drawing, 0).candidates, "AB 142,1 142,3\n");
}
