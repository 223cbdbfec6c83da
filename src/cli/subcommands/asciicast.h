/* A recording as asciicast v2, for asciinema and its web player. */
#ifndef CLI_ASCIICAST_H
#define CLI_ASCIICAST_H

#include "cli/output.h"
#include "store/recording.h"
#include "ui/settings.h"

/* Each level gets a marker. Of the settings, it follows `ascii` and `colour`. */
void asciicast_write(Output *output, Recording *recording, const Settings *settings);

#endif
