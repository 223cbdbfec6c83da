/* Chooses among the recordings in the data folder. */
#include "format.h"
#include "store/history.h"
#include "store/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* One that cannot be read counts, so that the player hears why. */
static bool has_turns(const Path *path) {
    Recording *recording = recording_open(path->text, &(Failure){0});
    if (!recording)
        return true;
    int32_t turn = 0;
    for (int32_t i = 0; i < recording_length(recording); i++)
        turn = max32(turn, recording_moments(recording)[i].turn);
    recording_free(recording);
    return turn > 0;
}

static bool names_a_recording(const char *name) {
    const char *ending = strchr(name, '.');
    return ending && strcmp(ending, RECORDING_ENDING) == 0;
}

bool recording_find(const Seed *seed, Path *path) {
    char start[FILE_NAME_SIZE] = "";
    if (seed)
        snprintf(start, sizeof start, "%" PRIu64 "-", seed->value);
    Entries files;
    if (!disk_list("recordings", names_a_recording, &files))
        return false;
    history_sort(&files, NAMED_BY_RUN);
    bool found = false, played = false;
    for (int32_t i = 0; i < files.count && !played; i++) {
        const char *name = files.items[i].name;
        if (strncmp(name, start, strlen(start)) != 0)
            continue;
        const Path candidate = data_path("recordings/%s%s", name, RECORDING_ENDING);
        played = has_turns(&candidate);
        if (played || !found)
            *path = candidate;
        found = true;
    }
    free(files.items);
    errno = 0;
    return found;
}
