/* Writes the README's animation. The bot plays a stored run as far as its best fight, and the
 * frames are read back from that run's recording. XDG_DATA_HOME must name an empty folder. */
#include "animation.h"
#include "stretch.h"

#include "base/memory.h"
#include "store/recording.h"
#include "store/run.h"
#include "ui/screen.h"
#include "ui/words/sentences.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>

enum { SEEDS_TRIED = 120 };

static const Size SCREEN = {RECORDING_WIDTH, RECORDING_HEIGHT};

static Recording *record(const Stretch *stretch, Failure *failure) {
    Events events;
    SavedRun *run = run_open(&stretch->seed, (Start){0}, &events, failure);
    if (!run)
        return NULL;
    const View *view = game_view(run_game(run));
    Bot *bot = bot_new(DEMO_POLICY);
    Canvas screen = {0};
    while (view->level.depth <= stretch->depth && !phase_is_over(view->phase)) {
        tell_events(run_journal(run), view, &events);
        screen_draw(view, run_journal(run), SCREEN, &screen);
        run_record(run, &screen);
        game_apply(run_game(run), bot_choose(bot, view), &events);
    }
    canvas_free(&screen);
    bot_free(bot);
    if (!run_close(run, failure))
        return NULL;
    Path path;
    if (recording_find(&stretch->seed, &path))
        return recording_open(path.text, failure);
    fail(failure, "the run left no recording");
    return NULL;
}

/* Of the frames of one turn, the first is shown. */
static void write_stretch(Recording *recording, const Stretch *stretch) {
    const Moment *moments = recording_moments(recording);
    LIST(Frame) frames = {0};
    int32_t still = 0;
    for (int32_t i = 0, next = stretch->first_turn, time = 0; i < recording_length(recording);
         i++) {
        const int32_t turn = moments[i].turn;
        if (turn < next || turn > stretch->last_turn || moments[i].depth != stretch->depth)
            continue;
        Frame frame = {.start = time, .end = time + stretch->tenths[turn - stretch->first_turn]};
        canvas_reset(&frame.canvas, SCREEN);
        canvas_copy(&frame.canvas, (Point){0, 0}, recording_frame(recording, i),
                    (Rect){0, 0, SCREEN.width, SCREEN.height});
        still = turn <= stretch->still_turn ? frames.count : still;
        LIST_PUSH(frames, frame);
        time = frame.end;
        next = turn + 1;
    }
    char title[96];
    snprintf(title, sizeof title,
             "The %s bot wins a fight with the dungeon, on level %d of seed %" PRIu64,
             POLICY_NAMES[DEMO_POLICY], stretch->depth, stretch->seed.value);
    animation_write_svg(stdout, frames.items, frames.count, still, title);
    for (int32_t i = 0; i < frames.count; i++)
        canvas_free(&frames.items[i].canvas);
    free(frames.items);
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
    if (!getenv("XDG_DATA_HOME")) {
        fputs("demo: set XDG_DATA_HOME to an empty folder, or use `make pictures`\n", stderr);
        return EXIT_FAILURE;
    }
    const Stretch stretch = stretch_find(SEEDS_TRIED);
    Failure failure = {.text = "the bot ended no fight with a trick that killed three"};
    Recording *recording = stretch.worth > 0 ? record(&stretch, &failure) : NULL;
    if (!recording) {
        fprintf(stderr, "demo: %s\n", failure.text);
        return EXIT_FAILURE;
    }
    write_stretch(recording, &stretch);
    recording_free(recording);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
