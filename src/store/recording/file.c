#include "file.h"

#include "base/files.h"
#include "store/disk.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

Path recording_path(const Origin *origin) {
    return data_path("recordings/%s%s", origin->name, RECORDING_ENDING);
}

void recording_file_start(RecordingFile *recording, const Origin *origin) {
    recording->path = memory_copy_text(recording_path(origin).text);
    recording->file = -1;
}

/* The next frame is then a key frame, and starts a new file. */
static void start_again_if_deleted(RecordingFile *recording) {
    if (recording->file < 0 || path_is_open_as(recording->path, recording->file))
        return;
    disk_close(recording->file);
    recording->file = -1;
    recorder_free(&recording->recorder);
    recording->recorder = (Recorder){0};
}

void recording_file_add(RecordingFile *recording, const Canvas *screen, const View *view) {
    if (recording->recorder.frames.count == 0)
        start_again_if_deleted(recording);
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const int64_t now = (int64_t)clock.tv_sec * 1000 + clock.tv_nsec / 1000000;
    const int64_t pause = now - recording->last_frame;
    const Moment moment = {view->turn, view->level.depth, view->at,
                           pause < INT32_MAX ? (int32_t)pause : INT32_MAX};
    if (recorder_add(&recording->recorder, screen, moment))
        recording->last_frame = now;
}

/* A recorder starts with a key frame, so whatever a kill left at the file's end can stay. */
static bool open_file(RecordingFile *recording) {
    const int file = disk_create(recording->path, O_WRONLY | O_APPEND);
    Bytes heading = {0};
    recording_add_heading(&heading);
    if (file >= 0 && (lseek(file, 0, SEEK_END) >= heading.count ||
                      (ftruncate(file, 0) == 0 && disk_append(file, bytes_from(&heading, 0)))))
        recording->file = file;
    else
        disk_close(file);
    free(heading.items);
    return recording->file >= 0;
}

bool recording_file_write(RecordingFile *recording) {
    Bytes *frames = &recording->recorder.frames;
    if (frames->count > 0) {
        if ((recording->file < 0 && !open_file(recording)) ||
            !disk_append(recording->file, bytes_from(frames, 0)))
            return false;
        frames->count = 0;
    }
    return true;
}

void recording_file_close(RecordingFile *recording) {
    disk_close(recording->file);
    free(recording->path);
    recorder_free(&recording->recorder);
}
