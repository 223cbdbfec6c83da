#include "cli/launch.h"

#include "cli/levels.h"
#include "cli/output.h"
#include "exit_summary.h"
#include "term/stops.h"
#include "ui/plain/lessons.h"
#include "ui/plain/loop.h"
#include "ui/screen.h"

static bool play_by_lines(Play *play, Failure *failure) {
    Output output;
    if (!play_start(play, failure) || !output_open(&output, NULL, failure))
        return false;
    stops_catch();
    const bool played = plain_loop(play, output.stream, stop_is_asked, failure);
    return output_finish(&output, failure) && played;
}

/* Saves and frees. If a game was played, prints how it stands and the command for its seed. */
static bool finish(const Args *args, Play *play, Failure *failure) {
    play_leave_practice(play);
    const bool played = play->started && play->game;
    const bool over = played && phase_is_over(play->view->phase);
    const Seed seed = played ? play->view->seed : args->seed;
    const Start start = played ? hero_start(&play->view->hero) : args->start;
    if (over) {
        play_save(play); /* a last try at the report, whose path is printed */
        exit_summary_print_ending(play);
    }
    /* The line to share has the command already, but with a phrase as its number. */
    const bool shared = over && play->run && seed.phrase[0] == '\0';
    const bool saved = play_leave(play, failure);
    if (played && !shared)
        exit_summary_print_command(args, &seed, start, saved && !over);
    fflush(stdout);
    return play_free(play, saved ? failure : &(Failure){0}) && saved;
}

static Practice *open_practice(const Args *args, Failure *failure) {
    if (args->subcommand == SUBCOMMAND_LESSON)
        return plain_open_lesson(lesson_numbered(max32(1, args->lesson)), failure);
    return practice_load(args->given[OPTION_SEED] ? &args->seed : NULL,
                         args->given[OPTION_TURN] ? args->turn : WAY_OUT_TURN, failure);
}

bool launch_game(const Args *args, FrontEnd *on_screen, Failure *failure) {
    Settings settings;
    Levels levels = {0};
    if (!settings_load(&settings, &args->display, failure) ||
        (args->wander && !args_levels(args, &levels, failure)))
        return false;
    Practice *practice = NULL;
    if (args->subcommand != SUBCOMMAND_PLAY) {
        practice = open_practice(args, failure);
        if (!practice)
            return false;
    }
    const bool start_named = args->given[OPTION_TRADE] || args->given[OPTION_RANK];
    const PlayOptions options = {
        .seed = args->seed,
        .start = args->start,
        .start_named = start_named,
        .rank_as_earned = args->seed_random && !args->given[OPTION_RANK],
        .teach_again = settings.teach_again,
        .any_seed = args->seed_random,
        .new_run = args->given[OPTION_NEW] || (args->seed_random && start_named),
        .wander_levels = args->wander ? &levels.request : NULL,
        .wander_depth = args->depth,
        .practice = practice,
        .lists_lessons = args->subcommand == SUBCOMMAND_LESSON && !args->lesson,
        .open_lesson = plain_open_lesson,
        .draw_frame = screen_draw};
    Play *play = args_regain_keyboard(args, failure) ? play_new(&options, failure) : NULL;
    bool done = false;
    if (play) {
        const bool played = args->given[OPTION_PLAIN] ? play_by_lines(play, failure)
                                                      : on_screen(play, &settings, failure);
        done = finish(args, play, failure) && played;
    }
    levels_free(&levels);
    return done;
}
