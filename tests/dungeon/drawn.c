/* Plans that draw doors, corridors and stairs, and plans that have to be mended. */
#include "base/rng.h"
#include "cli/drawings/plan_file.h"
#include "export/formats.h"
#include "game/generation.h"
#include "game/level_request.h"
#include "support/program.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    RdPlan *plan;
    RdGenerator *generator;
    const RdLevel *level; /* or NULL, and the failure says why */
    Failure failure;
} Built;

/* As `map --from` would. */
static Built build(const char *text, uint64_t seed, LevelId id) {
    Built built = {.generator = generator_new()};
    FILE *file = fmemopen((void *)text, strlen(text), "r");
    built.plan = plan_read(file, "plan", &built.failure);
    fclose(file);
    if (!built.plan)
        return built;
    const RdOptions options =
        requested_options(&(LevelRequest){.options.plan = built.plan}, seed, id);
    built.level = generate(built.generator, &options, seed, 1, NULL, &built.failure);
    const char *fault = built.level ? drawn_level_fault(built.level) : NULL;
    CHECK_THAT(!fault, "%s, from\n%s", fault, text);
    return built;
}

static Built build_well(const char *text, uint64_t seed) {
    const Built built = build(text, seed, level_at(1));
    CHECK_THAT(built.level, "%s, from\n%s", built.failure.text, text);
    return built;
}

static void built_free(Built *built) {
    rd_generator_free(built->generator);
    rd_plan_free(built->plan);
}

/* Calls the check with levels of every theme, and what `map` prints for each. */
static void for_maps(int32_t count, bool bare,
                     void (*check)(const RdLevel *level, char *text, uint64_t seed, LevelId id)) {
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    for (int32_t i = 0; i < count; i++) {
        const uint64_t seed = (uint64_t)i;
        const LevelRequest request = {.has_theme = i % 2, .theme = (Theme)(i / 2 % THEME_COUNT)};
        const LevelId id = requested_level(&request, seed, 1 + i % LAST_DEPTH);
        const RdOptions options = requested_options(&request, seed, id);
        const RdLevel *level =
            generate(generator, &options, seed, level_number(id), NULL, &(Failure){0});
        char *text;
        size_t length;
        FILE *out = open_memstream(&text, &length);
        exported_level_set(&exported, level, &(Seed){.value = seed}, id, bare);
        export_text(out, &exported);
        fclose(out);
        check(level, text, seed, id);
        free(text);
    }
    exported_level_free(&exported);
    rd_generator_free(generator);
}

static void check_fed_back(const RdLevel *level, char *text, uint64_t seed, LevelId id) {
    Built built = build(text, seed + 1, id);
    const RdLevel *again = built.level;
    CHECK_THAT(again, "%s, from\n%s", built.failure.text, text);
    CHECK(again->size.width == level->size.width && again->size.height == level->size.height);
    CHECK_THAT(memcmp(again->tiles, level->tiles, (size_t)size_area(level->size)) == 0, "\n%s",
               text);
    CHECK(point_equal(again->start, level->start) && again->cells_changed == 0);
    for (int32_t room = 0; room < level->room_count; room++)
        CHECK_INT(again->rooms[room].distance, level->rooms[room].distance);
    CHECK(point_equal(again->exit, level->exit) || point_equal(again->second_exit, level->exit));
    for (const char *stair = text; (stair = strchr(stair, '>')); stair++) {
        const Point at = grid_point((Size){level->size.width + 1, 0}, (int32_t)(stair - text));
        CHECK(point_equal(at, again->exit) || point_equal(at, again->second_exit));
    }
    built_free(&built);
}

TEST(a_map_fed_back_is_the_same_level_for_every_theme) {
    for_maps(test_cases(1500, 200000), false, check_fed_back);
}

static bool lines_end_in_one_column(const char *text) {
    const size_t first = strcspn(text + strspn(text, "\n"), "\n");
    for (const char *line = text; *line; line = strchr(line, '\n') + 1)
        if (*line != '\n' && strcspn(line, "\n") != first)
            return false;
    return true;
}

static void check_trimmed(const RdLevel *level, char *text, uint64_t seed, LevelId id) {
    char *end = text;
    for (const char *c = text; *c; *end++ = *c++)
        while (*c == '\n' && end > text && end[-1] == ' ')
            end--;
    *end = '\0';
    if (lines_end_in_one_column(text)) /* which cannot be told from a smaller map */
        return;
    Built built = build(text, seed, id);
    CHECK_THAT(built.level && built.level->size.width == 80 && built.level->size.height == 20,
               "%s\n%s", built.failure.text, text);
    CHECK_THAT(memcmp(built.level->tiles, level->tiles, (size_t)size_area(level->size)) == 0,
               "\n%s", text);
    built_free(&built);
}

TEST(a_map_of_the_usual_size_keeps_it_when_its_lines_are_trimmed) {
    for_maps(test_cases(200, 20000), false, check_trimmed);
}

TEST(walls_drawn_as_lines_are_the_same_as_any_others) {
    static const char *const pairs[][2] = {
        {"........\n.-----..\n.|...|..\n.--.--..\n........\n",
         "........\n.#####..\n.#...#..\n.##.##..\n........\n"},
        {"...|...\n...|...\n", "...#...\n...#...\n"},
        {"##########\n#<...|...#\n#----|...#\n#....|..>#\n##########\n",
         "##########\n#<...#...#\n######...#\n#....#..>#\n##########\n"},
        {"+---+---+\n|...|...|\n|...+...|\n|...|...|\n+-+-+---+\n|...|\n+---+\n",
         "#########\n#...#...#\n#...+...#\n#...#...#\n##+######\n#...#\n#####\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        Built lines = build_well(pairs[i][0], 1), blocks = build_well(pairs[i][1], 1);
        const Rect first = lines.level->rooms[0].box, other = blocks.level->rooms[0].box;
        CHECK_INT(lines.level->room_count, blocks.level->room_count);
        EACH_CELL(at, ((Rect){0, 0, blocks.level->size.width, blocks.level->size.height})) {
            const Point same = {at.x + first.x - other.x, at.y + first.y - other.y};
            CHECK_THAT(rd_tile_at(lines.level, same) == rd_tile_at(blocks.level, at), "\n%s",
                       pairs[i][0]);
        }
        built_free(&lines);
        built_free(&blocks);
    }
    Built boxes = build_well("+--+   +--+\n|..|   |..|\n+--+   +--+\n", 1);
    CHECK(!rd_plan_has_corridors(boxes.plan));
    built_free(&boxes);
}

/* Erases the corridors but not their doors, or some corridors whole. */
static void check_redug(const RdLevel *level, char *text, uint64_t seed, LevelId id) {
    const Size page = {level->size.width + 1, level->size.height};
    const RdCorridor *corridor = &level->corridors[seed % (uint64_t)level->corridor_count];
    const Point *path = rd_corridor_path(level, corridor);
    const int32_t doors_left = (int32_t)(seed % 3);
    for (int32_t i = 1; i < corridor->length - 1; i++)
        text[grid_index(page, path[i])] = ' ';
    if (doors_left < 1)
        text[grid_index(page, path[0])] = '#';
    if (doors_left < 2)
        text[grid_index(page, path[corridor->length - 1])] = '#';
    Built built = build(text, seed, id);
    CHECK_THAT(built.level, "%s, from\n%s", built.failure.text, text);
    for (Point at = {0, 0}; at.y < page.height; at.y++)
        for (at.x = 0; at.x < level->size.width; at.x++)
            if (strchr("+,.", text[grid_index(page, at)]))
                CHECK_INT(rd_tile_at(built.level, at), rd_tile_at(level, at));
    CHECK_THAT(built.level->corridor_count <= level->corridor_count + (doors_left == 2), "\n%s",
               text);
    CHECK_INT(built.level->cells_changed, 0);
    built_free(&built);
}

TEST(an_erased_corridor_is_dug_again_and_all_else_stays) {
    for_maps(test_cases(600, 50000), true, check_redug);
}

static int32_t maps_refused;

static void check_all_redug(const RdLevel *level, char *text, uint64_t seed, LevelId id) {
    for (char *cell = text; (cell = strchr(cell, ',')) != NULL;)
        *cell = ' ';
    Built built = build(text, seed, id);
    maps_refused += !built.level;
    for (int32_t cell = 0; built.level && cell < size_area(level->size); cell++)
        CHECK(level->tiles[cell] != RD_TILE_DOOR || built.level->tiles[cell] == RD_TILE_DOOR);
    built_free(&built);
}

TEST(doors_are_nearly_always_paired_again_when_every_corridor_is_erased) {
    const int32_t maps = test_cases(400, 10000);
    for_maps(maps, true, check_all_redug);
    CHECK_THAT(maps_refused < maps / 40, "%d were refused", maps_refused);
}

/* Whatever is scribbled on a map, it is refused at a place or else keeps the promises. */
static void check_scribbled(const RdLevel *level, char *text, uint64_t seed, LevelId id) {
    Rng rng = rng_stream(seed, "scribble", 0);
    for (int32_t i = rng_between(&rng, 1, 3); i > 0; i--) {
        const Point near = level->paths[rng_below(&rng, level->path_count)];
        const int32_t x = near.x + rng_between(&rng, -1, 1);
        const int32_t y = near.y + rng_between(&rng, -1, 1);
        text[y * (level->size.width + 1) + x] = "#. +,=k"[rng_below(&rng, 7)];
    }
    Built built = build(text, seed, id);
    if (!built.level)
        CHECK_HAS(built.failure.text, ", column ");
    built_free(&built);
}

TEST(a_spoilt_map_is_refused_at_a_place_or_keeps_the_promises) {
    for_maps(test_cases(1000, 200000), false, check_scribbled);
}

TEST(a_map_comes_back_through_a_pipe_however_it_was_saved) {
    static const char *const EDITS[] = {"cat", "sed 's/ *$//'", "sed 's/$/\r/'",
                                        "(echo; cat; echo; echo)"};
    const char *map = program_shell("$RAYDELVE map 7 --depth 5 --bare | sed 's/ *$//'").out;
    for (int32_t i = 0; i < COUNT_OF(EDITS); i++) {
        char command[200];
        snprintf(
            command, sizeof command,
            "$RAYDELVE map 7 --depth 5 --bare | %s | $RAYDELVE map 8 --depth 9 --bare --from - "
            "| sed 's/ *$//'",
            EDITS[i]);
        CHECK_TEXT(program_shell(command).out, map);
    }
}

static void check_refused(const char *text, const char *words) {
    Built built = build(text, 1, level_at(1));
    CHECK_THAT(!built.level, "accepted; expected: %s", words);
    CHECK_HAS(built.failure.text, words);
    built_free(&built);
}

TEST(a_drawn_corridor_that_breaks_a_promise_is_named_by_line_and_column) {
    check_refused("..+,,  ..\n", "line 1, column 5: a corridor does not end in a door");
    check_refused("..+,,,+..\n    ,\n    ,\n", "line 1, column 5: a corridor forks");
    check_refused("..,,,,+..\n", "line 1, column 3: a corridor meets a room's wall with no door");
    check_refused("..+,+,+..\n", "line 1, column 5: a door needs floor behind it");
    check_refused("...\n.+.\n...\n", "line 2, column 2: a door needs floor behind it");
    check_refused("..+,,+..\n..    ..\n..+,,+..\n", "line 3, column 3: a second corridor");
    check_refused("..+,\n.. ,\n..+,\n", "line 1, column 3: a door leads back to its own room");
    check_refused("..++\n", "line 1, column 4: a door needs");
    check_refused(".+,,\n   ,\n    ,,+.\n", "line 2, column 4: ");
    check_refused(".+,,,\n    ,\n.+,, \n", "a corridor does not end");
    check_refused("     .\n     +\n     ,\n     ,,,+.\n.+,,,\n    ,\n    +\n    .\n",
                  "line 4, column 6: two corridors or doors touch at a corner");
    check_refused("..  ,,,\n..  , ,\n    ,,,\n", "line 1, column 5: a corridor does not end");
    check_refused("...+\n...\n", "line 1, column 4: no corridor can lead from a door");
    check_refused("<..<\n", "line 1, column 4: a plan may have one '<' and two '>' at most");
    check_refused(">.>.>\n", "line 1, column 5: a plan may have one '<' and two '>' at most");
}

TEST(a_title_is_refused_wherever_it_stands) {
    check_refused("Crypt, level 2\n#####\n#...#\n#####\n", "line 1, column 1: 'C' is not part");
    check_refused("#####\n#...#\n#####\n\n  cc\n", "line 5, column 3: 'c' is not part");
    check_refused("\n  ccc\n  .....\n  .....\n", "line 2, column 4: 'c' is not part of a plan");
    check_refused("#######\n#ccccc#\n#######\n#.....#\n#######\n", "line 2, column 2: 'c'");
}

TEST(a_lock_in_a_shared_wall_is_a_door_and_a_monster_in_a_gap_is_not) {
    Built locked = build_well("#######\n#..=..#\n#######\n", 1);
    Built open = build_well("#######\n#..c..#\n#######\n", 1);
    CHECK(locked.level->room_count == 2 && open.level->room_count == 1);
    built_free(&locked);
    built_free(&open);
}

static Point drawn_at(int32_t x, int32_t y) {
    return (Point){x + RD_PLAN_MARGIN, y + RD_PLAN_MARGIN};
}

TEST(an_end_that_is_not_drawn_goes_far_from_the_one_that_is) {
    Built start = build_well("...   ...   <..\n...   ...   ...\n", 1);
    CHECK(point_equal(start.level->start, drawn_at(12, 0)));
    CHECK(start.level->exit_room != start.level->start_room);
    Built exit = build_well("...+,+...+,+..>\n", 1);
    CHECK(point_equal(exit.level->exit, drawn_at(14, 0)) && exit.level->start_room == 0);
    Built lone = build_well("....<\n", 1);
    CHECK(point_equal(lone.level->exit, drawn_at(0, 0)));
    built_free(&start);
    built_free(&exit);
    built_free(&lone);
}

TEST(two_lone_doors_are_joined_to_each_other) {
    Built built = build_well("...+\n...\n...      ...\n        +...\n", 1);
    CHECK_INT(built.level->corridor_count, 1);
    CHECK_INT(rd_tile_at(built.level, drawn_at(3, 0)), RD_TILE_DOOR);
    CHECK_INT(rd_tile_at(built.level, drawn_at(8, 3)), RD_TILE_DOOR);
    built_free(&built);
}

/* Every wall of the middle cell has floor on a diagonal beyond it, and none straight on. */
static const char SPECK[] = "...#...\n"
                            "...#...\n"
                            "..###..\n"
                            ".##.##.\n"
                            "..###..\n"
                            "...#...\n"
                            "...#...\n";

TEST(a_room_with_no_place_for_a_door_gets_one_for_one_cell) {
    Built built = build_well(SPECK, 1);
    CHECK_INT(built.level->cells_changed, 1);
    CHECK_INT(built.level->rooms[rd_room_at(built.level, drawn_at(3, 3))].area, 1);
    built_free(&built);
    const Ran ran = RUN_WITH_INPUT(SPECK, "map", "1", "--from", "-");
    CHECK_INT(ran.status, 0);
    CHECK_HAS(ran.err, "standard input: changed 1 cell to floor");
    CHECK_TEXT(RUN_WITH_INPUT("..  ..\n", "map", "1", "--from", "-").err, "");
}

TEST(any_scatter_of_floor_is_joined_and_none_of_it_is_lost) {
    enum { SIDE = 40 };
    for (int32_t seed = 0; seed < test_cases(60, 20000); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "noise", 0);
        char text[SIDE * SIDE + 1] = {0};
        int32_t drawn = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            text[i] = "#.\n"[i % SIDE == SIDE - 1 ? 2 : rng_percent(&rng, 5 + seed % 40)];
            drawn += text[i] == '.';
        }
        Built built = build_well(text, (uint64_t)seed);
        for (int32_t room = 0; room < built.level->room_count; room++)
            drawn -= built.level->rooms[room].area;
        CHECK_INT(drawn, -built.level->cells_changed);
        built_free(&built);
    }
}

TEST(doors_that_were_added_do_not_hem_a_room_in) {
    static const char NOISE[] = ".#######.####\n"
                                "######.######\n"
                                "#..#.#.####.#\n"
                                "########..###\n"
                                ".######...###\n"
                                "###.#########\n"
                                "#.####.#.#.#.\n"
                                "#############\n"
                                "#.##.#####.##\n"
                                "###.#########\n"
                                "#.##.########\n"
                                "####.######.#\n"
                                "########.#.##\n";
    for (uint64_t seed = 0; seed < 40; seed++) {
        Built built = build_well(NOISE, seed);
        built_free(&built);
    }
}

TEST(a_field_of_one_cell_rooms_is_joined_if_small_and_else_refused) {
    enum { WIDTH = 120, PITCH = 3 };
    char text[WIDTH * WIDTH + 1] = {0};
    for (int32_t i = 0; i < WIDTH * WIDTH; i++)
        text[i] = " .\n"[i % WIDTH == WIDTH - 1 ? 2 : i % PITCH == 0 && i / WIDTH % PITCH == 0];
    check_refused(text, "line 1, column 1: the plan has too many rooms of one cell");
    text[WIDTH * PITCH * 10] = '\0';
    Built built = build_well(text, 1);
    built_free(&built);
}

TEST(the_symbols_that_earlier_releases_printed_are_floor) {
    Built built = build_well("#########\n#.0.4.!.#\n#########\n", 1);
    CHECK_INT(built.level->room_count, 1);
    CHECK_INT(built.level->rooms[0].area, 7);
    built_free(&built);
}
