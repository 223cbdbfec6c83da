#include "cli/commands.h"
#include "cli/drawings/plan_file.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "explain/sheet.h"
#include "explain/viewer.h"
#include "watch_loop.h"

#include <unistd.h>

static bool write_sheet(const Args *args, const Viewer *viewer, Failure *failure) {
    Output output;
    if (!output_open(&output, args->output, failure))
        return false;
    args_show_random_seed(args);
    if (args->format == FORMAT_SVG)
        sheet_write_svg(output.stream, &viewer->trace, viewer->palette);
    else
        sheet_write_text(output.stream, &viewer->trace);
    return output_finish(&output, failure);
}

static void draw(void *viewer, Size window, Canvas *canvas) {
    viewer_draw(viewer, window, canvas);
}

static int32_t delay(const void *subject) {
    const Viewer *viewer = subject;
    return viewer->playing ? viewer_delay(viewer) : WAIT_FOREVER;
}

static void tick(void *viewer) {
    viewer_tick(viewer);
}

static bool press(void *viewer, Key key) {
    return viewer_press(viewer, key);
}

static bool step_through(const Args *args, const Settings *settings, Viewer *viewer,
                         Failure *failure) {
    Terminal *terminal =
        args_regain_keyboard(args, failure) ? terminal_open(settings, failure) : NULL;
    if (!terminal) /* one that cannot move its cursor can still be printed to */
        return write_sheet(args, viewer, failure);
    watch_loop_run(&(WatchLoop){draw, delay, tick, press}, viewer, terminal);
    terminal_close(terminal);
    args_show_random_seed(args);
    return true;
}

bool run_explain(const Args *args, Failure *failure) {
    Settings settings;
    Levels levels;
    if (!settings_load(&settings, &args->display, failure) || !args_levels(args, &levels, failure))
        return false;
    Viewer viewer = {.request = levels.request,
                     .seed = args->seed,
                     .depth = args->depth,
                     .bare = args->given[OPTION_BARE],
                     .palette = settings.palette};
    const bool watched = !args->output && !args->given[OPTION_FORMAT] && isatty(STDOUT_FILENO);
    const bool started = viewer_start(&viewer, failure);
    if (started)
        plan_report_changes(levels.plan, viewer.trace.exported.level);
    const bool done = started && (watched ? step_through(args, &settings, &viewer, failure)
                                          : write_sheet(args, &viewer, failure));
    viewer_free(&viewer);
    levels_free(&levels);
    return done;
}
