#include "play/play.h"

#include "base/memory.h"
#include "play/counting.h"
#include "store/recording.h"
#include "ui/words/sentences.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const Size RECORDED_SIZE = {RECORDING_WIDTH, RECORDING_HEIGHT};

static void turn_to_game(Play *play) {
    play->view = game_view(play->game);
    play->journal = play->game_journal;
}

static void drop_timeline(Play *play) {
    review_free(play->review);
    timeline_file_close(play->timeline_file);
    timeline_free(&play->timeline);
    play->review = NULL;
    play->timeline_file = NULL;
}

static void write_timeline(Play *play) {
    timeline_file_write(play->timeline_file, &play->timeline, game_view(play->game)->phase);
}

/* For a game that no run holds. */
static void free_own_game(Play *play) {
    if (play->run)
        return;
    game_free(play->game);
    free(play->game_journal);
}

static bool start_wander(Play *play, const Seed *seed, Failure *failure) {
    play->game = game_wander(seed, play->options.wander_depth, play->options.wander_levels,
                             &play->events, failure);
    if (!play->game)
        return false;
    play->game_journal = memory_new(1, sizeof *play->game_journal);
    turn_to_game(play);
    return true;
}

static bool adopt_run(Play *play, SavedRun *run) {
    if (!run)
        return false;
    if (play->run)
        write_timeline(play);
    drop_timeline(play);
    free_own_game(play);
    play->run = run;
    play->game = run_game(run);
    play->game_journal = run_journal(run);
    turn_to_game(play);
    play->timeline_file = timeline_file_open(run_origin(run), play->game, &play->timeline);
    play_begin_counting(play);
    if (run_was_resumed(run)) {
        tell_events(play->journal, play->view, &play->events);
        play->events.count = 0;
    }
    return true;
}

bool play_leave(Play *play, Failure *failure) {
    bool saved = true;
    play_leave_practice(play);
    if (play->run) {
        play_record(play);
        write_timeline(play);
        saved = run_close(play->run, failure);
    }
    drop_timeline(play);
    free_own_game(play);
    play->run = NULL;
    play->progress.tally = NULL;
    play->game = NULL;
    return saved;
}

Play *play_new(const PlayOptions *options, Failure *failure) {
    Play *play = memory_new(1, sizeof *play);
    play->options = *options;
    if (options->wander_levels && !start_wander(play, &options->seed, failure)) {
        free(play);
        return NULL;
    }
    if (options->practice)
        play_begin_practice(play, options->practice);
    if (options->practice || options->wander_levels)
        play_read_record(play);
    return play;
}

/* Says so if the run is not as the options would lead one to expect. */
static void tell_of_start(Play *play, Start asked) {
    const Start start = hero_start(&play->view->hero);
    if (!play_was_resumed(play) && play->options.rank_as_earned && start.rank > 0)
        play_notify(play, "You go on at rank %d, which you have earned. --rank chooses another.",
                    start.rank);
    if (play_was_resumed(play) && play->options.start_named &&
        (start.trade != asked.trade || start.rank != asked.rank))
        play_notify(play, "This seed's run is under way (%s). Abandon it to start afresh.",
                    start_name(start).text);
}

bool play_start(Play *play, Failure *failure) {
    const PlayOptions *options = &play->options;
    play->started = true;
    if (options->wander_levels || play->practice)
        return true;
    Start start = options->start;
    if (options->rank_as_earned)
        start.rank = RANK_AS_EARNED;
    if (!adopt_run(play, options->new_run ? run_open_new(start, &play->events)
                                          : run_open(options->any_seed ? NULL : &options->seed,
                                                     start, &play->events, failure)))
        return false;
    tell_of_start(play, options->start);
    return true;
}

static bool wander_again(Play *play, Failure *failure) {
    Game *old_game = play->game;
    Journal *old_journal = play->game_journal;
    const Seed seed = seed_random();
    if (!start_wander(play, &seed, failure)) {
        play->game = old_game;
        return false;
    }
    game_free(old_game);
    free(old_journal);
    return true;
}

static NextGame daily_game(void) {
    const time_t now = time(NULL);
    NextGame daily = {.type = NEXT_SEED, .seed = seed_daily(now), .start = start_daily(now)};
    daily.start.trade_is_fixed = true;
    return daily;
}

/* Frees the seed of a run that is over. Its game stays to be seen, in case no other can start. */
static bool close_ended_run(Play *play, Failure *failure) {
    play_save(play);
    if (run_unsaved(play->run))
        return fail(failure, "this run's ending must be saved first");
    SavedRun *run = play->run;
    play->run = NULL;
    play->progress.tally = NULL;
    play->game = game_clone(play->game);
    play->game_journal = memory_new(1, sizeof *play->game_journal);
    *play->game_journal = *run_journal(run);
    turn_to_game(play);
    return run_close(run, failure);
}

static bool turn_to_practice(Play *play, Practice *practice) {
    if (practice)
        play_begin_practice(play, practice);
    return practice != NULL;
}

bool play_switch(Play *play, NextGame next, Failure *failure) {
    if (next.type == NEXT_PRACTICE)
        return turn_to_practice(play, practice_load(NULL, WAY_OUT_TURN, failure));
    if (next.type == NEXT_LESSON)
        return turn_to_practice(play,
                                play->options.open_lesson(lesson_numbered(next.lesson), failure));
    play_leave_practice(play);
    if (play->game && play->view->sandbox)
        return wander_again(play, failure);
    if (next.type == NEXT_DAILY)
        next = daily_game();
    if (play->run && next.type == NEXT_SEED && next.seed.value == play->view->seed.value) {
        if (!phase_is_over(play->view->phase))
            return fail(failure, "you are playing that run now");
        if (!close_ended_run(play, failure))
            return false;
    }
    SavedRun *left = play->run;
    if (!adopt_run(play, next.type == NEXT_NEW_RUN
                             ? run_open_new(next.start, &play->events)
                             : run_open(&next.seed, next.start, &play->events, failure)))
        return false;
    if (left)
        LIST_PUSH(play->unsaved_endings, (UnsavedEnding){left});
    return true;
}

bool play_was_resumed(const Play *play) {
    return play->run && !play->practice && run_was_resumed(play->run);
}

bool play_is_over(const Play *play) {
    return play->practice ? play->practice->state != PRACTICE_GOING
                          : phase_is_over(play->view->phase);
}

/* An answer that is only watched is no pass. */
static Refusal apply_in_practice(Play *play, Command command) {
    const Practice *practice = play->practice;
    const Refusal refusal = practice_apply(play->practice, command, &play->events);
    if (practice->verdict == LESSON_PASSED && !practice->showing)
        play_count_lesson(play, practice->lesson->number);
    return refusal;
}

Refusal play_apply(Play *play, Command command) {
    if (play->practice)
        return apply_in_practice(play, command);
    const View before = *play->view;
    const Refusal refusal = game_apply(play->game, command, &play->events);
    if (refusal != ACCEPTED || !play->run)
        return refusal;
    progress_count_turn(&play->progress, &before, play->view, command, &play->events);
    if (play->view->level.depth == before.level.depth) {
        LIST_PUSH(play->timeline.commands, command);
    } else {
        timeline_begin(&play->timeline, play->game);
        timeline_file_restart(play->timeline_file);
    }
    return ACCEPTED;
}

void play_record(Play *play) {
    if (!play->run || play->practice)
        return;
    play_count_cards(play);
    play->options.draw_frame(play->view, play->journal, RECORDED_SIZE, &play->recorded);
    run_record(play->run, &play->recorded);
}

/* Closes those that are on disk at last. */
static void retry_endings(Play *play) {
    int32_t left = 0;
    for (int32_t i = 0; i < play->unsaved_endings.count; i++) {
        SavedRun *run = play->unsaved_endings.items[i].run;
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

void play_save(Play *play) {
    if (!play->run)
        return;
    retry_endings(play);
    play_record(play);
    write_timeline(play);
    run_save(play->run);
    play_count_ending(play);
}

const char *play_unsaved(const Play *play) {
    if (play->run && run_unsaved(play->run))
        return run_unsaved(play->run);
    return play->unsaved_endings.count > 0 ? play->warning : NULL;
}

void play_notify(Play *play, const char *format, ...) {
    Notice notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    LIST_PUSH(play->notices, notice);
}

const char *play_take_notice(Play *play) {
    if (play->notices.count == 0)
        return play->run ? run_take_notice(play->run) : NULL;
    Notice *notices = play->notices.items;
    play->taken_notice = notices[0];
    memmove(notices, notices + 1, (size_t)--play->notices.count * sizeof *notices);
    return play->taken_notice.text;
}

bool play_free(Play *play, Failure *failure) {
    bool saved = true; /* only the first failure is told */
    for (int32_t i = 0; i < play->unsaved_endings.count; i++)
        saved =
            run_close(play->unsaved_endings.items[i].run, saved ? failure : &(Failure){0}) && saved;
    canvas_free(&play->recorded);
    record_free(&play->progress.record);
    free(play->notices.items);
    free(play->unsaved_endings.items);
    free(play);
    return saved;
}
