/* The real binary beside NetHack, each on a pty of its own and driven by the same code. The times
 * here are on the clock, since that is what a player waits for. */
#include "base/memory.h"
#include "base/text.h"
#include "bench/bench.h"
#include "support/program.h"
#include "support/pty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NETHACK_FOLDER "/usr/lib/games/nethack"
#define NETHACK NETHACK_FOLDER "/nethack-console"
/* Straight to the map, in colour and with a turn counter as ours is, and with no pet to draw. */
#define NETHACK_OPTIONS                                                                            \
    "NETHACKOPTIONS=name:bench,role:valkyrie,race:human,gender:female,align:lawful,color,time,"    \
    "pettype:none,!legacy,!news,!mail,!autopickup"

enum { GAMES = 25, KEYS_A_GAME = 60, WIDTH = 80, HEIGHT = 24 };

typedef LIST(double) Samples;

typedef struct {
    Pty *(*start)(int32_t game);
    const char *status;   /* on the screen once the game is ready */
    const char *walkable; /* the characters of floors, corridors and doors */
    Samples starts, resumes, keys, peaks;
    double bytes;
} Player;

static Pty *start_raydelve(int32_t game) {
    char seed[16];
    snprintf(seed, sizeof seed, "%d", 9000 + game);
    return PTY_RUN(seed);
}

/* A playground of its own keeps its locks and levels out of the machine's. */
static Pty *start_nethack(int32_t game) {
    (void)game;
    const Ran made = program_shell("rm -rf nethack && mkdir -p nethack/save && cd nethack && "
                                   "ln -s " NETHACK_FOLDER "/nhdat " NETHACK_FOLDER "/symbols . && "
                                   "touch perm record logfile xlogfile");
    CHECK_INT(made.status, 0);
    char folder[600];
    snprintf(folder, sizeof folder, "%s/nethack", test_folder());
    return pty_start((PtyCall){.program = NETHACK,
                               .arguments = PTY_WORDS("-d", folder),
                               .environment = PTY_WORDS(NETHACK_OPTIONS)});
}

static bool is_walkable(const Player *player, uint32_t character) {
    for (const char *at = player->walkable; *at;)
        if (text_next(&at) == character)
            return true;
    return false;
}

/* Towards the least trodden neighbour, which leads through rooms and corridors alike. */
static Direction choose_step(const Player *player, const Pty *pty, Point at,
                             int32_t trodden[HEIGHT][WIDTH]) {
    Direction best = NORTH;
    int32_t least = INT32_MAX;
    for (Direction way = 0; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
        const Point next = point_step(at, way);
        if (size_contains((Size){WIDTH, HEIGHT}, next) &&
            is_walkable(player, pty_cell(pty, next).character) && trodden[next.y][next.x] < least) {
            least = trodden[next.y][next.x];
            best = way;
        }
    }
    const Point next = point_step(at, best);
    if (least < INT32_MAX)
        trodden[next.y][next.x]++;
    return best;
}

static void dismiss_more(Pty *pty) {
    while (strstr(pty_screen(pty), "--More--") && !pty_has_ended(pty)) {
        pty_type(pty, " ");
        pty_time_answer(pty);
    }
}

/* Only the keys that move the player count. */
static void walk(Player *player, Pty *pty) {
    static const char *const keys[] = {[NORTH] = "k", [EAST] = "l", [SOUTH] = "j", [WEST] = "h"};
    int32_t trodden[HEIGHT][WIDTH] = {{0}};
    for (int32_t i = 0; i < KEYS_A_GAME; i++) {
        dismiss_more(pty);
        const Point from = pty_find(pty, '@');
        const Direction way = choose_step(player, pty, from, trodden);
        const size_t before = strlen(pty_output(pty));
        pty_type(pty, keys[way]);
        const double seconds = pty_time_answer(pty);
        if (point_equal(pty_find(pty, '@'), point_step(from, way))) {
            LIST_PUSH(player->keys, seconds);
            player->bytes += (double)(strlen(pty_output(pty)) - before);
        }
    }
}

static double peak_bytes(const Pty *pty) {
    char command[80];
    snprintf(command, sizeof command, "sed -n s/VmHWM://p /proc/%d/status", (int)pty_process(pty));
    return 1024 * strtod(program_shell(command).out, NULL);
}

static Pty *start_timed(Player *player, int32_t game, Samples *times) {
    Pty *pty = player->start(game);
    const double seconds = pty_time_answer(pty);
    if (strstr(pty_screen(pty), player->status))
        LIST_PUSH(*times, seconds);
    return pty;
}

static void play(Player *player, int32_t game) {
    Pty *pty = start_timed(player, game, &player->starts);
    walk(player, pty);
    LIST_PUSH(player->peaks, peak_bytes(pty));
    pty_free(pty);
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Frees the samples. */
static double take_median(Samples samples) {
    if (samples.count == 0)
        return 0;
    qsort(samples.items, (size_t)samples.count, sizeof *samples.items, compare_doubles);
    const double median = samples.items[samples.count / 2];
    free(samples.items);
    return median;
}

static void report(const char *what, Unit unit, double ours, const char *peer, double theirs) {
    bench_report((Row){.what = what, .unit = unit, .ours = ours, .peer = peer, .theirs = theirs});
}

TEST(playing_beside_nethack) {
    Player ours = {.start = start_raydelve, .status = "Turn", .walkable = "·░+∞×"};
    Player theirs = {.start = start_nethack, .status = "Dlvl:1", .walkable = ".#+"};
    const char *peer = access(NETHACK, X_OK) == 0 ? "NetHack" : NULL;
    if (!peer)
        bench_missing("NetHack", "nethack-console");
    for (int32_t game = 0; game < GAMES; game++) {
        play(&ours, game);
        pty_free(start_timed(&ours, game, &ours.resumes));
        if (peer)
            play(&theirs, game);
    }
    CHECK(min32(ours.starts.count, ours.resumes.count) > GAMES / 2 &&
          ours.keys.count > GAMES * KEYS_A_GAME / 2);
    CHECK(!peer ||
          (theirs.starts.count > GAMES / 2 && theirs.keys.count > GAMES * KEYS_A_GAME / 2));
    const double their_start = take_median(theirs.starts);
    report("start to first frame, a new run", UNIT_SECONDS, take_median(ours.starts), peer,
           their_start);
    report("start to first frame, resumed", UNIT_SECONDS, take_median(ours.resumes), peer,
           their_start);
    report("key to frame", UNIT_SECONDS, take_median(ours.keys), peer, take_median(theirs.keys));
    report("peak memory in play", UNIT_BYTES, take_median(ours.peaks), peer,
           take_median(theirs.peaks));
    report("sent a move, in 256 colours", UNIT_BYTES, ours.bytes / ours.keys.count, peer,
           theirs.bytes / max32(1, theirs.keys.count));
}
