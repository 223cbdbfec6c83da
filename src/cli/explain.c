#include "cli/commands.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "explain/sheet.h"
#include "explain/viewer.h"
#include "plan_file.h"
#include "watch_loop.h"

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

static bool step_through(const Call *call, const Settings *settings, Viewer *viewer,
                         Failure *failure) {
    Terminal *terminal =
        call_regain_keyboard(call, failure) ? terminal_open(settings, failure) : NULL;
    if (!terminal) /* one that cannot move its cursor can still be printed to */
        return write_sheet(call, viewer, failure);
    watch_loop_run(&(WatchLoop){draw, delay, tick, press}, viewer, terminal);
    terminal_close(terminal);
    call_show_random_seed(call);
    return true;
}

bool run_explain(const Call *call, Failure *failure) {
    Settings settings;
    Levels levels;
    if (!settings_load(&settings, &call->display, failure) || !call_levels(call, &levels, failure))
        return false;
    Viewer viewer = {.request = levels.request,
                     .seed = call->seed,
                     .depth = call->depth,
                     .bare = call->given[OPTION_BARE],
                     .palette = settings.palette};
    const bool watched = !call->output && !call->given[OPTION_FORMAT] && isatty(STDOUT_FILENO);
    const bool started = viewer_start(&viewer, failure);
    if (started)
        plan_report_changes(levels.plan, viewer.trace.exported.level);
    const bool done = started && (watched ? step_through(call, &settings, &viewer, failure)
                                          : write_sheet(call, &viewer, failure));
    viewer_free(&viewer);
    levels_free(&levels);
    return done;
}
