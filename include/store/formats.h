/* The versions of the files that this release writes. It reads these and all earlier ones. */
#ifndef STORE_FORMATS_H
#define STORE_FORMATS_H

enum {
    SAVE_VERSION = 3,
    RECORDING_VERSION = 1,
    SCORES_VERSION = 2,
    RECORD_VERSION = 1,
    TIMELINE_VERSION = 1
};

#endif
