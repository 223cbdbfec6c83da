#include "bot_watch.h"

#include "base/memory.h"
#include "bot/trials/trial.h"
#include "ui/ui.h"
#include "watch_loop.h"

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
    Policy policy;
    uint32_t without;
    Start start;
    int32_t speed;
    bool paused, quitting;

    Trial trial;
    Journal journal;
    Ui *ui;
} Watch;

/* The player's hints on the bottom line give way to the watcher's. */
static void draw_keys(const Watch *watch, Canvas *canvas) {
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

static void draw(void *subject, Size window, Canvas *canvas) {
    Watch *watch = subject;
    ui_draw(watch->ui, watch->trial.view, window, canvas);
    draw_keys(watch, canvas);
}

static void step(Watch *watch) {
    while (ui_delay(watch->ui) != UI_IDLE)
        ui_tick(watch->ui, watch->trial.view);
    if (trial_is_over(&watch->trial))
        return;
    trial_step(&watch->trial);
    ui_tell(watch->ui, watch->trial.view, watch->trial.refusal, &watch->trial.events);
}

static bool press(void *subject, Key key) {
    Watch *watch = subject;
    const uint32_t code = key.code;
    watch->quitting = code == 'q' || code == 'Q' || code == CODE_ESCAPE;
    if (code == ' ') {
        watch->paused = !watch->paused;
    } else if (code == '.' || code == CODE_RIGHT) {
        watch->paused = true;
        step(watch);
    } else {
        const bool faster = code == '+' || code == '=' || code == CODE_UP;
        const bool slower = code == '-' || code == CODE_DOWN;
        watch->speed = clamp32(watch->speed + faster - slower, 0, TOP_SPEED);
    }
    return !watch->quitting && code != 'n';
}

static bool is_animating(const Watch *watch) {
    const bool has_time =
        watch->speed <= EFFECTS_SPEED || watch->paused || trial_is_over(&watch->trial);
    return has_time && ui_delay(watch->ui) != UI_IDLE;
}

static int32_t delay(const void *subject) {
    const Watch *watch = subject;
    if (is_animating(watch))
        return ui_delay(watch->ui);
    if (watch->paused || trial_is_over(&watch->trial))
        return WAIT_FOREVER;
    return SLOWEST_MILLISECONDS >> watch->speed;
}

static void tick(void *subject) {
    Watch *watch = subject;
    if (is_animating(watch))
        ui_tick(watch->ui, watch->trial.view);
    else
        step(watch);
}

static TrialResult watch_run(Watch *watch, const Seed *seed) {
    trial_start(&watch->trial, seed, watch->policy, watch->start);
    bot_forbid(watch->trial.bot, watch->without);
    watch->journal = (Journal){0};
    watch->ui = ui_new(&watch->settings, &watch->journal);
    ui_tell(watch->ui, watch->trial.view, ACCEPTED, &watch->trial.events);
    if (!watch_loop_run(&(WatchLoop){draw, delay, tick, press}, watch, watch->terminal))
        watch->quitting = true;
    const TrialResult result = trial_result(&watch->trial);
    ui_free(watch->ui);
    trial_free(&watch->trial);
    return result;
}

bool bot_watch(const Args *args, FILE *out, Failure *failure) {
    Watch watch = {.policy = args->policy,
                   .without = args->without,
                   .start = args->start,
                   .speed = USUAL_SPEED};
    if (!settings_load(&watch.settings, &args->display, failure))
        return false;
    watch.terminal = terminal_open(&watch.settings, failure);
    if (!watch.terminal)
        return false;
    LIST(TrialResult) results = {0};
    for (Seed seed = args->seed; !watch.quitting; seed = (Seed){.value = seed.value + 1})
        LIST_PUSH(results, watch_run(&watch, &seed));
    terminal_close(watch.terminal);
    for (int32_t i = 0; i < results.count; i++)
        trial_result_print(out, TRIAL_TEXT, args->seed.value + (uint64_t)i, &results.items[i]);
    free(results.items);
    return true;
}
