/* Reads only the end of the score file, so that a start is as quick after any number of runs. */
#include "file.h"

#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* Enough for a line's checksum, which stands for the line. */
enum { SUMMED_BYTES = 32 };

void describe_score_mark(Codec *codec, ScoreMark *mark) {
    codec_bits64(codec, "scores_offset", &mark->offset);
    codec_bits64(codec, "scores_sum", &mark->sum);
}

/* The start, if the file does not reach so far. */
static ScoreMark mark_at(int file, uint64_t offset) {
    char bytes[SUMMED_BYTES];
    if (offset < SUMMED_BYTES || offset > MAX_FILE_BYTES ||
        pread(file, bytes, sizeof bytes, (off_t)offset - SUMMED_BYTES) != SUMMED_BYTES)
        return (ScoreMark){0};
    return (ScoreMark){offset, slice_checksum((Slice){bytes, bytes + SUMMED_BYTES})};
}

/* The shared lock waits for a line that is being added. */
static int open_scores(void) {
    const int file = open(scores_path().text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file >= 0)
        flock(file, LOCK_SH);
    return file;
}

ScoreMark scores_mark(void) {
    const int file = open_scores();
    if (file < 0)
        return (ScoreMark){0};
    const ScoreMark mark = mark_at(file, (uint64_t)lseek(file, 0, SEEK_END));
    disk_close(file);
    return mark;
}

bool scores_read_after(ScoreMark *mark, Bytes *text, bool *whole) {
    text->count = 0;
    const int file = open_scores();
    if (file < 0)
        return disk_is_absent(errno);
    const ScoreMark found = mark_at(file, mark->offset);
    const uint64_t start = found.sum == mark->sum ? found.offset : 0;
    const bool done = disk_read_from(file, (off_t)start, text);
    if (done)
        *mark = mark_at(file, start + (uint64_t)text->count);
    *whole = start == 0;
    disk_close(file);
    return done;
}
