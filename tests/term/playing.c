/* The whole program, played through a terminal. */
#include "auto/action.h"
#include "base/memory.h"
#include "base/rng.h"
#include "cli/level_command.h"
#include "hall.h"
#include "play/play.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, HEIGHT = 20, MAX_KEYS = 400 };

typedef struct {
    char tiles[HEIGHT][WIDTH];
    int32_t distances[HEIGHT][WIDTH]; /* from the stairs, which count as 1 */
    Point start;
} PrintedMap;

static void spread(PrintedMap *grid, Point at, int32_t distance) {
    int32_t *known = &grid->distances[at.y][at.x];
    const char tile = grid->tiles[at.y][at.x];
    if (!tile || !strchr(".,+<>", tile) || (*known && *known <= distance))
        return;
    *known = distance;
    for (Direction way = 0; way < (Direction)STRAIGHT_DIRECTIONS; way++)
        spread(grid, point_step(at, way), distance + 1);
}

static void read_chart(PrintedMap *grid, const char *text) {
    Point stairs = NOWHERE;
    for (Point at = {0, 0}; *text && at.y < HEIGHT; text++) {
        if (*text == '<' || *text == '>')
            *(*text == '<' ? &grid->start : &stairs) = at;
        if (*text != '\n')
            grid->tiles[at.y][at.x] = *text;
        at = *text == '\n' ? (Point){0, at.y + 1} : (Point){at.x + 1, at.y};
    }
    CHECK(!point_equal(stairs, NOWHERE));
    spread(grid, stairs, 1);
}

TEST(the_level_that_map_prints_can_be_walked_to_depth_2) {
    PrintedMap grid = {0};
    read_chart(&grid, RUN("map", "42", "--bare").out);
    Pty *pty = PTY_RUN("42", "--wander");
    hall_turn(pty);
    CHECK_HAS(pty_screen(pty), "Seed 42");
    CHECK_HAS(pty_screen(pty), "Depth 1");
    const Point shown = pty_find(pty, '@');
    const Point shift = {shown.x - grid.start.x, shown.y - grid.start.y};
    for (Point at = grid.start; grid.tiles[at.y][at.x] != '>';) {
        Direction way = NORTH;
        Point next = point_step(at, way);
        while (grid.distances[next.y][next.x] != grid.distances[at.y][at.x] - 1)
            next = point_step(at, ++way);
        at = next;
        pty_type(pty, hall_key(way));
        pty_settle(pty);
        CHECK(point_equal(pty_find(pty, '@'), (Point){at.x + shift.x, at.y + shift.y}));
    }
    pty_type(pty, ">");
    pty_expect(pty, "Depth 2");
    pty_free(pty);
}

/* The steps that exploring takes until a monster comes into sight; none if it does not get so far.
 */
static int32_t keys_to_a_monster(uint64_t seed, char keys[MAX_KEYS]) {
    Events events;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    const View *view = game_view(game);
    AutoAction *action = auto_new();
    auto_start(action, view, (AutoGoal){.type = AUTO_EXPLORE});
    int32_t count = 0;
    for (Command command; view->sighting_count == 0 && count < MAX_KEYS / 2 &&
                          auto_next(action, view, &command) == STOP_NONE &&
                          command.type == COMMAND_MOVE;) {
        game_apply(game, command, &events);
        keys[count++] = *hall_key(command.direction);
    }
    count = view->sighting_count > 0 && view->turn == count ? count : 0;
    auto_free(action);
    game_free(game);
    return count;
}

TEST(queued_keys_stop_at_a_new_monster) {
    char keys[MAX_KEYS] = "", seed[16];
    int32_t steps = 0;
    for (int32_t tried = 1; steps == 0; tried++) {
        CHECK(tried < 50);
        memset(keys, 0, sizeof keys);
        steps = keys_to_a_monster((uint64_t)tried, keys);
        snprintf(seed, sizeof seed, "%d", tried);
    }
    memcpy(keys + steps, "..hjkl\t\too", sizeof "..hjkl\t\too");
    Pty *pty = PTY_RUN(seed, "--effects=off");
    hall_turn(pty);
    pty_type(pty, keys);
    CHECK_INT(hall_turn(pty), steps);
    pty_type(pty, ".");
    CHECK_INT(hall_turn(pty), steps + 1);
    pty_free(pty);
}

TEST(a_run_resumes_and_another_follows_its_end) {
    Pty *pty = PTY_RUN("--seed", "Red Dragon");
    hall_turn(pty);
    pty_type(pty, "..q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK_HAS(pty_screen(pty), "raydelve --seed 'red dragon'\n");
    pty_free(pty);

    pty = pty_start((PtyCall){0});
    CHECK_INT(hall_turn(pty), 2);
    pty_type(pty, "Qy");
    pty_expect(pty, "new run");
    pty_settle(pty);
    pty_type(pty, "\r");
    pty_expect_gone(pty, "red dragon");
    CHECK_INT(hall_turn(pty), 0);
    pty_free(pty);
}

TEST(the_seed_command_names_the_same_seed_to_a_shell) {
    static const char *const phrases[] = {"18446744073709551615",
                                          "it's $(rm x) `a` \"b\" !c",
                                          "a\\",
                                          "-x",
                                          "caf\xC3\xA9",
                                          "a\033[2Jb"};
    for (int32_t i = 0; i < COUNT_OF(phrases); i++) {
        Seed seed, again;
        Failure failure;
        char script[1024];
        CHECK(seed_parse(phrases[i], &seed, &failure));
        char *command = call_level_command(&(Args){0}, &seed);
        snprintf(script, sizeof script, "raydelve() { printf %%s \"${2-$1}\"; }; %s", command);
        CHECK(!strchr(command, '\033') && seed_parse(program_shell(script).out, &again, &failure));
        CHECK_THAT(again.value == seed.value, "%s", command);
        free(command);
    }
}

TEST(random_keys_and_resizes_never_crash) {
    static const char *const keys[] = {
        "h",
        "j",
        "k",
        "l",
        "y",
        "u",
        "b",
        "n",
        "H",
        "J",
        "K",
        "L",
        "o",
        "o",
        "o",
        "\t",
        "\t",
        "\t",
        ">",
        ">",
        ".",
        "x",
        "i",
        "f",
        "e",
        "m",
        "?",
        "r",
        "-",
        "1",
        "2",
        "\r",
        "\r",
        "\x7f",
        "\x7f",
        "\x7f",
        "\033[6~",
        "\033[H",
        "\033[Z",
        "ж",
        "\014",
        "\033[<0;20;8M\033[<0;20;8m",
        "\033[<2;9;5M\033[<2;9;5m",
        "\033[<64;1;1M",
        "\033[<65;200;90M",
        "Qy",
    };
    for (int32_t game = 0; game < test_cases(2, 100); game++) {
        Rng rng = rng_stream((uint64_t)game, "keys", 0);
        char seed[16];
        snprintf(seed, sizeof seed, "%d", game);
        Pty *pty = PTY_RUN(seed, game % 4 == 1 ? "--wander" : NULL);
        hall_turn(pty);
        for (int32_t i = 0; i < test_cases(300, 1500); i++) {
            pty_type(pty, keys[rng_below(&rng, COUNT_OF(keys) - (i % 8 != 0))]);
            if (i % 20 == 0)
                pty_resize(pty, (Size){2 + rng_below(&rng, i % 100 ? 120 : 299),
                                       1 + rng_below(&rng, i % 100 ? 40 : 100)});
            pty_settle(pty);
        }
        pty_type(pty, "q");
        CHECK_THAT(pty_finish(pty) == 0, "seed %s:\n%s", seed, pty_screen(pty));
        pty_free(pty);
    }
}
