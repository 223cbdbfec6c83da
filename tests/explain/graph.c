/* The graph and the captions are read as a learner would read them, and compared with the level. */
#include "explain/stages.h"
#include "game/generation.h"
#include "test.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROOMS = 26 };

static void record(Trace *trace, int32_t seed, const RdOptions *options) {
    CHECK(trace_record(trace, options, &(Seed){.value = (uint64_t)seed}, level_at(1), true,
                       &(Failure){0}));
}

static char shown(const Slide *slide, int32_t cell) {
    return (char)slide->map.cells[cell].glyph.ascii;
}

/* Whether the numbers on the slide are just the lengths of the edges. */
static bool shows_each_length(const Slide *slide, const Trace *trace) {
    int32_t tally[100] = {0};
    for (int32_t i = 0; i < trace->edges.count; i++)
        tally[trace->edges.items[i].length]++;
    for (int32_t cell = 0, number = 0; cell < size_area(slide->map.size); cell++)
        if (isdigit(shown(slide, cell))) {
            number = (number * 10 + shown(slide, cell) - '0') % COUNT_OF(tally);
        } else if (number) {
            tally[number]--;
            number = 0;
        }
    return memcmp(tally, (int32_t[COUNT_OF(tally)]){0}, sizeof tally) == 0;
}

TEST(the_graph_shows_every_room_and_the_length_of_every_edge) {
    Trace trace = {0};
    Slide slide = {0};
    const int32_t levels = test_cases(200, 20000);
    int32_t legible = 0;
    for (int32_t seed = 0; seed < levels; seed++) {
        const RdOptions options =
            level_options((uint64_t)seed, level_id((uint64_t)seed, 1 + seed % LAST_DEPTH, 0));
        record(&trace, seed, &options);
        slide_make(&trace, STAGE_GRAPH, stage_last_step(&trace, STAGE_GRAPH), PALETTE_STANDARD,
                   &slide);
        const RdLevel *level = trace.exported.level;
        for (int32_t room = 0; room < min32(level->room_count, MOST_ROOMS); room++)
            CHECK_INT(shown(&slide, grid_index(level->size, level->rooms[room].centre)),
                      'A' + room);
        legible += shows_each_length(&slide, &trace);
    }
    CHECK_THAT(legible * 100 >= levels * 99, "%d of %d", legible, levels);
    slide_free(&slide);
    trace_free(&trace);
}

/* The corridors that the captions have announced so far, by their lengths. */
typedef struct {
    int32_t lengths[MOST_ROOMS][MOST_ROOMS];
    int32_t passed_over, refused, filled_in;
} Told;

static bool is_linked(const Told *told, int32_t from, int32_t to, int32_t came_from) {
    for (int32_t next = 0; next < MOST_ROOMS; next++)
        if (next != came_from && told->lengths[from][next] && is_linked(told, next, to, from))
            return true;
    return from == to;
}

static void read_caption(Told *told, const char *caption) {
    const char *pair = strstr(caption, "Rooms ");
    CHECK_THAT(pair && strstr(pair, ", length "), "%s", caption);
    const int32_t a = pair[strlen("Rooms ")] - 'A', b = pair[strlen("Rooms A and ")] - 'A';
    const int32_t length = (int32_t)strtol(pair + strlen("Rooms A and B, length "), NULL, 10);
    const bool filled_in = strstr(caption, "Filled in"), direct = told->lengths[a][b] > 0;
    CHECK_INT(direct, filled_in || strstr(caption, "have a corridor already"));
    CHECK_INT(is_linked(told, a, b, -1) && !direct, strstr(caption, "through other rooms") != NULL);
    if (filled_in || strstr(caption, "Taken"))
        told->lengths[a][b] = told->lengths[b][a] = filled_in ? 0 : length;
    told->passed_over += strstr(caption, "Passed over") != NULL;
    told->refused += strstr(caption, "Refused") != NULL;
    told->filled_in += filled_in;
}

static void check_captions(const Trace *trace, Stage stage, Told *told) {
    const RdLevel *level = trace->exported.level;
    Slide slide = {0};
    memset(told->lengths, 0, sizeof told->lengths);
    for (int32_t step = 1; step < stage_last_step(trace, stage); step++) {
        slide_make(trace, stage, step, PALETTE_STANDARD, &slide);
        read_caption(told, slide.caption);
        CHECK(canvas_wrap(&slide.map, (Rect){0, 0, CAPTION_WIDTH, 0}, INK_PLAIN, slide.caption) <=
              CAPTION_ROWS);
    }
    for (int32_t i = 0; i < level->room_count - 1; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        CHECK_INT(told->lengths[corridor->rooms[0]][corridor->rooms[1]], corridor->length);
    }
    slide_free(&slide);
}

TEST(a_loop_tells_how_long_the_way_round_was) {
    static const char square[] = "...     ...\n...     ...\n\n\n\n\n\n\n...     ...\n...     ...\n";
    RdPlan *plan = rd_plan_parse(square, strlen(square), "square", NULL, NULL);
    Trace trace = {0};
    Slide slide = {0};
    record(&trace, 1, &(RdOptions){.plan = plan, .loops = 1});
    slide_make(&trace, STAGE_LOOPS, 1, PALETTE_STANDARD, &slide);
    CHECK_HAS(slide.caption, "length 6. Taken: the way between them was 3 corridors long");
    slide_free(&slide);
    trace_free(&trace);
    rd_plan_free(plan);
}

TEST(the_captions_tell_each_pair_its_length_and_the_true_reason) {
    Trace trace = {0};
    Told told = {0};
    for (int32_t seed = 0; seed < test_cases(60, 5000); seed++) {
        const RdConnector connector = (RdConnector)(seed % RD_CONNECT_COUNT);
        RdOptions options = {.size = {80, 20}, .connector = connector};
        if (connector == RD_CONNECT_TREE)
            options.layout = RD_LAYOUT_BSP;
        else if (connector == RD_CONNECT_RANDOM) /* tiny rooms get hemmed in */
            options = (RdOptions){.size = {44, 20},
                                  .connector = connector,
                                  .rooms = 20,
                                  .room_min = {1, 1},
                                  .room_max = {2, 2}};
        record(&trace, seed, &options);
        check_captions(&trace, seed % 2 ? STAGE_TREE : STAGE_DIGGING, &told);
    }
    CHECK_THAT(told.passed_over && told.refused && told.filled_in, "%d, %d, %d", told.passed_over,
               told.refused, told.filled_in);
    trace_free(&trace);
}
