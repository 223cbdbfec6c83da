/* The timeline of each run's latest level, kept so that its death can be reviewed and practised.
 *
 * No run depends on these files. If one cannot be written or read, the review reaches less far
 * back, or is lost, and nothing else is. */
#ifndef STORE_TIMELINE_H
#define STORE_TIMELINE_H

#include "base/failure.h"
#include "game/timeline.h"
#include "store/scores.h"

enum { TIMELINES_KEPT = 50 };

typedef struct TimelineFile TimelineFile;

/* Begins the timeline from the run's game; or, if its file leads up to that, from the file. */
TimelineFile *timeline_file_open(const Origin *origin, const Game *game, Timeline *timeline);
void timeline_file_close(TimelineFile *file);

/* Call it when the timeline has been begun anew. */
void timeline_file_restart(TimelineFile *file);

/* Adds the commands that the file lacks. Call it before the run is saved. When the run is over, a
 * death's file is synced, any other is removed, and so are all but the latest TIMELINES_KEPT. */
void timeline_file_write(TimelineFile *file, const Timeline *timeline, Phase phase);

/* The last level of the last death: on this seed, or with NULL on any. Changes nothing on disk. */
bool timeline_load_death(const Seed *seed, Timeline *timeline, Failure *failure);

#endif
