/* `raydelve replay`: finds a recording, and plays or exports it. */
#include "cli/commands.h"

#include "asciicast.h"
#include "cli/watch.h"
#include "ui/replay.h"
#include "watch_loop.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static Recording *open_seed(const Seed *seed, Failure *failure) {
    Path path;
    char text[SEED_TEXT_SIZE];
    if (recording_find(seed, &path))
        return recording_open(path.text, failure);
    const int cause = errno;
    if (cause != 0)
        fail(failure, "cannot read the recordings in %s: %s; mend that, or name a file",
             data_path("recordings").text, strerror(cause));
    else if (seed)
        fail(failure, "no run on seed %s is recorded; `raydelve scores` lists the runs",
             seed_text(seed, text));
    else
        fail(failure, "no run is recorded yet; play one with `raydelve`, or name a file");
    return NULL;
}

/* A word that names no file may be a seed; but a phrase with no run is more likely a wrong name. */
static Recording *open_chosen(const Args *args, Failure *failure) {
    const char *word = args->file;
    if (!word)
        return open_seed(args->given[OPTION_SEED] ? &args->seed : NULL, failure);
    Seed seed;
    const bool is_seed = access(word, F_OK) != 0 && seed_parse(word, &seed, failure) &&
                         (!seed.phrase[0] || recording_find(&seed, &(Path){0}));
    return is_seed ? open_seed(&seed, failure) : recording_open(word, failure);
}

typedef struct {
    Recording *recording;
    Replay replay;
} Playback;

static void draw(void *subject, Size window, Canvas *canvas) {
    Playback *playback = subject;
    Replay *replay = &playback->replay;
    replay_draw(replay, recording_frame(playback->recording, replay->at), window, canvas);
}

static int32_t delay(const void *subject) {
    const Playback *playback = subject;
    const int32_t milliseconds = replay_delay(&playback->replay);
    return milliseconds == REPLAY_STILL ? WAIT_FOREVER : milliseconds;
}

static void tick(void *subject) {
    Playback *playback = subject;
    replay_tick(&playback->replay);
}

static bool press(void *subject, Key key) {
    Playback *playback = subject;
    return replay_press(&playback->replay, key);
}

void watch_recording(Recording *recording, Terminal *terminal) {
    Playback playback = {recording,
                         replay_start(recording_moments(recording), recording_length(recording))};
    watch_loop_run(&(WatchLoop){draw, delay, tick, press}, &playback, terminal);
}

static bool watch(Recording *recording, const Settings *settings, Failure *failure) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fail(failure, "a replay needs a terminal; to export it instead, add -o FILE.cast");
    Terminal *terminal = terminal_open(settings, failure);
    if (!terminal)
        return false;
    watch_recording(recording, terminal);
    terminal_close(terminal);
    return true;
}

static bool export_cast(Recording *recording, const Settings *settings, const char *path,
                        Failure *failure) {
    Output output;
    if (!output_open(&output, path, failure))
        return false;
    asciicast_write(&output, recording, settings);
    return output_finish(&output, failure);
}

bool run_replay(const Args *args, Failure *failure) {
    Settings settings;
    if (!settings_load(&settings, &args->display, failure))
        return false;
    Recording *recording = open_chosen(args, failure);
    if (!recording)
        return false;
    const bool done = args->output || args->given[OPTION_FORMAT]
                          ? export_cast(recording, &settings, args->output, failure)
                          : watch(recording, &settings, failure);
    if (done && recording_has_gaps(recording))
        fputs("raydelve: part of the recording is damaged or cut short, and was left out\n",
              stderr);
    recording_free(recording);
    return done;
}
