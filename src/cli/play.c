#include "cli/play.h"

#include "base/memory.h"
#include "parting.h"
#include "store/recording.h"
#include "ui/screen.h"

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
        return adopt_run(play, run_open_new(&play->events, failure));
    return adopt_run(play,
                     run_open(call->seed_random ? NULL : &call->seed, &play->events, failure));
}

bool play_again(Play *play, Failure *failure) {
    Failure unsaved; /* the player has had a notice of it, and play goes on */
    leave_game(play, &unsaved);
    if (!play->call->wander)
        return adopt_run(play, run_open_new(&play->events, failure));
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

void play_save(Play *play) {
    play_record(play);
    if (play->run)
        run_save(play->run);
}

const char *play_unsaved(const Play *play) {
    return play->run ? run_unsaved(play->run) : NULL;
}

const char *play_take_notice(Play *play) {
    return play->run ? run_take_notice(play->run) : NULL;
}

bool play_end(Play *play, Failure *failure) {
    const bool played = play->started && play->game;
    const bool over = played && phase_is_over(play->view->phase);
    const Seed seed = played ? play->view->seed : play->call->seed;
    if (over)
        parting_print_ending(play);
    const bool saved = leave_game(play, failure);
    if (played)
        parting_print_command(play->call, &seed, saved && !over);
    fflush(stdout);
    play_free(play);
    return saved;
}
