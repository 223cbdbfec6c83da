/* The room graph and the rooms' roles, against brute force: take a corridor away, and look. */
#include "base/rng.h"
#include "raydelve/dungeon.h"
#include "test.h"

enum { MOST = 64, FAR = 1000 };

typedef struct {
    int32_t of[MOST];
} Distances;

/* `without` is one more corridor to leave out, or RD_NONE. */
static Distances distances_from(const RdLevel *level, int32_t from, const bool *left_out,
                                int32_t without) {
    Distances distances;
    for (int32_t room = 0; room < MOST; room++)
        distances.of[room] = room == from ? 0 : FAR;
    for (int32_t pass = 0; pass < level->room_count; pass++)
        for (int32_t i = 0; i < level->corridor_count; i++)
            for (int32_t end = 0; end < 2 && i != without && !left_out[i]; end++) {
                const int32_t *rooms = level->corridors[i].rooms;
                if (distances.of[rooms[end]] > distances.of[rooms[1 - end]] + 1)
                    distances.of[rooms[end]] = distances.of[rooms[1 - end]] + 1;
            }
    return distances;
}

static void for_levels(void (*check)(const RdLevel *level, Rng *rng)) {
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t seed = 0; seed < test_cases(200, 20000); seed++) {
        const RdOptions options = {(RdLayout)(seed % 3),
                                   (RdConnector)(seed % 2),
                                   {100, 40},
                                   .rooms = 1 + seed % 20,
                                   .loops = seed % 7};
        const RdLevel *level = rd_generate(generator, &options, (uint64_t)seed, 1, NULL, NULL);
        CHECK(level);
        check(level, &(Rng){(uint64_t)seed});
    }
    rd_generator_free(generator);
}

static void check_exits(const RdLevel *level, const RdGraph *graph, const bool *left_out,
                        int32_t room) {
    const RdExit *way = rd_first_exit(graph, room);
    int32_t count = 0;
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const int32_t *rooms = level->corridors[i].rooms;
        if (left_out[i] || (rooms[0] != room && rooms[1] != room))
            continue;
        CHECK(way && way->corridor == i && way->leads_to == rooms[0] + rooms[1] - room);
        way = rd_next_exit(graph, way);
        count++;
    }
    CHECK(!way && graph->nodes[room].exit_count == count);
}

static void check_graph(const RdLevel *level, Rng *rng) {
    bool left_out[MOST] = {false};
    for (int32_t i = 0; i < level->corridor_count; i++)
        left_out[i] = rng_percent(rng, 10);
    const int32_t root = rng_below(rng, level->room_count);
    RdGraph graph = {0};
    CHECK(rd_graph_build(&graph, level->room_count, level->corridors, level->corridor_count,
                         left_out, root));
    const Distances with = distances_from(level, root, left_out, RD_NONE);
    for (int32_t room = 0; room < level->room_count; room++) {
        check_exits(level, &graph, left_out, room);
        CHECK_INT(graph.nodes[room].rank == 0, with.of[room] == FAR);
    }
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const Distances without = distances_from(level, root, left_out, i);
        for (int32_t room = 0; room < level->room_count; room++)
            CHECK_INT(rd_is_bridge(&graph, i) && rd_is_beyond(&graph, i, room),
                      with.of[room] < FAR && without.of[room] == FAR);
    }
    rd_graph_free(&graph);
}

TEST(a_bridge_is_a_corridor_without_which_the_rooms_beyond_are_lost) {
    for_levels(check_graph);
}

static const bool NONE_LEFT_OUT[MOST];

static bool is_on_a_loop(const RdLevel *level, int32_t room) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const int32_t *rooms = level->corridors[i].rooms;
        if ((rooms[0] == room || rooms[1] == room) &&
            distances_from(level, rooms[0], NONE_LEFT_OUT, i).of[rooms[1]] < FAR)
            return true;
    }
    return false;
}

static void check_roles(const RdLevel *level, Rng *rng) {
    (void)rng;
    const Distances start = distances_from(level, level->start_room, NONE_LEFT_OUT, RD_NONE);
    const Distances stairs = distances_from(level, level->exit_room, NONE_LEFT_OUT, RD_NONE);
    const int32_t length = start.of[level->exit_room];
    uint64_t steps_taken = 0;
    for (int32_t i = 0; i < level->room_count; i++) {
        const RdRoom *room = &level->rooms[i];
        CHECK_INT(room->distance, start.of[i]);
        CHECK_INT(room->role == RD_ROLE_START, i == level->start_room);
        CHECK_INT(room->role == RD_ROLE_STAIRS, i == level->exit_room && length > 0);
        if (room->role >= RD_ROLE_LOOP) {
            CHECK_INT(room->role == RD_ROLE_LOOP, is_on_a_loop(level, i));
            continue;
        }
        CHECK(start.of[i] + stairs.of[i] == length && !(steps_taken >> start.of[i] & 1));
        steps_taken |= UINT64_C(1) << start.of[i];
    }
    CHECK(steps_taken == (UINT64_C(2) << length) - 1);
}

TEST(roles_and_distances_are_true_to_the_graph) {
    for_levels(check_roles);
}
