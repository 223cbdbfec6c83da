/* A lair that bars the way to the stairs, behind a lock whose key can be reached: ./a.out SEED */
#include <raydelve/dungeon.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, HEIGHT = 20 };

/* D, g and $ are this program's own markers. The '+' in the middle of the vault is an inner door.
 */
static const char LAIR[] = "###########\n"
                           "#..g...g..#\n"
                           "+....D....+\n"
                           "#..#...#..#\n"
                           "###########\n";
static const char VAULT[] = "#########\n"
                            "+...#.$.#\n"
                            "#.g.+.$.#\n"
                            "#########\n";

static RdPrefab *prefab_of(const char *text, const char *name, uint32_t flags) {
    const RdSymbols markers = {"Dg$", NULL};
    RdError error;
    RdPrefab *prefab = rd_prefab_parse_with(text, strlen(text), name, flags | RD_PREFAB_MIRROR_X,
                                            &markers, NULL, &error);
    if (!prefab)
        fprintf(stderr, "%s, line %d: %s\n", name, error.line, rd_error_text(error.code));
    return prefab;
}

/* A lock needs a bridge: a corridor with no way round it. The lair has two doors and one leads to
 * the stairs, so the corridor to the other is a bridge. */
static int32_t corridor_to_lock(const RdLevel *level, const RdGraph *graph) {
    const int32_t lair = rd_first_exit(graph, level->exit_room)->leads_to;
    const RdExit *way = rd_first_exit(graph, lair);
    return (way->leads_to == level->exit_room ? rd_next_exit(graph, way) : way)->corridor;
}

/* The plain room that is farthest from the start, on the start's side of the lock. */
static int32_t room_for_key(const RdLevel *level, const RdGraph *graph, int32_t lock) {
    int32_t best = level->start_room;
    for (int32_t room = 0; room < level->room_count; room++)
        if (!rd_is_beyond(graph, lock, room) && !level->rooms[room].prefab &&
            level->rooms[room].distance > level->rooms[best].distance)
            best = room;
    return best;
}

/* The room's first cell of floor, unless that is the start. */
static RdPoint place_for_key(const RdLevel *level, int32_t room) {
    const RdRect box = level->rooms[room].box;
    RdPoint at = {box.x, box.y};
    while (rd_room_at(level, at) != room || (at.x == level->start.x && at.y == level->start.y))
        at.x++;
    return at;
}

static void print_level(const RdLevel *level, const RdGraph *graph) {
    char map[HEIGHT][WIDTH];
    for (RdPoint at = {0, 0}; at.y < HEIGHT; at.y++)
        for (at.x = 0; at.x < WIDTH; at.x++)
            map[at.y][at.x] = " #.+,"[rd_tile_at(level, at)];
    for (int32_t i = 0; i < level->marker_count; i++)
        map[level->markers[i].at.y][level->markers[i].at.x] = level->markers[i].symbol;

    const int32_t lock = corridor_to_lock(level, graph);
    const RdPoint door = level->paths[rd_door_index(&level->corridors[lock], graph->beyond[lock])];
    const RdPoint key = place_for_key(level, room_for_key(level, graph, lock));
    map[door.y][door.x] = 'L';
    map[key.y][key.x] = 'k';
    map[level->start.y][level->start.x] = '<';
    map[level->exit.y][level->exit.x] = '>';
    for (int32_t y = 0; y < HEIGHT; y++)
        printf("%.*s\n", WIDTH, map[y]);
}

static bool print_seed(RdGenerator *generator, const RdOptions *options, uint64_t seed) {
    RdError error;
    const RdLevel *level = rd_generate(generator, options, seed, 1, NULL, &error);
    if (!level) {
        fprintf(stderr, "%s\n", rd_error_text(error.code));
        return false;
    }
    RdGraph graph = {0};
    if (!rd_graph_build(&graph, level->room_count, level->corridors, level->corridor_count, NULL,
                        level->start_room))
        return false;
    print_level(level, &graph);
    rd_graph_free(&graph);
    return true;
}

int main(int argc, char **argv) {
    RdPrefab *lair = prefab_of(LAIR, "lair", RD_PREFAB_BEFORE_EXIT);
    RdPrefab *vault = prefab_of(VAULT, "vault", 0);
    RdGenerator *generator = rd_generator_new(NULL);
    const RdOptions options = {.size = {WIDTH, HEIGHT}, .loops = 2, .prefabs = {lair, vault}};
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    const bool printed = lair && vault && generator && print_seed(generator, &options, seed);
    rd_generator_free(generator);
    rd_prefab_free(vault);
    rd_prefab_free(lair);
    return printed ? 0 : 1;
}
