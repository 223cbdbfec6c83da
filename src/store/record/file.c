/* Reads the record, and replaces it whole under a lock, so that a reader needs none. */
#include "format.h"

#include "store/disk.h"
#include "store/scores/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>

Path record_path(void) {
    return data_path("record");
}

static bool count_new_scores(StoredRecord *stored) {
    Bytes text = {0};
    bool whole = false;
    const bool done = scores_read_after(&stored->counted.mark, &text, &whole);
    const int cause = errno;
    record_count_scores(stored, bytes_from(&text, 0), whole);
    free(text.items);
    errno = cause;
    return done;
}

static RecordState read_file(StoredRecord *stored, Bytes *text) {
    if (!disk_read(record_path().text, text))
        return disk_is_absent(errno) ? RECORD_SOUND : RECORD_UNREADABLE;
    const Soundness soundness = record_decode(stored, bytes_from(text, 0));
    return soundness == SAVE_SOUND   ? RECORD_SOUND
           : soundness == SAVE_NEWER ? RECORD_NEWER
                                     : RECORD_DAMAGED;
}

/* A record that is not sound is counted afresh, and then given whatever its sound lines add. */
static RecordState load(StoredRecord *stored, Bytes *text) {
    *stored = (StoredRecord){0};
    RecordState state = read_file(stored, text);
    int cause = errno;
    Record remains = {0};
    if (state != RECORD_SOUND) {
        remains = stored->record;
        *stored = (StoredRecord){0};
    }
    if (!count_new_scores(stored) && state != RECORD_NEWER && state != RECORD_UNREADABLE) {
        state = RECORD_SCORES_UNREADABLE;
        cause = errno;
    }
    record_merge(&stored->record, &remains);
    record_free(&remains);
    errno = cause;
    return state;
}

RecordState record_read(Record *record) {
    StoredRecord stored;
    Bytes text = {0};
    const RecordState state = load(&stored, &text);
    const int cause = errno;
    free(text.items);
    *record = stored.record;
    errno = cause;
    return state;
}

/* It is copied and not moved, so that a kill never leaves what is sound in it out of reach. */
static bool set_aside(Slice damaged) {
    const Path path = record_path();
    const int32_t count = disk_count_aside(path.text);
    Bytes last = {0};
    const bool done = disk_read(disk_aside_path(path.text, count).text, &last) &&
                      slice_equal(bytes_from(&last, 0), damaged);
    free(last.items);
    return done || disk_replace(disk_aside_path(path.text, count + 1).text, damaged);
}

static bool update_while_locked(const RunTally *tally, uint64_t lessons) {
    StoredRecord stored;
    Bytes old = {0}, text = {0};
    const RecordState state = load(&stored, &old);
    bool done = state == RECORD_NEWER;
    if (state == RECORD_SOUND || (state == RECORD_DAMAGED && set_aside(bytes_from(&old, 0)))) {
        if (tally)
            record_add_tally(&stored.record, tally);
        stored.record.lessons |= lessons;
        record_encode(&stored, &text);
        done = slice_equal(bytes_from(&old, 0), bytes_from(&text, 0)) ||
               disk_replace(record_path().text, bytes_from(&text, 0));
    }
    const int cause = errno;
    record_free(&stored.record);
    free(old.items);
    free(text.items);
    errno = cause;
    return done;
}

static bool update(const RunTally *tally, uint64_t lessons) {
    const int lock = disk_create(data_path("record.lock").text, O_RDWR);
    if (lock < 0)
        return false;
    flock(lock, LOCK_EX);
    const bool done = update_while_locked(tally, lessons);
    disk_close(lock);
    return done;
}

bool record_update(const RunTally *tally) {
    return update(tally, 0);
}

bool record_keep_lessons(uint64_t lessons) {
    return update(NULL, lessons);
}
