/* The score file: a line for each finished run, only ever added to. */
#ifndef STORE_SCORES_FILE_H
#define STORE_SCORES_FILE_H

#include "store/save.h"

Score score_of(const Save *save, uint64_t played);

/* Adds a line to `out`. */
void score_encode(Score score, Bytes *out);

/* Adds the runs on the sound lines, and counts the other lines. */
void scores_decode(Scores *scores, Slice text);

/* Whether the text has a sound line for this run. */
bool scores_hold(Slice text, const Origin *origin);

bool score_is_entered(const Origin *origin);

/* Adds the score unless it is there already, and syncs it. Returns false with errno set. */
bool score_enter(const Score *score);

#endif
