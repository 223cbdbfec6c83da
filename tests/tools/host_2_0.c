/* A program as it would be written for release 2.0's header, whose names are all that it may use.
 * It calls every function of that header, and exits with 1 unless every level is sound. */
#include <raydelve/dungeon.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 400, MOST_CELLS = 80 * 40 };

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__LINE__))

static void give_up(int line) {
    fprintf(stderr, "%s:%d: this does not hold\n", __FILE__, line);
    exit(1);
}

static void *reallocate(void *context, void *block, size_t size) {
    *(int32_t *)context += block == NULL;
    return realloc(block, size);
}

static void release(void *context, void *block) {
    --*(int32_t *)context;
    free(block);
}

static void count_dug(void *context, const RdRoute *route, RdVerdict verdict) {
    REQUIRE(route->length > 0);
    *(int32_t *)context += verdict == RD_VERDICT_DUG;
}

static int32_t flood(const RdLevel *level, RdPoint at, bool *seen) {
    static const RdPoint steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (rd_tile_at(level, at) < RD_TILE_FLOOR || seen[at.y * level->size.width + at.x])
        return 0;
    seen[at.y * level->size.width + at.x] = true;
    int32_t count = 1;
    for (int32_t i = 0; i < 4; i++)
        count += flood(level, (RdPoint){at.x + steps[i].x, at.y + steps[i].y}, seen);
    return count;
}

/* The rooms and corridors that are listed are all that is open, and can all be walked to. */
static void check_tiles(const RdLevel *level) {
    bool seen[MOST_CELLS] = {false};
    int32_t listed = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        REQUIRE(rd_room_at(level, level->rooms[room].centre) == room);
        listed += level->rooms[room].area;
    }
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const int32_t far_door =
            rd_door_index(corridor, rd_other_room(corridor, corridor->rooms[0]));
        REQUIRE(rd_tile_at(level, rd_corridor_path(level, corridor)[0]) == RD_TILE_DOOR);
        REQUIRE(rd_tile_at(level, level->paths[far_door]) == RD_TILE_DOOR);
        listed += corridor->length;
    }
    REQUIRE(flood(level, level->start, seen) == listed);
    REQUIRE(rd_room_at(level, level->exit) == level->exit_room);
    REQUIRE(strcmp(RD_ROLE_NAMES[level->rooms[level->exit_room].role], "stairs") == 0);
}

static void check_graph(const RdLevel *level) {
    RdGraph graph = {0};
    REQUIRE(rd_graph_build(&graph, level->room_count, level->corridors, level->corridor_count, NULL,
                           level->start_room));
    int32_t exits = 0, bridges = 0;
    for (int32_t room = 0; room < level->room_count; room++)
        for (const RdExit *way = rd_first_exit(&graph, room); way; way = rd_next_exit(&graph, way))
            exits++;
    for (int32_t i = 0; i < level->corridor_count; i++)
        bridges += rd_is_bridge(&graph, i) && !rd_is_beyond(&graph, i, level->start_room);
    REQUIRE(exits == 2 * level->corridor_count);
    REQUIRE((bridges == level->corridor_count) == (rd_loop_count(level) == 0));
    rd_graph_free(&graph);
}

static void check_prefab(const RdLevel *level, const RdPrefab *prefab) {
    const RdRoom *room = level->rooms;
    while (room->prefab != prefab)
        REQUIRE(++room < level->rooms + level->room_count);
    REQUIRE(room->box.width == rd_prefab_size(prefab).width);
    REQUIRE(rd_tile_at(level, rd_prefab_cell(room, (RdPoint){2, 1})) == RD_TILE_WALL);
    REQUIRE(rd_tile_at(level, rd_prefab_cell(room, (RdPoint){0, 1})) == RD_TILE_DOOR);
}

static void check_layouts(RdGenerator *generator, const RdAllocator *allocator) {
    static const char ROOM[] = "#......#\n+.#....#\n#......#\n";
    RdPrefab *prefab =
        rd_prefab_parse(ROOM, strlen(ROOM), "cell",
                        RD_PREFAB_MIRROR_X | RD_PREFAB_MIRROR_Y | RD_PREFAB_GOAL, allocator, NULL);
    REQUIRE(prefab && strcmp(rd_prefab_name(prefab), "cell") == 0);
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const RdOptions options = {.layout = (RdLayout)(seed % RD_LAYOUT_PLAN),
                                   .connector = seed % 3 ? RD_CONNECT_NEAREST : RD_CONNECT_RANDOM,
                                   .size = {80, seed % 5 ? 20 : 40},
                                   .shapes = 1U << RD_SHAPE_RECT | 1U << RD_SHAPE_HEX,
                                   .loops = seed % 3,
                                   .prefabs = {prefab},
                                   .mix = {RD_NEVER, 0, 0},
                                   .cells = seed % 5 ? RD_CELLS_TALL : RD_CELLS_SQUARE,
                                   .one_ring = seed % 7 == 0,
                                   .side_rooms = seed % 2};
        int32_t dug = 0;
        const RdObserver observer = {.context = &dug, .verdict = count_dug};
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, &observer, NULL);
        REQUIRE(level && dug >= level->corridor_count && rd_prefab_count(&options) == 1);
        rd_generator_trim(generator);
        check_tiles(level);
        check_graph(level);
        check_prefab(level, prefab);
    }
    rd_prefab_free(prefab);
}

/* The two upper rooms are joined only by way of the one below, so one more corridor fits. */
static void check_plan(RdGenerator *generator, const RdAllocator *allocator) {
    static const char PLAN[] = " #####     #####\n"
                               " #.x.#     #...#\n"
                               " ##+##     ##+##\n"
                               "   ,         ,\n"
                               " ##+#########+##\n"
                               " #.............#\n";
    RdError error;
    REQUIRE(!rd_plan_parse(PLAN, strlen(PLAN), "plan", allocator, &error));
    REQUIRE(error.code == RD_ERROR_PLAN_CHARACTER && error.line == 2 && *rd_error_text(error.code));
    RdPlan *plan =
        rd_plan_parse_with(PLAN, strlen(PLAN), "plan", &(RdSymbols){"x", NULL}, allocator, &error);
    REQUIRE(plan && rd_plan_has_corridors(plan) && strcmp(rd_plan_name(plan), "plan") == 0);
    const RdOptions options = {.layout = RD_LAYOUT_PLAN, .plan = plan};
    const RdLevel *level = rd_generate(generator, &options, 1, 1, NULL, &error);
    REQUIRE(level && level->room_count == 3 && level->size.width == rd_plan_size(plan).width);
    check_tiles(level);
    const RdRect box = level->rooms[0].box;
    const RdBore bore =
        rd_find_corridor(level, (RdPoint){box.x + box.width, box.y}, (RdPoint){1, 0}, 20);
    REQUIRE(bore.result == RD_BORE_OK && rd_bore_cell(&bore, bore.length - 1).x == bore.to.x);
    rd_plan_free(plan);
}

int main(void) {
    int32_t blocks = 0;
    const RdAllocator allocator = {reallocate, release, &blocks};
    RdGenerator *generator = rd_generator_new(&allocator);
    REQUIRE(generator && RD_VERSION >= 2);
    REQUIRE(*RD_LAYOUT_NAMES[0] && *RD_CONNECTOR_NAMES[0] && *RD_SHAPE_NAMES[0] &&
            *RD_CELL_NAMES[0]);
    check_layouts(generator, &allocator);
    check_plan(generator, &allocator);
    rd_generator_free(generator);
    REQUIRE(blocks == 0);
    return 0;
}
