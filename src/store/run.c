#include "store/run.h"

#include "base/version.h"
#include "copies.h"
#include "dungeon/generate.h"
#include "report.h"
#include "score_file.h"
#include "tape.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_NOTICES = 4 };

/* What could not be written, and the errno that said why. */
typedef struct {
    const char *what; /* NULL if all is well */
    int cause;
} Trouble;

struct Run {
    Save save;
    Copies copies;
    Tape tape;
    bool resumed, ended;

    Bytes text, written; /* the save as it stands, and as it was last written */
    bool synced;         /* the last write was durable */
    int32_t synced_depth;
    Trouble trouble;
    char warning[JOURNAL_TEXT_SIZE];
    Path report;

    char notices[MAX_NOTICES][JOURNAL_TEXT_SIZE];
    int32_t notices_given, notices_taken;
};

__attribute__((format(printf, 2, 3))) static void notify(Run *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->notices[run->notices_given++ % MAX_NOTICES], JOURNAL_TEXT_SIZE, format,
              arguments);
    va_end(arguments);
}

const char *run_take_notice(Run *run) {
    run->notices_taken = max32(run->notices_taken, run->notices_given - MAX_NOTICES);
    return run->notices_taken < run->notices_given
               ? run->notices[run->notices_taken++ % MAX_NOTICES]
               : NULL;
}

static const View *view_of(const Run *run) {
    return game_view(run->save.game);
}

/* Writing */

static const char *reason(int cause) {
    if (!saves_path().text[0])
        return "HOME is not set";
    return cause == EBUSY ? "another game has taken this run over" : strerror(cause);
}

/* Keeps the first trouble. Returns `done`. */
static bool attempt(Trouble *trouble, const char *what, bool done) {
    if (!done && !trouble->what)
        *trouble = (Trouble){what, errno};
    return done;
}

static bool write_save(Run *run, bool durably) {
    save_encode(&run->save, &run->text);
    const bool same = run->text.count == run->written.count &&
                      memcmp(run->text.items, run->written.items, (size_t)run->text.count) == 0;
    if (same && (run->synced || !durably))
        return true;
    if (!copies_write(&run->copies, bytes_from(&run->text, 0), durably))
        return false;
    const Bytes spare = run->written;
    run->written = run->text;
    run->text = spare;
    run->synced = durably;
    if (durably)
        run->synced_depth = view_of(run)->depth;
    return true;
}

/* The frames go first, so that the recording never lacks a turn that the save has. */
static Trouble write_progress(Run *run, bool durably) {
    Trouble recording = {0}, save = {0};
    if (!attempt(&save, "save", copies_make_ready(&run->copies)))
        return save;
    attempt(&recording, "write the recording", tape_write(&run->tape, false));
    attempt(&save, "save", write_save(run, durably));
    if (durably)
        attempt(&recording, "write the recording", tape_write(&run->tape, true));
    return save.what ? save : recording;
}

/* Each step can be taken twice, and the save that records the ending goes last. So wherever a kill
 * or a failure stops this, the next start finds that save and takes the remaining steps. */
static Trouble settle_ending(Run *run) {
    Trouble trouble = {0};
    const Score score = score_of(&run->save, (uint64_t)time(NULL));
    if (!attempt(&trouble, "save", copies_make_ready(&run->copies)))
        return trouble;
    if (attempt(&trouble, "write the report",
                report_write(&score, view_of(run), &run->save.journal)))
        run->report = report_path(&score.origin);
    attempt(&trouble, "write the score", score_enter(&score));
    run->ended = !trouble.what && attempt(&trouble, "remove the save", copies_remove(&run->copies));
    return trouble;
}

static void write_all(Run *run, bool durably) {
    if (run->ended)
        return;
    const bool over = phase_is_over(view_of(run)->phase);
    Trouble trouble = write_progress(run, durably || over);
    if (over)
        trouble = settle_ending(run);
    const Trouble before = run->trouble;
    if (trouble.what && (!before.what || strcmp(before.what, trouble.what) != 0))
        notify(run, "Cannot %s: %s. %s", trouble.what, reason(trouble.cause),
               over ? "Quitting tries again." : "Play on; each turn tries again.");
    else if (!trouble.what && before.what)
        notify(run, "Saving works again.");
    if (trouble.what)
        snprintf(run->warning, sizeof run->warning, "NOT SAVED: %s.", reason(trouble.cause));
    run->trouble = trouble;
}

const char *run_unsaved(const Run *run) {
    return run->trouble.what ? run->warning : NULL;
}

void run_record(Run *run, const Canvas *screen) {
    if (!run->ended)
        tape_record(&run->tape, screen, view_of(run));
}

void run_save(Run *run) {
    write_all(run, view_of(run)->depth != run->synced_depth);
}

static void run_free(Run *run) {
    copies_unlock(&run->copies);
    tape_close(&run->tape);
    game_free(run->save.game);
    free(run->text.items);
    free(run->written.items);
    free(run);
}

bool run_close(Run *run, Failure *failure) {
    write_all(run, true);
    const Trouble trouble = run->trouble;
    run_free(run);
    return !trouble.what ||
           fail(failure, "cannot %s in %s: %s; make room there, or set XDG_DATA_HOME elsewhere",
                trouble.what, data_path("%s", "").text, reason(trouble.cause));
}

/* Opening */

static Origin origin_now(const Seed *seed) {
    const time_t now = time(NULL);
    Origin origin = {
        .started = (uint64_t)now, .release = RELEASE, .dungeon_version = DUNGEON_VERSION};
    char date[16] = "";
    strftime(date, sizeof date, "%Y%m%d", gmtime_r(&now, &(struct tm){0}));
    snprintf(origin.name, sizeof origin.name, "%" PRIu64 "-%s-%08" PRIx32, seed->value, date,
             (uint32_t)seed_random().value);
    return origin;
}

static bool any_damage(const Copies *copies) {
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (copies->damaged[copy])
            return true;
    return false;
}

static void tell_of_damage(Run *run) {
    if (!any_damage(&run->copies))
        return;
    if (!run->save.game)
        notify(run, "The save was damaged and is set aside. No copy was sound: this run is new.");
    else if (run->copies.loaded > COPY_SAVE)
        notify(run, "The save was damaged and is set aside. The previous copy loaded: turn %d.",
               view_of(run)->turn);
    else
        notify(run, "A spare copy of the save was damaged and is set aside. Nothing is lost.");
}

/* Drops a loaded run that has ended, after doing whatever its ending left undone. */
static bool clear_if_ended(Run *run, Failure *failure) {
    Trouble trouble = {0};
    if (phase_is_over(view_of(run)->phase))
        trouble = settle_ending(run);
    else if (score_is_entered(&run->save.origin))
        attempt(&trouble, "remove the save", copies_remove(&run->copies));
    else
        return true;
    game_free(run->save.game);
    run->save = (Save){0};
    run->report.text[0] = '\0';
    run->ended = false;
    return !trouble.what ||
           fail(failure,
                "the last run on seed %" PRIu64 " has ended, but raydelve cannot %s in %s: %s; "
                "make room there, or start another run with --new",
                run->copies.seed, trouble.what, data_path("%s", "").text, reason(trouble.cause));
}

static bool lock_and_load(Run *run, Failure *failure) {
    if (!copies_lock(&run->copies))
        return fail(failure,
                    "the run on seed %" PRIu64 " is already being played; quit that game, or "
                    "start another run with --new",
                    run->copies.seed);
    return copies_load(&run->copies, &run->save, failure);
}

/* Takes hold of the seed. The run has no game yet unless one was saved. */
static Run *take_seed(uint64_t seed, Failure *failure) {
    /* A limit on file size must fail the write, as a full disk does, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    Run *run = memory_new(1, sizeof *run);
    run->tape.file = -1;
    copies_init(&run->copies, seed);
    if (lock_and_load(run, failure))
        return run;
    run_free(run);
    return NULL;
}

static Run *begin(Run *run, const Seed *seed, Events *events) {
    tell_of_damage(run);
    events->count = 0;
    run->resumed = run->save.game != NULL;
    if (!run->resumed) {
        run->save.origin = origin_now(seed);
        run->save.game = game_new(seed, events);
    }
    run->synced_depth = view_of(run)->depth;
    tape_start(&run->tape, &run->save.origin);
    return run;
}

static Run *open_seed(const Seed *seed, Events *events, Failure *failure) {
    Run *run = take_seed(seed->value, failure);
    if (!run)
        return NULL;
    if (!run->save.game || clear_if_ended(run, failure))
        return begin(run, seed, events);
    run_free(run);
    return NULL;
}

static bool is_worth_opening(Run *run) {
    if (!run->save.game)
        return any_damage(&run->copies);
    return clear_if_ended(run, &(Failure){0}) && run->save.game;
}

static Run *open_latest(const SavedSeeds *seeds, Events *events, Failure *failure) {
    for (int32_t i = 0; i < seeds->count; i++) {
        const Seed seed = {.value = seeds->items[i].seed};
        Run *run = take_seed(seed.value, failure);
        if (!run)
            return NULL;
        if (is_worth_opening(run))
            return begin(run, &seed, events);
        run_free(run);
    }
    return run_open_new(events, failure);
}

Run *run_open(const Seed *seed, Events *events, Failure *failure) {
    if (seed)
        return open_seed(seed, events, failure);
    const SavedSeeds seeds = copies_list();
    Run *run = open_latest(&seeds, events, failure);
    free(seeds.items);
    return run;
}

Run *run_open_new(Events *events, Failure *failure) {
    const SavedSeeds taken = copies_list();
    Seed seed = seed_random();
    while (seeds_hold(&taken, seed.value))
        seed.value++;
    free(taken.items);
    return open_seed(&seed, events, failure);
}

Game *run_game(Run *run) {
    return run->save.game;
}

Journal *run_journal(Run *run) {
    return &run->save.journal;
}

bool run_was_resumed(const Run *run) {
    return run->resumed;
}

const char *run_report_path(const Run *run) {
    return run->report.text[0] ? run->report.text : NULL;
}
