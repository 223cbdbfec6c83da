/* Keeps an open run's files up to date, settles its ending, and tells of any trouble. */
#include "state.h"

#include "base/sync.h"
#include "store/history.h"
#include "store/record.h"
#include "store/report.h"
#include "store/save/command_log.h"
#include "store/scores/file.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *action, *warning;
} STEPS[] = {
    [STEP_SAVE] = {"save", "NOT SAVED"},
    [STEP_SYNC] = {"sync the save", "NOT SYNCED"},
    [STEP_RECORDING] = {"write the recording", "NOT RECORDED"},
    [STEP_REPORT] = {"write the report", "REPORT NOT SAVED"},
    [STEP_SCORE] = {"write the score", "SCORE NOT SAVED"},
    [STEP_RECORD] = {"write the record", "RECORD NOT SAVED"},
    [STEP_REMOVAL] = {"remove the save", "SAVE NOT REMOVED"},
};

void run_notify(SavedRun *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->notices[run->notices_given++ % MAX_NOTICES], JOURNAL_TEXT_SIZE, format,
              arguments);
    va_end(arguments);
}

const char *run_take_notice(SavedRun *run) {
    run->notices_taken = max32(run->notices_taken, run->notices_given - MAX_NOTICES);
    return run->notices_taken < run->notices_given
               ? run->notices[run->notices_taken++ % MAX_NOTICES]
               : NULL;
}

static const char *reason(int cause) {
    if (!saves_path().text[0])
        return "HOME is not set";
    return cause == EBUSY ? "another game has taken this run over" : strerror(cause);
}

/* Keeps the first trouble. Returns `done`. */
static bool attempt(Trouble *trouble, Step step, bool done) {
    if (!done && !trouble->step)
        *trouble = (Trouble){step, errno};
    return done;
}

/* The syncer's thread calls this too, so it reads only what is fixed once the run is open. Only
 * the save can fail it: trouble with the recording is found in writing that, and what the record
 * misses stays in the save until the run ends. */
static bool sync_files(void *context, Slice save) {
    SavedRun *run = context;
    sync_path(run->recording.path);
    history_add(run->history.text, &run->save.origin);
    sync_path(run->history.text);
    if (!copies_sync(&run->copies, save))
        return false;
    if (!run->folders_synced)
        disk_sync_way(run->recording.path);
    run->folders_synced = true;
    RunTally tally;
    save_read_tally(save, &tally);
    record_update(&tally);
    return true;
}

static bool write_save(SavedRun *run) {
    save_encode(&run->save, &run->text);
    const Slice save = bytes_from(&run->text, 0);
    if (run->in_history && slice_equal(save, bytes_from(&run->copies.latest, 0)))
        return true;
    if (!copies_write(&run->copies, save))
        return false;
    if (!run->in_history) {
        history_add(run->history.text, &run->save.origin);
        command_log_remove(run->copies.seed);
    }
    run->in_history = run->needs_sync = true;
    return true;
}

/* Fails if the last sync did, and has that tried again. */
static bool sync_later(SavedRun *run) {
    const int error = syncer_error(&run->syncer);
    if ((run->needs_sync || error) && !syncer_submit(&run->syncer, bytes_from(&run->text, 0)))
        return false;
    run->needs_sync = false;
    errno = error;
    return error == 0;
}

/* An ending that waits for its score is tried at every key, so it is synced only when it changes.
 */
static void sync_ending(SavedRun *run) {
    if (run->needs_sync) {
        sync_path(run->recording.path);
        sync_path(run->copies.paths[COPY_SAVE].text);
    }
    run->needs_sync = false;
}

static bool remove_saves(SavedRun *run) {
    command_log_remove(run->copies.seed);
    return copies_remove(&run->copies);
}

/* Each step can be taken twice, and the save that records the ending goes last. So wherever a kill
 * or a failure stops this, the next start finds that save and takes the remaining steps. */
static Trouble settle_ending(SavedRun *run) {
    Trouble trouble = {0};
    const Score score = score_of(&run->save, (uint64_t)time(NULL));
    if (!attempt(&trouble, STEP_SAVE, copies_make_ready(&run->copies)))
        return trouble;
    if (!run_report_path(run) &&
        attempt(&trouble, STEP_REPORT, report_write(&score, view_of(run), &run->save.journal)))
        run->report = report_path(&score.origin);
    if (attempt(&trouble, STEP_SCORE, score_enter(&score, &run->save.tally)) && !trouble.step)
        disk_sync_way(run->report.text);
    attempt(&trouble, STEP_RECORD, record_update(&run->save.tally));
    run->ended = !trouble.step && attempt(&trouble, STEP_REMOVAL, remove_saves(run));
    return trouble;
}

/* The frames go first, so that the recording lacks at most the turn that a resumed run starts by
 * recording. */
static Trouble write_files(SavedRun *run, bool closing) {
    Trouble recording = {0}, save = {0};
    const bool over = phase_is_over(view_of(run)->phase);
    if (closing || over)
        syncer_stop(&run->syncer);
    if (!attempt(&save, STEP_SAVE, copies_make_ready(&run->copies)))
        return save;
    attempt(&recording, STEP_RECORDING, recording_file_write(&run->recording));
    if (run->ended)
        return recording;
    const bool written = attempt(&save, STEP_SAVE, write_save(run));
    if (over) {
        sync_ending(run);
        save = settle_ending(run);
    } else if (written) {
        attempt(&save, STEP_SYNC,
                closing ? sync_files(run, bytes_from(&run->text, 0)) : sync_later(run));
    }
    return save.step ? save : recording;
}

void run_save(SavedRun *run) {
    const Trouble before = run->trouble, now = write_files(run, false);
    const bool over = phase_is_over(view_of(run)->phase);
    if (now.step && now.step != before.step)
        run_notify(run, "Cannot %s: %s. %s", STEPS[now.step].action, reason(now.cause),
                   over ? "Each key tries again." : "Play on; each turn tries again.");
    else if (!now.step && before.step)
        run_notify(run, "Saving works again.");
    if (now.step)
        snprintf(run->warning, sizeof run->warning, "%s: %s.", STEPS[now.step].warning,
                 reason(now.cause));
    run->trouble = now;
}

const char *run_unsaved(const SavedRun *run) {
    return run->trouble.step ? run->warning : NULL;
}

void run_record(SavedRun *run, const Canvas *screen) {
    if (!run->ended)
        recording_file_add(&run->recording, screen, view_of(run));
}

SavedRun *run_new(uint64_t seed) {
    /* A limit on file size must fail the write, as a full disk does, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    SavedRun *run = memory_new(1, sizeof *run);
    run->recording.file = -1;
    run->history = history_path();
    copies_init(&run->copies, seed);
    syncer_init(&run->syncer, sync_files, run);
    return run;
}

void run_free(SavedRun *run) {
    syncer_free(&run->syncer);
    copies_free(&run->copies);
    recording_file_close(&run->recording);
    game_free(run->save.game);
    free(run->text.items);
    free(run);
}

bool run_close(SavedRun *run, Failure *failure) {
    const Trouble trouble = write_files(run, true);
    const uint64_t seed = run->copies.seed;
    run_free(run);
    return !trouble.step ||
           fail(failure,
                "cannot %s in %s for seed %" PRIu64 ": %s; make room there, or set XDG_DATA_HOME "
                "elsewhere",
                STEPS[trouble.step].action, data_path("%s", "").text, seed, reason(trouble.cause));
}

bool run_clear_if_ended(SavedRun *run, Failure *failure) {
    Trouble trouble = {0};
    if (phase_is_over(view_of(run)->phase))
        trouble = settle_ending(run);
    else if (score_is_entered(&run->save.origin, &run->save.scores_before))
        attempt(&trouble, STEP_REMOVAL, copies_make_ready(&run->copies) && remove_saves(run));
    else
        return true;
    game_free(run->save.game);
    run->save = (Save){0};
    run->report = (Path){0};
    run->ended = false;
    return !trouble.step ||
           fail(failure,
                "the last run on seed %" PRIu64 " has ended, but raydelve cannot %s in %s: %s; "
                "make room there, or start another run with --new",
                run->copies.seed, STEPS[trouble.step].action, data_path("%s", "").text,
                reason(trouble.cause));
}
