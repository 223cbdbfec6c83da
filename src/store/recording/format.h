/* The layout of a recording, which docs/files.md describes, and its writer. */
#ifndef STORE_RECORDING_FORMAT_H
#define STORE_RECORDING_FORMAT_H

#include "store/bytes.h"
#include "store/recording.h"

#define RECORDING_HEADING "raydelve recording "
#define RECORDING_ENDING ".replay"

/* Comes before each key frame, which depends on no other, so that a reader can find its way again
 * after damage. No other frame starts with a zero. A later version of the format must have
 * another mark, since frames that bear this one are shown whatever the heading says. */
#define KEY_FRAME_MARK "\0KEY"

enum {
    KEY_MARK_BYTES = sizeof KEY_FRAME_MARK - 1,
    FRAME_CHECK_BYTES = 4,
    FRAME_CELLS = RECORDING_WIDTH * RECORDING_HEIGHT,
    CELL_BYTES = 7,
    PAUSE_UNIT = 10, /* milliseconds */
};

/* A frame's picture is a row of these codes, which paint the cells in reading order. The cells used
 * since the last key frame are numbered, and PAINT_KNOWN + n paints number n. */
typedef enum {
    PAINT_SKIP,   /* and a count: leave so many cells as they are */
    PAINT_REPEAT, /* and a count: paint the last cell so many more times */
    PAINT_NEW,    /* and a cell's bytes */
    PAINT_KNOWN,
} PaintCode;

/* A cell's bytes as one number, the first of them lowest. */
typedef uint64_t PackedCell;

enum { MAX_KNOWN_CELLS = 4096, KNOWN_CELL_BUCKETS = 256 };

/* In a chained hash table. Each link is one more than a cell's number, and 0 ends a chain. */
typedef struct {
    PackedCell cell;
    int32_t link;
} KnownCell;

/* All zeros starts with a key frame. */
typedef struct {
    Bytes frames; /* for the owner to write out and empty */
    Bytes body;
    int32_t until_key;
    Cell shown[FRAME_CELLS];
    LIST(KnownCell) known;
    int32_t buckets[KNOWN_CELL_BUCKETS];
} Recorder;

/* Adds a frame, and returns true, unless the picture is the same as the last or not 80x24. */
bool recorder_add(Recorder *recorder, const Canvas *screen, Moment moment);
void recorder_free(Recorder *recorder);

/* Adds what a recording starts with. */
void recording_add_heading(Bytes *out);

#endif
