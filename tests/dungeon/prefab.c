/* Prefabs: read as drawn or refused, and placed as drawn in every layout. */
#include "base/geom.h"
#include "base/memory.h"
#include "base/rng.h"
#include "support/promises.h"
#include "test.h"

#include <string.h>

enum { MIRRORS = RD_PREFAB_MIRROR_X | RD_PREFAB_MIRROR_Y };

static RdPrefab *parsed(const char *text, uint32_t flags, RdError *error) {
    return rd_prefab_parse(text, strlen(text), "room", flags, NULL, error);
}

static void check_as_drawn(const RdLevel *level, const RdPrefab *prefab, const char *text,
                           uint32_t flags) {
    int32_t room = RD_NONE, floor = 0, doors = 0, drawn_doors = 0, outer_marks = 0;
    for (int32_t i = 0; i < level->room_count; i++)
        if (level->rooms[i].prefab == prefab) {
            CHECK_INT(room, RD_NONE);
            room = i;
        }
    CHECK(room != RD_NONE);
    Point drawn = {0, 0};
    for (const char *c = text; *c;
         drawn = *c++ == '\n' ? (Point){0, drawn.y + 1} : (Point){drawn.x + 1, drawn.y}) {
        const Point cell = rd_prefab_cell(&level->rooms[room], drawn);
        const bool is_inner_door = *c == '+' && rd_room_at(level, cell) == room;
        CHECK(!is_inner_door || rd_tile_at(level, cell) == RD_TILE_DOOR);
        floor += *c == '.' || is_inner_door;
        outer_marks += *c == '+' && !is_inner_door;
        CHECK(*c != '.' || rd_room_at(level, cell) == room);
        drawn_doors += *c == '+' && !is_inner_door && rd_tile_at(level, cell) == RD_TILE_DOOR;
    }
    for (int32_t i = 0; i < level->corridor_count; i++)
        doors += level->corridors[i].rooms[0] == room || level->corridors[i].rooms[1] == room;
    CHECK_INT(level->rooms[room].area, floor);
    CHECK(outer_marks == 0 || doors == drawn_doors);
    CHECK(!(flags & RD_PREFAB_DEAD_END) || doors == 1);
    CHECK((flags & MIRRORS) || point_equal(level->rooms[room].mirror, (Point){1, 1}));
}

static RdOptions options_for(int32_t seed) {
    const RdLayout layout = (RdLayout)(seed % RD_LAYOUT_PLAN);
    const int32_t connectors = layout == RD_LAYOUT_BSP ? RD_CONNECT_COUNT : RD_CONNECT_TREE;
    return (RdOptions){layout,
                       (RdConnector)(seed / 4 % connectors),
                       {80, 20},
                       .rooms = seed % 7 ? 0 : 7,
                       .loops = seed % 3,
                       .one_ring = seed % 13 == 0};
}

TEST(prefabs_are_placed_once_and_as_drawn_in_every_layout) {
    static const char CELL[] = "#########\n#.......#\n#..#....+\n#....####\n######\n";
    static const char NAVE[] = "###+####\n#......#\n+.#....#\n#......#\n#####.##\n    #+#\n";
    RdPrefab *cell = parsed(CELL, MIRRORS | RD_PREFAB_DEAD_END, NULL),
             *nave = parsed(NAVE, 0, NULL);
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t seed = 0; seed < test_cases(1500, 200000); seed++) {
        RdOptions options = options_for(seed);
        options.prefabs[0] = cell;
        options.prefabs[3] = nave;
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        const char *fault = level ? level_fault(level, &options) : "refused";
        CHECK_THAT(!fault, "seed %d: %s", seed, fault);
        check_as_drawn(level, cell, CELL, MIRRORS | RD_PREFAB_DEAD_END);
        check_as_drawn(level, nave, NAVE, 0);
    }
    rd_generator_free(generator);
    rd_prefab_free(cell);
    rd_prefab_free(nave);
}

TEST(prefabs_with_one_mark_are_not_joined_to_each_other) {
    RdPrefab *cell = parsed("###+#\n#...#\n#...#\n#####\n", 0, NULL);
    RdOptions options = {.size = {160, 80}, .rooms = RD_MAX_PREFABS + 2};
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        options.prefabs[i] = cell;
    RdGenerator *generator = rd_generator_new(NULL);
    for (uint64_t seed = 0; seed < 30; seed++) {
        const RdLevel *level = rd_generate(generator, &options, seed, 1, NULL, NULL);
        const char *fault = level ? level_fault(level, &options) : "refused";
        CHECK_THAT(!fault, "seed %d: %s", (int32_t)seed, fault);
    }
    rd_generator_free(generator);
    rd_prefab_free(cell);
}

TEST(random_masks_are_placed_as_drawn_or_refused) {
    RdGenerator *generator = rd_generator_new(NULL);
    const int32_t count = test_cases(2000, 200000);
    int32_t placed = 0;
    for (int32_t seed = 0; seed < count; seed++) {
        Rng rng = rng_stream((uint64_t)seed, "mask", 0);
        char text[400], *end = text;
        const int32_t width = rng_between(&rng, 1, 24);
        for (int32_t rows = rng_between(&rng, 1, 12); rows > 0; rows--, *end++ = '\n')
            for (int32_t x = 0; x < width; x++)
                *end++ = "+#."[x == 0 && rng_percent(&rng, 4) ? 0 : 1 + rng_percent(&rng, 82)];
        *end = '\0';
        char *gap = strstr(text, "#.#");
        if (gap && seed % 4 == 0)
            gap[1] = '+';
        const uint32_t flags = (uint32_t)rng_below(&rng, RD_PREFAB_OPTIONAL);
        RdPrefab *prefab = parsed(text, flags, NULL);
        RdOptions options = options_for(seed);
        options.prefabs[0] = prefab;
        const RdLevel *level =
            prefab ? rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL) : NULL;
        if (level) {
            const char *fault = level_fault(level, &options);
            CHECK_THAT(!fault, "seed %d: %s", seed, fault);
            check_as_drawn(level, prefab, text, flags);
            placed++;
        }
        rd_prefab_free(prefab);
    }
    CHECK_THAT(placed > count / 3, "only %d were placed", placed);
    rd_generator_free(generator);
}

TEST(a_prefab_may_be_saved_in_any_way) {
    static const char *const texts[] = {"#+#\n#..#\n#.", "\xEF\xBB\xBF#+#\r\n#..#\r\n#.\r\n",
                                        "\n\n   #+#  \n   #..#\n   #.\n\n",
                                        " \t\n\t #+#\n\t #..#\t\n\t #."};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        RdPrefab *prefab = parsed(texts[i], 0, NULL);
        CHECK(prefab && rd_prefab_size(prefab).width == 2 && rd_prefab_size(prefab).height == 2);
        rd_prefab_free(prefab);
    }
}

TEST(a_prefab_that_cannot_be_used_is_refused_by_line_and_column) {
    static const struct {
        const char *text;
        RdErrorCode code;
        int32_t line, column;
    } cases[] = {
        {"###\n", RD_ERROR_PREFAB_EMPTY, 0, 0},
        {"...\n.x.", RD_ERROR_PREFAB_CHARACTER, 2, 2},
        {"..#\n##.", RD_ERROR_PREFAB_PIECES, 2, 3},
        {"+##\n#..", RD_ERROR_PREFAB_DOOR, 1, 1},
        {"...\n.+.\n...", RD_ERROR_PREFAB_DOOR, 2, 2},
        {"..     +", RD_ERROR_PREFAB_DOOR, 1, 8},
        {"....\n#++#\n....", RD_ERROR_PREFAB_DOOR, 2, 3},
        {"##+####\n#..+..#\n#######", RD_ERROR_PREFAB_DOOR, 1, 3},
        {".>.\n..>", RD_ERROR_PREFAB_EXITS, 2, 3},
        {"    ###\n\t#.#\n    ###", RD_ERROR_PREFAB_TAB, 2, 1},
        {"\t...\n\t\t...", RD_ERROR_PREFAB_TAB, 2, 2},
        {"..........\n.\t.", RD_ERROR_PREFAB_TAB, 2, 2},
    };
    RdError error;
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!parsed(cases[i].text, 0, &error));
        CHECK_INT(error.code, cases[i].code);
        CHECK(error.line == cases[i].line && error.column == cases[i].column);
    }
}

TEST(a_prefab_that_cannot_fit_is_refused_unless_it_is_optional) {
    RdPrefab *wide = parsed("....................", 0, NULL);
    RdPrefab *spare = parsed("....................", RD_PREFAB_OPTIONAL, NULL);
    RdGenerator *generator = rd_generator_new(NULL);
    RdError error;
    CHECK(!rd_generate(generator, &(RdOptions){.size = {20, 10}, .prefabs = {NULL, wide}}, 1, 1,
                       NULL, &error));
    CHECK_INT(error.code, RD_ERROR_PREFAB_EXCEEDS_MAP);
    CHECK(error.count == 1 && error.line == 1 && error.column == 19);
    CHECK(rd_generate(generator, &(RdOptions){.size = {20, 10}, .prefabs = {spare}}, 1, 1, NULL,
                      NULL));
    rd_generator_free(generator);
    rd_prefab_free(wide);
    rd_prefab_free(spare);
}

TEST(a_prefab_is_turned_only_among_square_cells_and_is_then_not_mirrored) {
    static const char TEXT[] = "###+#####\n#...#...+\n#...+..##\n########\n";
    RdPrefab *prefab = parsed(TEXT, RD_PREFAB_TURN, NULL);
    RdGenerator *generator = rd_generator_new(NULL);
    int32_t turned[RD_CELLS_COUNT] = {0};
    for (int32_t seed = 0; seed < 400; seed++) {
        RdOptions options = options_for(seed / 2);
        options.cells = (RdCells)(seed % 2);
        options.prefabs[0] = prefab;
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        CHECK(level && !level_fault(level, &options));
        check_as_drawn(level, prefab, TEXT, MIRRORS);
        for (const RdRoom *room = level->rooms; room < level->rooms + level->room_count; room++) {
            CHECK(!room->prefab || point_equal(room->mirror, (Point){room->turned ? -1 : 1, 1}));
            turned[options.cells] += room->turned;
        }
    }
    CHECK(turned[RD_CELLS_TALL] == 0 && turned[RD_CELLS_SQUARE] > 70 &&
          turned[RD_CELLS_SQUARE] < 130);
    rd_generator_free(generator);
    rd_prefab_free(prefab);
}

TEST(inner_doors_are_hung_as_drawn) {
    static const char *const texts[] = {
        "#######\n#..+..#\n#######\n",
        "###+#####\n#...#...#\n+...+...#\n#...##+##\n#.......+\n#########\n",
        "#####\n#...#\n##+##\n#...#\n#####\n"};
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t seed = 0; seed < test_cases(600, 60000); seed++) {
        const char *text = texts[seed % COUNT_OF(texts)];
        RdPrefab *prefab = parsed(text, MIRRORS, NULL);
        CHECK(prefab && rd_prefab_has_inner_doors(prefab));
        RdOptions options = options_for(seed / COUNT_OF(texts));
        options.prefabs[0] = prefab;
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        const char *fault = level ? level_fault(level, &options) : "refused";
        CHECK_THAT(!fault, "seed %d: %s", seed, fault);
        check_as_drawn(level, prefab, text, MIRRORS);
        rd_prefab_free(prefab);
    }
    rd_generator_free(generator);
}

TEST(markers_are_reported_where_they_landed) {
    static const char TEXT[] = "\xEF\xBB\xBF########\r\nGa..#.$#\r\n#...L..#\r\n########\r\n";
    static const struct {
        char symbol;
        Point from_corner; /* of the floor, as drawn */
        RdTile tile;
    } wanted[] = {{'G', {-1, 0}, RD_TILE_DOOR},
                  {'a', {0, 0}, RD_TILE_FLOOR},
                  {'$', {5, 0}, RD_TILE_FLOOR},
                  {'L', {3, 1}, RD_TILE_DOOR}};
    RdPrefab *prefab = rd_prefab_parse_with(TEXT, strlen(TEXT), "vault", MIRRORS,
                                            &(RdSymbols){"a$", "GL"}, NULL, NULL);
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t seed = 0; seed < 200; seed++) {
        RdOptions options = options_for(seed);
        options.prefabs[0] = options.prefabs[1] = prefab;
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        CHECK(level && level->marker_count == 2 * COUNT_OF(wanted));
        CHECK(level->markers[0].room < level->markers[COUNT_OF(wanted)].room);
        for (int32_t i = 0; i < level->marker_count; i++) {
            const RdMarker marker = level->markers[i];
            const RdRoom *room = &level->rooms[marker.room];
            const Point drawn = wanted[i % COUNT_OF(wanted)].from_corner;
            CHECK(room->prefab == prefab && marker.symbol == wanted[i % COUNT_OF(wanted)].symbol);
            CHECK_INT(marker.at.x - room->box.x, room->mirror.x > 0 ? drawn.x : 5 - drawn.x);
            CHECK_INT(marker.at.y - room->box.y, room->mirror.y > 0 ? drawn.y : 1 - drawn.y);
            CHECK_INT(rd_tile_at(level, marker.at), wanted[i % COUNT_OF(wanted)].tile);
        }
    }
    const RdLevel *plain = rd_generate(generator, &(RdOptions){.size = {80, 20}}, 1, 1, NULL, NULL);
    CHECK_INT(plain->marker_count, 0);
    rd_generator_free(generator);
    rd_prefab_free(prefab);
}

static const char LAIR[] = "#######\n+....>#\n#.....+\n#######\n";
static const char ARENA[] = "###########\n#.........#\n+..#...#..+\n#.........#\n###########\n";

/* Each seed has a prefab that holds the exit, one that lies before it, or both. */
static void check_exit_prefabs(Size size, int32_t seeds) {
    RdPrefab *lair = parsed(LAIR, MIRRORS, NULL);
    RdPrefab *arena = parsed(ARENA, RD_PREFAB_BEFORE_EXIT, NULL);
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t seed = 0; seed < seeds; seed++) {
        RdOptions options = options_for(seed / 3);
        options.size = size;
        options.side_rooms = seed % 5 == 0 ? 4 : 0;
        options.prefabs[0] = seed % 3 == 0 ? NULL : lair;
        options.prefabs[1] = seed % 3 == 1 ? NULL : arena;
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        const char *fault = level ? level_fault(level, &options) : "refused";
        CHECK_THAT(!fault, "seed %d: %s", seed, fault);
        if (options.prefabs[1])
            check_as_drawn(level, arena, ARENA, 0);
        const RdRoom *last = &level->rooms[level->exit_room];
        CHECK(last->prefab == options.prefabs[0]);
        CHECK(!last->prefab || point_equal(level->exit, rd_prefab_cell(last, (Point){5, 1})));
    }
    rd_generator_free(generator);
    rd_prefab_free(lair);
    rd_prefab_free(arena);
}

TEST(a_prefab_holds_the_exit_or_lies_on_every_way_to_it) {
    check_exit_prefabs((Size){80, 20}, test_cases(900, 90000));
    check_exit_prefabs((Size){200, 100}, test_cases(18, 3000));
}

TEST(the_exit_keeps_off_markers_and_off_the_start) {
    static const char TEXT[] = ".B.\n";
    RdPrefab *prefab = rd_prefab_parse_with(TEXT, strlen(TEXT), NULL, RD_PREFAB_EXIT,
                                            &(RdSymbols){.things = "B"}, NULL, NULL);
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t rooms = 1; rooms <= 3; rooms++) {
        const RdOptions options = {.size = {40, 20}, .rooms = rooms, .prefabs = {prefab}};
        const RdLevel *level = rd_generate(generator, &options, 1, 1, NULL, NULL);
        CHECK(level && !level_fault(level, &options));
        CHECK_INT(point_manhattan(level->exit, level->markers[0].at), 1);
    }
    rd_generator_free(generator);
    rd_prefab_free(prefab);
}

TEST(flags_that_contradict_each_other_are_refused) {
    RdError error;
    CHECK(!parsed(LAIR, RD_PREFAB_BEFORE_EXIT, &error) && error.code == RD_ERROR_PREFAB_FLAGS);
    CHECK(!parsed(LAIR, RD_PREFAB_GOAL, &error) && error.code == RD_ERROR_PREFAB_FLAGS);
    CHECK(!parsed("+..", RD_PREFAB_BEFORE_EXIT, &error));
    CHECK_INT(error.code, RD_ERROR_PREFAB_NO_WAY_THROUGH);
    CHECK(!parsed(ARENA, RD_PREFAB_BEFORE_EXIT | RD_PREFAB_DEAD_END, &error));
    CHECK_INT(error.code, RD_ERROR_PREFAB_NO_WAY_THROUGH);
}

TEST(prefabs_that_no_size_could_help_are_refused_with_the_cause) {
    RdPrefab *one = parsed("+...", 0, NULL), *pair = parsed("#++#\n#..#", 0, NULL);
    RdPrefab *two = parsed("+...+", 0, NULL), *lair = parsed(LAIR, 0, NULL);
    RdPrefab *arena = parsed(ARENA, RD_PREFAB_BEFORE_EXIT, NULL);
    RdPrefab *goal = parsed(ARENA, RD_PREFAB_GOAL, NULL);
    const struct {
        RdOptions options;
        RdErrorCode code;
    } cases[] = {
        {{.rooms = 3, .prefabs = {one, one, one}}, RD_ERROR_PREFABS_FEW_DOORS},
        {{.rooms = 3, .prefabs = {one, pair, one}}, RD_ERROR_PREFABS_FEW_DOORS},
        {{.rooms = 4, .prefabs = {one, one, two, one}}, RD_ERROR_PREFABS_FEW_DOORS},
        {{.rooms = 4, .prefabs = {one, one, arena, lair}}, RD_ERROR_PREFABS_FEW_DOORS},
        {{.rooms = 2, .prefabs = {one, one}}, RD_OK},
        {{.rooms = 3, .prefabs = {one, two, one}}, RD_OK},
        {{.rooms = 4, .prefabs = {one, one, one}}, RD_OK},
        {{.rooms = 3, .prefabs = {one, arena, lair}}, RD_OK},
        {{.rooms = 3, .prefabs = {arena}}, RD_OK},
        {{.rooms = 2, .prefabs = {arena}}, RD_ERROR_NO_ROOM_FOR_EXIT},
        {{.rooms = 3, .prefabs = {arena, two, two}}, RD_ERROR_NO_ROOM_FOR_EXIT},
        {{.prefabs = {lair, lair}}, RD_ERROR_PREFABS_CLAIM_EXIT},
        {{.prefabs = {arena, two, arena}}, RD_ERROR_PREFABS_CLAIM_EXIT},
        {{.prefabs = {goal, lair}}, RD_ERROR_PREFABS_CLAIM_EXIT},
    };
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        RdOptions options = cases[i].options;
        options.size = (Size){80, 20};
        RdError error;
        const RdLevel *level = rd_generate(generator, &options, 1, 1, NULL, &error);
        CHECK_THAT(error.code == cases[i].code, "case %d: %s", i, rd_error_text(error.code));
        CHECK(!level || !level_fault(level, &options));
    }
    rd_generator_free(generator);
    RdPrefab *const all[] = {one, pair, two, lair, arena, goal, NULL};
    for (int32_t i = 0; all[i]; i++)
        rd_prefab_free(all[i]);
}
