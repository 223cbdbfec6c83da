/* The record's file. What it says of finished runs is summed from the score file, and it notes how
 * much of that it has counted. So no kill, and no second game, can count a run twice or lose it. */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "record/tally.h"
#include "store/path.h"

/* In every case, the record that is read has all that could be learnt from the scores. */
typedef enum {
    RECORD_SOUND, /* or not yet written */
    RECORD_DAMAGED,
    RECORD_NEWER,
    RECORD_UNREADABLE,       /* errno says why */
    RECORD_SCORES_UNREADABLE /* likewise */
} RecordState;

Path record_path(void);

/* Changes nothing on disk. Release the result with record_free, whatever the answer. */
RecordState record_read(Record *record);

/* Brings the file up to date with the scores, and with a run's tally unless that is NULL. A damaged
 * one is set aside, and a newer release's is left alone. Any thread may call it. Returns false with
 * errno set. */
bool record_update(const RunTally *tally);

/* The same, with lessons that have been passed in place of a tally. */
bool record_keep_lessons(uint64_t lessons);

#endif
