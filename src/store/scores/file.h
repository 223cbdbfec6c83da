/* The score file: a line for each finished run, only ever added to. */
#ifndef STORE_SCORES_FILE_H
#define STORE_SCORES_FILE_H

#include "store/save.h"

Score score_of(const Save *save, uint64_t played);

/* What a line has for the record alone. Both are lists of names with commas between, and a name
 * that counts more than once has a count after it: "keg ram*3,tattle". */
typedef struct {
    char slain[4096], feats[1024];
} ScoreLists;

/* Adds a line to `out`. `lists` may be NULL, here and below. */
void score_encode(Score score, ScoreLists *lists, Bytes *out);

Soundness score_decode(Slice line, Score *score, ScoreLists *lists);

/* Adds the runs on the sound lines, and counts the other lines. */
void scores_decode(Scores *scores, Slice text);

/* Whether the text has a sound line for this run. */
bool scores_hold(Slice text, const Origin *origin);

/* Reads what follows the mark, and moves it to the end. If the file is not as it was up to the
 * mark, reads all of it and sets `whole`. An absent file is empty. Returns false with errno set. */
bool scores_read_after(ScoreMark *mark, Bytes *text, bool *whole);

/* The end of the file as it is now. */
ScoreMark scores_mark(void);

/* Looks only after the mark, and moves it on so that the next look is shorter. */
bool score_is_entered(const Origin *origin, ScoreMark *mark);

/* Adds the score unless it is there already, and syncs it. Returns false with errno set. */
bool score_enter(const Score *score, const RunTally *tally);

#endif
