/* A timeline as text: a heading, a save with no messages, and a sealed line for each command. */
#ifndef STORE_TIMELINE_FORMAT_H
#define STORE_TIMELINE_FORMAT_H

#include "store/bytes.h"
#include "store/timeline.h"

#define TIMELINE_FOLDER "timelines"
#define TIMELINE_ENDING ".timeline"

Path timeline_path(const char *run_name);

/* Both add to `out`. */
void timeline_encode_start(const Origin *origin, const Game *start, Bytes *out);
void timeline_encode_command(Command command, Bytes *out);

/* Replaces the timeline, with the commands up to the first line that is not sound. Whether they
 * make sense is for the rules to say. Returns false, leaving it alone, if the start is not sound.
 */
bool timeline_decode(Timeline *timeline, Slice text);

#endif
