/* Plays a recording on a terminal that is open already. */
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "store/recording.h"
#include "term/terminal.h"

void watch_recording(Recording *recording, Terminal *terminal);

#endif
