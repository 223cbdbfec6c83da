/* The real binary beside its peers, each on a pty of its own and driven by the same code. Crawl is
 * the peer for play. NetHack, which draws no panel and saves nothing, is the floor for starting and
 * for memory. BESIDE=PATH adds another build of raydelve. The times here are on the clock, since
 * that is what a player waits for. */
#include "base/memory.h"
#include "base/text.h"
#include "bench/bench.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CRAWL "/usr/games/crawl"
#define NETHACK_FOLDER "/usr/lib/games/nethack"
#define NETHACK NETHACK_FOLDER "/nethack-console"
/* Straight to the map, in colour and with a turn counter as ours is, and with no pet to draw. */
#define NETHACK_OPTIONS                                                                            \
    "NETHACKOPTIONS=name:bench,role:valkyrie,race:human,gender:female,align:lawful,color,time,"    \
    "pettype:none,!legacy,!news,!mail,!autopickup"

/* Seed 1: a dozen hunters in one room, round a player with 9,000 health. It is a file, in save
 * version 2, so that every build from 2.0.0 on plays the same fight. */
#define FIGHT_SAVE "tests/bench/fight.save"

enum { GAMES = 15, KEYS_A_GAME = 60, WIDTH = 80, HEIGHT = 24 };

typedef enum { START, RESUME, WALK, FIGHT, LARGE_FIGHT, POINTING, MEMORY, SENT, MEASURES } Measure;

static const struct {
    const char *what;
    Unit unit;
} ROWS[MEASURES] = {
    [START] = {.what = "start to first frame, a new run"},
    [RESUME] = {.what = "start to first frame, resumed"},
    [WALK] = {.what = "key to frame, walking"},
    [FIGHT] = {.what = "key to frame, in a fight with a dozen monsters"},
    [LARGE_FIGHT] = {.what = "The same, in a window of 250x70"},
    [POINTING] = {.what = "Pointing at a monster in that window"},
    [MEMORY] = {.what = "peak memory in play", .unit = UNIT_BYTES},
    [SENT] = {.what = "sent a move", .unit = UNIT_BYTES},
};

typedef LIST(double) Samples;

typedef struct Player {
    const char *name, *program;
    const char *package;
    /* A number that has been started before resumes, unless this is the floor. */
    Pty *(*start)(const struct Player *player, int32_t game);
    Pty *(*start_fight)(const struct Player *player, int32_t game);
    const char *clock;    /* on the screen, before the number of turns */
    const char *walkable; /* the characters of floors, corridors and doors */
    bool scrolls;         /* the map moves at each step, and the player does not */
    Samples samples[MEASURES];
} Player;

/* The floor is measured only for starting and for memory. */
static bool is_floor(const Player *player) {
    return !player->start_fight;
}

/* Each build has a data folder of its own. */
static Pty *start_seed(const Player *player, int32_t number) {
    char seed[16], folder[600];
    snprintf(seed, sizeof seed, "%d", number);
    snprintf(folder, sizeof folder, "XDG_DATA_HOME=%s/%s", test_folder(), player->name);
    return pty_start((PtyCall){PTY_WORDS(seed), PTY_WORDS(folder), .program = player->program});
}

static Pty *start_raydelve(const Player *player, int32_t game) {
    return start_seed(player, 9000 + game);
}

/* The save is copied over that of the last fight, and so is the one that resumes. */
static Pty *start_raydelve_fight(const Player *player, int32_t game) {
    (void)game;
    char path[600];
    snprintf(path, sizeof path, "%s/%s/raydelve/saves/1.save", test_folder(), player->name);
    stored_write(path, stored_read(FIGHT_SAVE));
    Pty *pty = start_seed(player, 1);
    pty_expect(pty, "9000/9000");
    return pty;
}

/* The games after the walks are fights. They are on seed 1, where the player starts far from the
 * level's edge. */
static Pty *start_crawl(const Player *player, int32_t game) {
    char name[24], seed[16];
    snprintf(name, sizeof name, "bench%d", game);
    snprintf(seed, sizeof seed, "%d", game < GAMES ? 1 + game : 1);
    return pty_start(
        (PtyCall){PTY_WORDS("-name", name, "-seed", seed, "-species", "Mi", "-background", "Fi",
                            "-extra-opt-first", "weapon=flail", "-wizard"),
                  .program = player->program});
}

static void answer(Pty *pty, const char *keys) {
    pty_type(pty, keys);
    pty_time_answer(pty);
}

static void dismiss_more(Pty *pty) {
    while ((strstr(pty_screen(pty), "--More--") || strstr(pty_screen(pty), "--more--")) &&
           !pty_has_ended(pty))
        answer(pty, " ");
}

/* Wizard mode's Lua clears a room and fills it with rats. Neither they nor the player can die. */
static Pty *start_crawl_fight(const Player *player, int32_t game) {
    static const char *const keys[] = {
        "&",
        "yes\r",
        "\024",
        "x, y = you.pos(); debug.disable('death')\r",
        "for i = -3, 3 do for j = -3, 3 do "
        "dgn.terrain_changed(x + i, y + j, 'floor', false, false) end end\r",
        "for i = -3, 2 do for j = -3, 3, 6 do "
        "dgn.create_monster(x + i, y + j, 'generate_awake rat hp:9000') end end\r",
        "\033"};
    Pty *pty = start_crawl(player, GAMES + game);
    pty_expect(pty, player->clock);
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        pty_settle(pty);
        dismiss_more(pty);
        answer(pty, keys[i]);
    }
    pty_expect(pty, " rats");
    return pty;
}

/* A playground of its own keeps its locks and levels out of the machine's. */
static Pty *start_nethack(const Player *player, int32_t game) {
    (void)game;
    const Ran made = program_shell("rm -rf nethack && mkdir -p nethack/save && cd nethack && "
                                   "ln -s " NETHACK_FOLDER "/nhdat " NETHACK_FOLDER "/symbols . && "
                                   "touch perm record logfile xlogfile");
    CHECK_INT(made.status, 0);
    char folder[600];
    snprintf(folder, sizeof folder, "%s/nethack", test_folder());
    return pty_start((PtyCall){.program = player->program,
                               .arguments = PTY_WORDS("-d", folder),
                               .environment = PTY_WORDS(NETHACK_OPTIONS)});
}

static bool is_walkable(const Player *player, uint32_t character) {
    for (const char *at = player->walkable; *at;)
        if (text_next(&at) == character)
            return true;
    return false;
}

/* Towards the least trodden neighbour, which leads through rooms and corridors alike. `place` is
 * where the player would be on the screen if the map did not scroll. */
static Direction choose_step(const Player *player, const Pty *pty, Point place,
                             int32_t trodden[HEIGHT][WIDTH]) {
    const Point at = pty_find(pty, '@');
    Direction best = NORTH;
    int32_t *least = NULL;
    for (Direction way = 0; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
        const Point next = point_step(at, way), cell = point_step(place, way);
        if (!size_contains((Size){WIDTH, HEIGHT}, next) ||
            !size_contains((Size){WIDTH, HEIGHT}, cell) ||
            !is_walkable(player, pty_cell(pty, next).character))
            continue;
        if (!least || trodden[cell.y][cell.x] < *least) {
            least = &trodden[cell.y][cell.x];
            best = way;
        }
    }
    if (least)
        ++*least;
    return best;
}

static double turns_shown(const Player *player, Pty *pty) {
    const char *clock = strstr(pty_screen(pty), player->clock);
    return clock ? strtod(clock + strlen(player->clock), NULL) : -1;
}

/* Only the keys that move the player count. */
static void walk(Player *player, Pty *pty) {
    static const char *const keys[] = {[NORTH] = "k", [EAST] = "l", [SOUTH] = "j", [WEST] = "h"};
    int32_t trodden[HEIGHT][WIDTH] = {{0}};
    Point place = pty_find(pty, '@');
    for (int32_t i = 0; i < KEYS_A_GAME; i++) {
        dismiss_more(pty);
        const Direction way = choose_step(player, pty, place, trodden);
        const Point target = point_step(place, way);
        const size_t sent = strlen(pty_output(pty));
        const double turns = turns_shown(player, pty);
        pty_type(pty, keys[way]);
        const double seconds = pty_time_answer(pty);
        if (!player->scrolls)
            place = pty_find(pty, '@');
        else if (turns_shown(player, pty) > turns)
            place = target;
        if (point_equal(place, target)) {
            LIST_PUSH(player->samples[WALK], seconds);
            LIST_PUSH(player->samples[SENT], (double)(strlen(pty_output(pty)) - sent));
        }
    }
}

/* The player waits, and the monsters close in and strike. Only the keys that take a turn count. */
static void stand_still(Player *player, Pty *pty, Measure measure) {
    pty_settle(pty);
    for (int32_t i = 0; i < KEYS_A_GAME; i++) {
        dismiss_more(pty);
        const double turns = turns_shown(player, pty);
        pty_type(pty, ".");
        const double seconds = pty_time_answer(pty);
        if (turns_shown(player, pty) > turns)
            LIST_PUSH(player->samples[measure], seconds);
    }
}

/* The mouse moves between the player and a monster. A card is drawn once it has come to rest. */
static void point(Player *player, Pty *pty) {
    const Point at = pty_find(pty, '@');
    for (int32_t i = 0; i < KEYS_A_GAME; i++) {
        char motion[32];
        snprintf(motion, sizeof motion, "\033[<35;%d;%dM", at.x + 1 + i % 2, at.y + 1);
        pty_type(pty, motion);
        (i % 2 ? pty_expect_gone : pty_expect)(pty, "You are here");
        LIST_PUSH(player->samples[POINTING], pty_time_answer(pty));
    }
}

static void fight(Player *player, int32_t game) {
    Pty *pty = player->start_fight(player, game);
    stand_still(player, pty, FIGHT);
    pty_resize(pty, (Size){250, 70});
    stand_still(player, pty, LARGE_FIGHT);
    if (player->program == test_program())
        point(player, pty);
    pty_free(pty);
}

static double peak_bytes(const Pty *pty) {
    char command[80];
    snprintf(command, sizeof command, "sed -n s/VmHWM://p /proc/%d/status", (int)pty_process(pty));
    return 1024 * strtod(program_shell(command).out, NULL);
}

static Pty *start_timed(Player *player, int32_t game, Measure measure) {
    Pty *pty = player->start(player, game);
    const double seconds = pty_time_answer(pty);
    if (strstr(pty_screen(pty), player->clock))
        LIST_PUSH(player->samples[measure], seconds);
    return pty;
}

static void play(Player *player, int32_t game) {
    Pty *pty = start_timed(player, game, START);
    walk(player, pty);
    LIST_PUSH(player->samples[MEMORY], peak_bytes(pty));
    pty_free(pty);
    if (is_floor(player))
        return;
    pty_free(start_timed(player, game, RESUME));
    fight(player, game);
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The mean of the bytes sent, and the median of anything else. */
static double figure_of(const Player *player, Measure measure) {
    const Samples *samples = &player->samples[measure];
    const bool by_key = measure != START && measure != RESUME && measure != MEMORY;
    CHECK_THAT(samples->count > GAMES * (by_key ? KEYS_A_GAME : 1) / 2, "%s has only %d for %s",
               player->name, samples->count, ROWS[measure].what);
    qsort(samples->items, (size_t)samples->count, sizeof *samples->items, compare_doubles);
    double sum = 0;
    for (int32_t i = 0; i < samples->count; i++)
        sum += samples->items[i];
    return measure == SENT ? sum / samples->count : samples->items[samples->count / 2];
}

/* A row for each peer, or one alone. The first player is ours. */
static void report(const Player *players, int32_t count, Measure measure) {
    Row row = {.what = ROWS[measure].what,
               .unit = ROWS[measure].unit,
               .ours = figure_of(&players[0], measure)};
    for (const Player *peer = players + 1; peer < players + count; peer++)
        if (measure != POINTING && (!is_floor(peer) || measure == START || measure == MEMORY)) {
            row.peer = peer->name;
            row.theirs = figure_of(peer, measure);
            bench_report(row);
        }
    if (!row.peer)
        bench_report(row);
}

static Player raydelve(const char *name, const char *program) {
    return (Player){.name = name,
                    .program = program,
                    .start = start_raydelve,
                    .start_fight = start_raydelve_fight,
                    .clock = "Turn ",
                    .walkable = "·░+∞×"};
}

static const Player PEERS[] = {
    {.name = "Crawl",
     .program = CRAWL,
     .package = "crawl",
     .start = start_crawl,
     .start_fight = start_crawl_fight,
     .clock = "Time: ",
     .walkable = ".",
     .scrolls = true},
    {.name = "NetHack",
     .program = NETHACK,
     .package = "nethack-console",
     .start = start_nethack,
     .clock = " T:",
     .walkable = ".#+"},
};

TEST(playing_beside_the_peers) {
    Player players[COUNT_OF(PEERS) + 2];
    int32_t count = 0;
    players[count++] = raydelve("ours", test_program());
    for (int32_t i = 0; i < COUNT_OF(PEERS); i++)
        if (access(PEERS[i].program, X_OK) == 0)
            players[count++] = PEERS[i];
        else
            bench_missing(PEERS[i].name, PEERS[i].package);
    const char *beside = getenv("BESIDE");
    CHECK_THAT(!beside || access(beside, X_OK) == 0, "BESIDE=%s is not a program", beside);
    if (beside)
        players[count++] = raydelve("the other build", beside);
    for (int32_t game = 0; game < GAMES; game++)
        for (int32_t i = 0; i < count; i++)
            play(&players[i], game);
    for (Measure measure = 0; measure < MEASURES; measure++)
        report(players, count, measure);
    for (int32_t i = 0; i < count; i++)
        for (Measure measure = 0; measure < MEASURES; measure++)
            free(players[i].samples[measure].items);
}
