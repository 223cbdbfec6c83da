/* Chooses the run to play, locks it, and loads or starts its game. */
#include "state.h"

#include "base/version.h"
#include "game/generation.h"
#include "store/formats.h"
#include "store/record.h"
#include "store/save/command_log.h"
#include "store/scores/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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

static void tell_of_damage(SavedRun *run) {
    if (!any_damage(&run->copies))
        return;
    if (!run->save.game)
        run_notify(run,
                   "The save was damaged and is set aside. No copy was sound: this run is new.");
    else if (run->copies.loaded > COPY_SAVE)
        run_notify(run, "The save was damaged and is set aside. The previous copy loaded: turn %d.",
                   view_of(run)->turn);
    else
        run_notify(run, "A spare copy of the save was damaged and is set aside. Nothing is lost.");
}

static bool lock_and_load(SavedRun *run, Failure *failure) {
    Lock *lock = &run->copies.lock;
    if (lock_take(lock))
        return copies_load(&run->copies, &run->save, failure);
    char holder[48] = "";
    if (lock->other_process)
        snprintf(holder, sizeof holder, " by process %" PRIu64, lock->other_process);
    return fail(failure,
                "the run on seed %" PRIu64 " is already being played%s; if Ctrl-Z suspended it, "
                "type `fg` in its terminal; or start another run with --new",
                run->copies.seed, holder);
}

/* Takes hold of the seed. The run has no game yet unless one was saved. */
static SavedRun *take_seed(uint64_t seed, Failure *failure) {
    SavedRun *run = run_new(seed);
    if (lock_and_load(run, failure))
        return run;
    run_free(run);
    return NULL;
}

static void start_game(Save *save, const Seed *seed, Start start, Events *events) {
    if (start.rank == RANK_AS_EARNED) {
        Record record;
        record_read(&record);
        start.rank = record.totals.next_rank;
        record_free(&record);
    }
    save->origin = origin_now(seed);
    save->scores_before = scores_mark();
    start.trade_is_fixed |= origin_is_daily(&save->origin, seed, start);
    save->game = game_start(seed, start, events);
}

/* The player lived through that command under the old rules. If the new ones would kill them for
 * it, they get to choose again. */
static void apply_logged_command(SavedRun *run, Events *events) {
    Command command;
    if (!command_log_read(run->copies.seed, run->copies.checksum, &command))
        return;
    Game *trial = game_clone(run->save.game);
    game_apply(trial, command, events);
    events->count = 0;
    if (game_view(trial)->phase != PHASE_DEAD)
        game_apply(run->save.game, command, events);
    game_free(trial);
}

static SavedRun *begin(SavedRun *run, const Seed *seed, Start start, Events *events) {
    tell_of_damage(run);
    events->count = 0;
    run->resumed = run->save.game != NULL;
    if (!run->resumed) {
        start_game(&run->save, seed, start, events);
    } else if (run->save.read_version == 1) {
        run_notify(run, "The rules have changed since this run began. You go on as a mason.");
    } else if (run->save.read_version < SAVE_VERSION) {
        run_notify(run, "The rules have changed since this run began. So has your trade's verb.");
    }
    if (run->resumed)
        apply_logged_command(run, events);
    recording_file_start(&run->recording, &run->save.origin);
    return run;
}

static SavedRun *open_seed(const Seed *seed, Start start, Events *events, Failure *failure) {
    SavedRun *run = take_seed(seed->value, failure);
    if (!run)
        return NULL;
    if (!run->save.game || run_clear_if_ended(run, failure))
        return begin(run, seed, start, events);
    run_free(run);
    return NULL;
}

static bool is_worth_opening(SavedRun *run) {
    if (!run->save.game)
        return any_damage(&run->copies);
    return run_clear_if_ended(run, &(Failure){0}) && run->save.game;
}

static SavedRun *open_latest(const SavedSeeds *seeds, Start start, Events *events,
                             Failure *failure) {
    for (int32_t i = 0; i < seeds->count; i++) {
        const Seed seed = {.value = seeds->items[i].seed};
        SavedRun *run = take_seed(seed.value, failure);
        if (!run)
            return NULL;
        if (is_worth_opening(run))
            return begin(run, &seed, start, events);
        run_free(run);
    }
    return run_open_new(start, events);
}

SavedRun *run_open(const Seed *seed, Start start, Events *events, Failure *failure) {
    if (seed)
        return open_seed(seed, start, events, failure);
    SavedSeeds seeds;
    if (!copies_list(&seeds, failure))
        return NULL;
    SavedRun *run = open_latest(&seeds, start, events, failure);
    free(seeds.items);
    return run;
}

/* The lock is left to the first save, which checks that the seed is still free. So this works even
 * while the saves cannot be read. */
SavedRun *run_open_new(Start start, Events *events) {
    for (Seed seed = seed_random();; seed.value++) {
        SavedRun *run = run_new(seed.value);
        if (!copies_exist(&run->copies))
            return begin(run, &seed, start, events);
        run_free(run);
    }
}

const Origin *run_origin(const SavedRun *run) {
    return &run->save.origin;
}

Game *run_game(SavedRun *run) {
    return run->save.game;
}

Journal *run_journal(SavedRun *run) {
    return &run->save.journal;
}

RunTally *run_tally(SavedRun *run) {
    return &run->save.tally;
}

int32_t run_daily_day(const SavedRun *run) {
    const View *view = view_of(run);
    return origin_is_daily(&run->save.origin, &view->seed, hero_start(&view->hero))
               ? day_of(run->save.origin.started)
               : NO_DAY;
}

bool run_was_resumed(const SavedRun *run) {
    return run->resumed;
}

const char *run_report_path(const SavedRun *run) {
    return run->report.text[0] ? run->report.text : NULL;
}
