/* The file that a run's recording grows in, across saves and resumes. */
#ifndef STORE_RECORDING_FILE_H
#define STORE_RECORDING_FILE_H

#include "format.h"
#include "store/scores.h"

typedef struct {
    char *path;
    int file;           /* -1 until there is something to write */
    int64_t last_frame; /* when, in milliseconds */
    Recorder recorder;
} RecordingFile;

/* The struct must be all zeros. */
void recording_file_start(RecordingFile *recording, const Origin *origin);
void recording_file_add(RecordingFile *recording, const Canvas *screen, const View *view);

/* On failure errno is set, and the frames wait for the next try. */
bool recording_file_write(RecordingFile *recording);
void recording_file_close(RecordingFile *recording);

#endif
