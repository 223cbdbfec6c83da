/* Each line of the input is tried with a checksum, as a line of the record and as one of the
 * scores. Whatever comes of it must print, and must write as a sound record that reads the same. */
#include "fuzz.h"
#include "sealed.h"

#include "store/record/format.h"
#include "ui/plain/record.h"

#include <stdlib.h>

static void check_rewrite(StoredRecord *stored) {
    Bytes first = {0}, second = {0};
    StoredRecord again = {0};
    record_encode(stored, &first);
    if (record_decode(&again, bytes_from(&first, 0)) != SAVE_SOUND)
        abort();
    record_encode(&again, &second);
    if (!slice_equal(bytes_from(&first, 0), bytes_from(&second, 0)))
        abort();
    record_free(&again.record);
    free(first.items);
    free(second.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text = with_lines_sealed(data, size);
    StoredRecord stored = {0};
    record_decode(&stored, bytes_from(&text, 0));
    record_count_scores(&stored, bytes_from(&text, 0), size % 2 == 0);
    check_rewrite(&stored);
    PlayerProgress progress = {.today = 20821};
    record_merge(&progress.record, &stored.record);
    for (RecordPart part = 0; part < PART_COUNT; part++)
        plain_record(stdout, &progress, part);
    record_free(&progress.record);
    record_free(&stored.record);
    free(text.items);
    return 0;
}
