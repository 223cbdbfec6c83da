/* raydelve: reads the command line, and either runs a subcommand or plays the game. */
#include "base/files.h"
#include "base/interrupts.h"
#include "cli/commands.h"
#include "cli/launch.h"
#include "cli/watch.h"
#include "play/run_list.h"
#include "term/terminal.h"
#include "ui/ui.h"
#include "ui/words/descriptions.h"

#include <unistd.h>

/* A turn is on disk before it is seen, so that none is ever lost. */
static void save_and_show(Play *play, Ui *ui, Terminal *terminal, Canvas *canvas) {
    play_save(play);
    for (const char *notice; (notice = play_take_notice(play)) != NULL;)
        ui_notice(ui, play->view, TONE_WARNING, notice);
    ui_set_review(ui, play_review(play));
    ui_set_unsaved(ui, play_unsaved(play));
    ui_draw(ui, play->view, terminal_size(terminal), canvas);
    terminal_show(terminal, canvas);
}

static Request await_request(Play *play, Ui *ui, Terminal *terminal) {
    const int32_t delay = ui_delay(ui);
    Key key;
    switch (terminal_read(terminal, delay == UI_IDLE ? WAIT_FOREVER : delay, &key)) {
    case INPUT_KEY:
        return ui_press(ui, play->view, key);
    case INPUT_TIMEOUT:
        return ui_tick(ui, play->view);
    case INPUT_POINT:
        ui_point(ui, play->view, key.at);
        return (Request){.type = REQUEST_NOTHING};
    case INPUT_RESIZE:
        return (Request){.type = REQUEST_NOTHING};
    case INPUT_STOP:
        break;
    }
    return (Request){.type = REQUEST_QUIT};
}

static void report(const Play *play, Ui *ui, const Failure *failure) {
    char text[WORDS_SIZE] = "";
    add_sentence(text, "%s", failure->text);
    ui_notice(ui, play->view, TONE_WARNING, text);
}

static void show_runs(const Play *play, Ui *ui, RunsPurpose purpose) {
    RunList runs;
    Failure failure;
    if (run_list_load(play, purpose, &runs, &failure))
        ui_show_runs(ui, purpose, runs);
    else
        report(play, ui, &failure);
}

static void show_replay(const Play *play, Ui *ui, Terminal *terminal, const char *name) {
    Failure failure;
    Recording *recording = run_list_open_recording(name, &failure);
    if (!recording) {
        report(play, ui, &failure);
        return;
    }
    watch_recording(recording, terminal);
    recording_free(recording);
}

/* The game loop: save, draw, read a key, apply. It returns true when another game has taken this
 * one's place, and false when the player quits. */
static bool play_game(Play *play, Ui *ui, Terminal *terminal, Canvas *canvas) {
    for (;;) {
        Request request;
        Failure failure;
        if (ui_delay(ui) == UI_NOW) { /* an automatic action needs no frame or key */
            play_record(play);
            request = ui_tick(ui, play->view);
        } else {
            save_and_show(play, ui, terminal, canvas);
            request = await_request(play, ui, terminal);
        }
        switch (request.type) {
        case REQUEST_NOTHING:
            break;
        case REQUEST_COMMAND:
            ui_tell(ui, play->view, play_apply(play, request.command), &play->events);
            break;
        case REQUEST_PRACTICE:
            play_practise(play, request.practice);
            return true;
        case REQUEST_RUNS:
            show_runs(play, ui, request.purpose);
            break;
        case REQUEST_REPLAY:
            show_replay(play, ui, terminal, request.run_name);
            break;
        case REQUEST_NEXT_GAME:
            if (play_switch(play, request.next, &failure))
                return true;
            report(play, ui, &failure);
            break;
        case REQUEST_QUIT:
            return false;
        }
    }
}

static Ui *greet(Play *play, const Settings *settings) {
    Ui *ui = ui_new(settings, play->journal);
    ui_teach(ui, play_taught(play));
    ui_set_practice(ui, play->practice);
    ui_set_progress(ui, &play->progress);
    if (play_was_resumed(play))
        ui_notice(ui, play->view, TONE_PLAIN, "Welcome back.");
    else
        ui_tell(ui, play->view, ACCEPTED, &play->events);
    return ui;
}

static bool play_on_screen(Play *play, const Settings *settings, Failure *failure) {
    Terminal *terminal = terminal_open(settings, failure);
    Canvas canvas = {0};
    const bool started = terminal && play_start(play, failure);
    for (bool playing = started, first = true; playing && play->view; first = false) {
        Ui *ui = greet(play, settings);
        if (first && play->options.lists_lessons)
            ui_show_lessons(ui);
        playing = play_game(play, ui, terminal, &canvas);
        ui_free(ui);
    }
    canvas_free(&canvas);
    terminal_close(terminal);
    return started;
}

static bool asks_to_play(const Args *args) {
    const bool plays =
        args->subcommand == SUBCOMMAND_PLAY || args->subcommand == SUBCOMMAND_PRACTICE ||
        (args->subcommand == SUBCOMMAND_LESSON && (args->lesson || isatty(STDOUT_FILENO)));
    return plays && !args->given[OPTION_HELP] && !args->given[OPTION_VERSION];
}

int main(int argc, char **argv) {
    Args args;
    Failure failure;
    reserve_standard_descriptors();
    const bool done = args_parse(&args, argc, argv, &failure) &&
                      (asks_to_play(&args) ? launch_game(&args, play_on_screen, &failure)
                                           : run_command(&args, &failure));
    if (!done)
        fprintf(stderr, "raydelve: %s\n", failure.text);
    interrupt_pass_on();
    return done ? STATUS_DONE : (int)failure.status;
}
