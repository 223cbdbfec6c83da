/* A recording as asciicast v2, for asciinema and its web player. */
#ifndef CLI_REPLAY_CAST_H
#define CLI_REPLAY_CAST_H

#include "cli/output.h"
#include "store/recording.h"
#include "ui/settings.h"

/* Each level gets a marker. Of the settings, it follows `ascii` and `colour`. */
void cast_write(Output *output, Recording *recording, const Settings *settings);

#endif
