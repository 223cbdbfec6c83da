#include "cli/play.h"

#include "base/memory.h"
#include "exit_summary.h"
#include "store/recording.h"
#include "ui/screen.h"

#include <stdio.h>
#include <stdlib.h>

static const Size RECORDED_SIZE = {RECORDING_WIDTH, RECORDING_HEIGHT};

static bool start_wander(Play *play, const Seed *seed, Failure *failure) {
    play->game = game_wander(seed, play->call->depth, play->levels.options, &play->events, failure);
    if (!play->game)
        return false;
    play->view = game_view(play->game);
    play->journal = memory_new(1, sizeof *play->journal);
    return true;
}

static bool adopt_run(Play *play, Run *run) {
    if (!run)
        return false;
    play->run = run;
    play->game = run_game(run);
    play->view = game_view(play->game);
    play->journal = run_journal(run);
    return true;
}

static bool leave_game(Play *play, Failure *failure) {
    bool saved = true;
    if (play->run) {
        play_record(play);
        saved = run_close(play->run, failure);
    } else if (play->game) {
        game_free(play->game);
        free(play->journal);
    }
    play->run = NULL;
    play->game = NULL;
    return saved;
}

static void play_free(Play *play) {
    levels_free(&play->levels);
    canvas_free(&play->recorded);
    free(play->unsaved_endings.items);
    free(play);
}

Play *play_new(const Call *call, Failure *failure) {
    Play *play = memory_new(1, sizeof *play);
    play->call = call;
    bool ready = settings_load(&play->settings, &call->display, failure);
    if (ready && call->wander)
        ready = call_levels(call, &play->levels, failure) && call_regain_keyboard(call, failure) &&
                start_wander(play, &call->seed, failure);
    if (ready)
        return play;
    play_free(play);
    return NULL;
}

bool play_start(Play *play, Failure *failure) {
    const Call *call = play->call;
    play->started = true;
    if (call->wander)
        return true;
    if (call->given[OPTION_NEW])
        return adopt_run(play, run_open_new(&play->events));
    return adopt_run(play,
                     run_open(call->seed_random ? NULL : &call->seed, &play->events, failure));
}

bool play_again(Play *play, Failure *failure) {
    if (play->run) {
        LIST_PUSH(play->unsaved_endings, (UnsavedEnding){play->run});
        return adopt_run(play, run_open_new(&play->events));
    }
    leave_game(play, failure);
    const Seed seed = seed_random();
    return start_wander(play, &seed, failure);
}

bool play_was_resumed(const Play *play) {
    return play->run && run_was_resumed(play->run);
}

void play_record(Play *play) {
    if (!play->run)
        return;
    screen_draw(play->view, play->journal, RECORDED_SIZE, &play->recorded);
    run_record(play->run, &play->recorded);
}

void play_record_after_frame(Play *play, const Canvas *screen) {
    if (!play->run)
        return;
    if (screen && screen->size.width == RECORDING_WIDTH && screen->size.height == RECORDING_HEIGHT)
        run_record(play->run, screen);
    else
        play_record(play);
    run_after_frame(play->run);
}

/* Closes those that are on disk at last. */
static void retry_endings(Play *play) {
    int32_t left = 0;
    for (int32_t i = 0; i < play->unsaved_endings.count; i++) {
        Run *run = play->unsaved_endings.items[i].run;
        run_save(run);
        if (run_unsaved(run)) {
            snprintf(play->warning, sizeof play->warning, "LAST RUN: %s", run_unsaved(run));
            play->unsaved_endings.items[left++].run = run;
        } else {
            run_close(run, &(Failure){0});
        }
    }
    play->unsaved_endings.count = left;
}

void play_save_before_frame(Play *play) {
    if (!play->run)
        return;
    retry_endings(play);
    if (phase_is_over(play->view->phase))
        play_record(play);
    run_save(play->run);
}

void play_save(Play *play) {
    play_record(play);
    play_save_before_frame(play);
}

const char *play_unsaved(const Play *play) {
    if (play->run && run_unsaved(play->run))
        return run_unsaved(play->run);
    return play->unsaved_endings.count > 0 ? play->warning : NULL;
}

const char *play_take_notice(Play *play) {
    return play->run ? run_take_notice(play->run) : NULL;
}

/* A failure that is already there is kept, since only one can be told. */
static bool close_endings(Play *play, bool saved, Failure *failure) {
    for (int32_t i = 0; i < play->unsaved_endings.count; i++)
        saved =
            run_close(play->unsaved_endings.items[i].run, saved ? failure : &(Failure){0}) && saved;
    return saved;
}

bool play_end(Play *play, Failure *failure) {
    const bool played = play->started && play->game;
    const bool over = played && phase_is_over(play->view->phase);
    const Seed seed = played ? play->view->seed : play->call->seed;
    if (over) {
        play_save(play); /* a last try at the report, whose path is printed */
        exit_summary_print_ending(play);
    }
    const bool saved = leave_game(play, failure);
    if (played)
        exit_summary_print_command(play->call, &seed, saved && !over);
    fflush(stdout);
    const bool all_saved = close_endings(play, saved, failure);
    play_free(play);
    return all_saved;
}
