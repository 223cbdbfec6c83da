/* The record as text, which docs/files.md describes. */
#ifndef STORE_RECORD_FORMAT_H
#define STORE_RECORD_FORMAT_H

#include "store/record.h"
#include "store/save.h"

enum { RECENT_RUNS = 8 };

/* How much of the score file has been counted. The last two fields find the place again in a file
 * that has been edited or replaced. */
typedef struct {
    ScoreMark mark;
    int32_t recent[RECENT_RUNS]; /* from the names of the runs counted last, the latest first */
    uint64_t ended;              /* the time of the latest */
} Counted;

typedef struct {
    Record record;
    Counted counted;
} StoredRecord;

/* Replaces `out`. */
void record_encode(StoredRecord *stored, Bytes *out);

/* Fills in an empty record. That of a damaged text has what its sound lines hold. */
Soundness record_decode(StoredRecord *stored, Slice text);

/* Adds the runs that are not yet counted, from what follows the mark or from the whole file. */
void record_count_scores(StoredRecord *stored, Slice text, bool whole_file);

#endif
