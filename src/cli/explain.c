#include "cli/commands.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "explain/sheet.h"
#include "explain/viewer.h"
#include "term/terminal.h"

#include <unistd.h>

static bool write_sheet(const Call *call, const Viewer *viewer, Failure *failure) {
    Output output;
    if (!output_open(&output, call->output, failure))
        return false;
    call_show_random_seed(call);
    if (call->format == FORMAT_SVG)
        sheet_write_svg(output.stream, &viewer->trace, viewer->palette);
    else
        sheet_write_text(output.stream, &viewer->trace);
    return output_finish(&output, failure);
}

/* Returns false when it is time to stop. */
static bool answer_input(Terminal *terminal, Viewer *viewer) {
    Key key;
    const Input input =
        terminal_read(terminal, viewer->playing ? viewer_delay(viewer) : WAIT_FOREVER, &key);
    if (input == INPUT_TIMEOUT)
        viewer_tick(viewer);
    return input == INPUT_KEY ? viewer_press(viewer, key) : input != INPUT_STOP;
}

static bool step_through(const Call *call, const Settings *settings, Viewer *viewer,
                         Failure *failure) {
    Terminal *terminal =
        call_regain_keyboard(call, failure) ? terminal_open(settings, failure) : NULL;
    if (!terminal) /* one that cannot move its cursor can still be printed to */
        return write_sheet(call, viewer, failure);
    Canvas canvas = {0};
    do {
        viewer_draw(viewer, terminal_size(terminal), &canvas);
        terminal_show(terminal, &canvas);
    } while (answer_input(terminal, viewer));
    terminal_close(terminal);
    canvas_free(&canvas);
    call_show_random_seed(call);
    return true;
}

bool run_explain(const Call *call, Failure *failure) {
    Settings settings;
    Levels levels;
    if (!settings_load(&settings, &call->display, failure) || !call_levels(call, &levels, failure))
        return false;
    Viewer viewer = {.options = levels.options[call->depth - 1],
                     .seed = call->seed,
                     .depth = call->depth,
                     .bare = call->given[OPTION_BARE],
                     .palette = settings.palette};
    const bool watched = !call->output && !call->given[OPTION_FORMAT] && isatty(STDOUT_FILENO);
    const bool done =
        viewer_start(&viewer, failure) && (watched ? step_through(call, &settings, &viewer, failure)
                                                   : write_sheet(call, &viewer, failure));
    viewer_free(&viewer);
    levels_free(&levels);
    return done;
}
