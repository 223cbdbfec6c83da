/* The plain-text account that a finished run leaves. It tells only what the player knew. */
#ifndef STORE_REPORT_H
#define STORE_REPORT_H

#include "base/journal.h"
#include "store/scores.h"

/* Returns false with errno set. */
bool report_write(const Score *score, const View *view, const Journal *journal);

#endif
