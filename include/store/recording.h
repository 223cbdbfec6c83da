/* Reading what a player saw. A recording holds pictures alone, so it needs no rules to play. */
#ifndef STORE_RECORDING_H
#define STORE_RECORDING_H

#include "base/canvas.h"
#include "base/failure.h"
#include "base/moment.h"
#include "base/seed.h"
#include "store/path.h"

#include <stddef.h>

enum { RECORDING_WIDTH = 80, RECORDING_HEIGHT = 24 };

typedef struct Recording Recording;

/* Finds the recording of the run played last: on this seed, or with NULL on any. A run in which no
 * turn was taken counts only if there is no other. On failure, errno is 0 unless the folder
 * cannot be read. */
bool recording_find(const Seed *seed, Path *path);

/* Both return NULL unless there is a frame to show. `name` is for the failure. */
Recording *recording_open(const char *path, Failure *failure);
Recording *recording_parse(const void *bytes, size_t size, const char *name, Failure *failure);
void recording_free(Recording *recording);

/* One moment for each frame. Their pauses are evened out to a pace that can be watched. */
int32_t recording_length(const Recording *recording);
const Moment *recording_moments(const Recording *recording);

/* Whether any part was cut short or damaged, and so is left out. */
bool recording_has_gaps(const Recording *recording);

/* Any frame, in any order. The picture lasts until the next call. */
const Canvas *recording_frame(Recording *recording, int32_t index);

#endif
