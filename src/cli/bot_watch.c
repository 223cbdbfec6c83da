#include "bot_watch.h"

#include "base/memory.h"
#include "term/terminal.h"
#include "ui/ui.h"

#include <stdlib.h>

enum {
    SLOWEST_MILLISECONDS = 640, /* between commands; each speed halves it */
    USUAL_SPEED = 3,
    EFFECTS_SPEED = 4, /* the fastest at which shots and fire are animated */
    TOP_SPEED = 9,
};

typedef struct {
    Settings settings;
    Terminal *terminal;
    Canvas canvas;
    Policy policy;
    int32_t speed;
    bool paused, quitting;

    Trial trial;
    Journal journal;
    Ui *ui;
    bool leaving; /* for the next seed */
} Watch;

/* The player's hints on the bottom line give way to the watcher's. */
static void draw_keys(Watch *watch) {
    Canvas *canvas = &watch->canvas;
    const Ink ink = ink_inverted(INK_PLAIN);
    const Point at = {1, canvas->size.height - 1};
    const char *policy = POLICY_NAMES[watch->policy];
    canvas_fill(canvas, (Rect){0, at.y, canvas->size.width, 1}, GLYPH_BLANK, ink);
    if (trial_is_over(&watch->trial))
        canvas_printf(canvas, at, ink, "q quit  n next seed  The %s bot %s.", policy,
                      OUTCOME_NAMES[trial_result(&watch->trial).outcome]);
    else
        canvas_printf(canvas, at, ink,
                      "q quit  Space %s  . step  +/- speed %d  n next seed  (%s bot)",
                      watch->paused ? "play " : "pause", watch->speed + 1, policy);
}

static void step(Watch *watch) {
    while (ui_delay(watch->ui) != UI_IDLE)
        ui_tick(watch->ui, watch->trial.view);
    if (trial_is_over(&watch->trial))
        return;
    trial_step(&watch->trial);
    ui_tell(watch->ui, watch->trial.view, watch->trial.refusal, &watch->trial.events);
}

static void press(Watch *watch, uint32_t code) {
    if (code == 'q' || code == 'Q' || code == CODE_ESCAPE) {
        watch->quitting = true;
    } else if (code == 'n') {
        watch->leaving = true;
    } else if (code == ' ') {
        watch->paused = !watch->paused;
    } else if (code == '.' || code == CODE_RIGHT) {
        watch->paused = true;
        step(watch);
    } else {
        const bool faster = code == '+' || code == '=' || code == CODE_UP;
        const bool slower = code == '-' || code == CODE_DOWN;
        watch->speed = clamp32(watch->speed + faster - slower, 0, TOP_SPEED);
    }
}

static bool is_animating(const Watch *watch) {
    const bool has_time =
        watch->speed <= EFFECTS_SPEED || watch->paused || trial_is_over(&watch->trial);
    return has_time && ui_delay(watch->ui) != UI_IDLE;
}

static int32_t delay(const Watch *watch) {
    if (is_animating(watch))
        return ui_delay(watch->ui);
    if (watch->paused || trial_is_over(&watch->trial))
        return WAIT_FOREVER;
    return SLOWEST_MILLISECONDS >> watch->speed;
}

static void show_and_wait(Watch *watch) {
    ui_draw(watch->ui, watch->trial.view, terminal_size(watch->terminal), &watch->canvas);
    draw_keys(watch);
    terminal_show(watch->terminal, &watch->canvas);
    Key key;
    const Input input = terminal_read(watch->terminal, delay(watch), &key);
    if (input == INPUT_KEY)
        press(watch, key.code);
    else if (input != INPUT_TIMEOUT)
        watch->quitting = input == INPUT_STOP;
    else if (is_animating(watch))
        ui_tick(watch->ui, watch->trial.view);
    else
        step(watch);
}

static Result watch_run(Watch *watch, const Seed *seed) {
    trial_start(&watch->trial, seed, watch->policy);
    watch->journal = (Journal){0};
    watch->ui = ui_new(&watch->settings, &watch->journal);
    ui_tell(watch->ui, watch->trial.view, ACCEPTED, &watch->trial.events);
    for (watch->leaving = false; !watch->leaving && !watch->quitting;)
        show_and_wait(watch);
    const Result result = trial_result(&watch->trial);
    ui_free(watch->ui);
    trial_free(&watch->trial);
    return result;
}

bool bot_watch(const Call *call, FILE *out, Failure *failure) {
    Watch watch = {.policy = call->policy, .speed = USUAL_SPEED};
    if (!settings_load(&watch.settings, &call->display, failure))
        return false;
    watch.terminal = terminal_open(&watch.settings, failure);
    if (!watch.terminal)
        return false;
    LIST(Result) results = {0};
    for (Seed seed = call->seed; !watch.quitting; seed = (Seed){.value = seed.value + 1})
        LIST_PUSH(results, watch_run(&watch, &seed));
    terminal_close(watch.terminal);
    canvas_free(&watch.canvas);
    for (int32_t i = 0; i < results.count; i++)
        result_print(out, call->format, call->seed.value + (uint64_t)i, results.items[i]);
    free(results.items);
    return true;
}
