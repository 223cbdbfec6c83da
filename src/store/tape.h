/* The file that a run's recording grows in, across saves and resumes. */
#ifndef STORE_TAPE_H
#define STORE_TAPE_H

#include "frames.h"
#include "store/scores.h"

typedef struct {
    Path path;
    int file;           /* -1 until there is something to write */
    int64_t last_frame; /* when, in milliseconds */
    Recorder recorder;
} Tape;

/* The tape must be all zeros. */
void tape_start(Tape *tape, const Origin *origin);
void tape_record(Tape *tape, const Canvas *screen, const View *view);

/* On failure errno is set, and the frames wait for the next try. */
bool tape_write(Tape *tape, bool durably);
void tape_close(Tape *tape);

#endif
