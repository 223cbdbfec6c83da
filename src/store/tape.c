#include "tape.h"

#include "disk.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

Path recording_path(const Origin *origin) {
    return data_path("recordings/%s%s", origin->name, RECORDING_ENDING);
}

void tape_start(Tape *tape, const Origin *origin) {
    tape->path = recording_path(origin);
    tape->file = -1;
}

void tape_record(Tape *tape, const Canvas *screen, const View *view) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const int64_t now = (int64_t)clock.tv_sec * 1000 + clock.tv_nsec / 1000000;
    const int64_t pause = now - tape->last_frame;
    const Moment moment = {view->turn, view->depth, view->at,
                           pause < INT32_MAX ? (int32_t)pause : INT32_MAX};
    if (recorder_add(&tape->recorder, screen, moment))
        tape->last_frame = now;
}

/* A recorder starts with a key frame, so whatever a kill left at the file's end can stay. */
static bool open_file(Tape *tape) {
    const int file = disk_create(&tape->path, O_WRONLY | O_APPEND);
    Bytes heading = {0};
    recording_add_heading(&heading);
    if (file >= 0 && (lseek(file, 0, SEEK_END) >= heading.count ||
                      (ftruncate(file, 0) == 0 && disk_append(file, bytes_from(&heading, 0)))))
        tape->file = file;
    else
        disk_close(file);
    free(heading.items);
    return tape->file >= 0;
}

bool tape_write(Tape *tape, bool durably) {
    Bytes *frames = &tape->recorder.frames;
    if (frames->count > 0) {
        if ((tape->file < 0 && !open_file(tape)) || !disk_append(tape->file, bytes_from(frames, 0)))
            return false;
        frames->count = 0;
    }
    return !durably || tape->file < 0 || fsync(tape->file) == 0;
}

void tape_close(Tape *tape) {
    disk_close(tape->file);
    recorder_free(&tape->recorder);
}
