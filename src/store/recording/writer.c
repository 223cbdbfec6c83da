#include "format.h"

#include "base/rng.h"
#include "store/formats.h"

#include <stdio.h>
#include <stdlib.h>

/* A seek replays at most this many frames, and damage loses no more. */
enum { FRAMES_PER_KEY = 256, LONGEST_PAUSE = 127 * PAUSE_UNIT, SHORTEST_REPEAT = 3 };

/* Seven bits a byte, the lowest first; the top bit says that more follow. */
static void put_number(Bytes *out, int32_t number) {
    for (; number >= 0x80; number >>= 7)
        LIST_PUSH(*out, (char)(0x80 | (number & 0x7F)));
    LIST_PUSH(*out, (char)number);
}

static void put_low_bytes(Bytes *out, uint64_t bits, int32_t count) {
    for (; count > 0; count--, bits >>= 8)
        LIST_PUSH(*out, (char)(bits & 0xFF));
}

static PackedCell pack(Cell cell) {
    return cell.glyph.unicode | (uint64_t)cell.glyph.ascii << 16 | (uint64_t)cell.ink.fore << 24 |
           (uint64_t)cell.ink.back << 32 | (uint64_t)cell.ink.basic << 40 |
           (uint64_t)cell.ink.style << 48;
}

static void put_cell(Recorder *recorder, PackedCell cell) {
    int32_t *bucket = &recorder->buckets[rng_scramble(cell) % KNOWN_CELL_BUCKETS];
    for (int32_t link = *bucket; link; link = recorder->known.items[link - 1].link)
        if (recorder->known.items[link - 1].cell == cell) {
            put_number(&recorder->body, PAINT_KNOWN + link - 1);
            return;
        }
    LIST_PUSH(recorder->known, (KnownCell){cell, *bucket});
    *bucket = recorder->known.count;
    put_number(&recorder->body, PAINT_NEW);
    put_low_bytes(&recorder->body, cell, CELL_BYTES);
}

static void put_counted(Bytes *out, PaintCode code, int32_t count) {
    put_number(out, (int32_t)code);
    put_number(out, count);
}

static void put_changes(Recorder *recorder, const Cell cells[FRAME_CELLS]) {
    for (int32_t at = 0, painted = 0; at < FRAME_CELLS; at++) {
        if (cells_equal(&cells[at], &recorder->shown[at], 1))
            continue;
        if (at > painted)
            put_counted(&recorder->body, PAINT_SKIP, at - painted);
        put_cell(recorder, pack(cells[at]));
        int32_t repeats = 0;
        while (at + repeats + 1 < FRAME_CELLS &&
               cells_equal(&cells[at + repeats + 1], &cells[at], 1))
            repeats++;
        if (repeats >= SHORTEST_REPEAT) {
            put_counted(&recorder->body, PAINT_REPEAT, repeats);
            at += repeats;
        }
        painted = at + 1;
    }
}

static void put_moment(Bytes *out, Moment moment) {
    put_number(out, moment.turn);
    put_number(out, moment.depth);
    put_number(out, moment.focus.x);
    put_number(out, moment.focus.y);
    put_number(out, clamp32(moment.pause, 0, LONGEST_PAUSE) / PAUSE_UNIT);
}

/* No cell is all zeros, so every one of them will count as changed. */
static void start_key_frame(Recorder *recorder) {
    bytes_add(&recorder->frames, KEY_FRAME_MARK, KEY_MARK_BYTES);
    memset(recorder->shown, 0, sizeof recorder->shown);
    memset(recorder->buckets, 0, sizeof recorder->buckets);
    recorder->known.count = 0;
    recorder->until_key = FRAMES_PER_KEY;
}

bool recorder_add(Recorder *recorder, const Canvas *screen, Moment moment) {
    if (screen->size.width != RECORDING_WIDTH || screen->size.height != RECORDING_HEIGHT)
        return false;
    if (cells_equal(screen->cells, recorder->shown, FRAME_CELLS))
        return false;
    if (recorder->until_key == 0 || recorder->known.count + FRAME_CELLS > MAX_KNOWN_CELLS)
        start_key_frame(recorder);
    recorder->until_key--;

    Bytes *body = &recorder->body;
    body->count = 0;
    put_moment(body, moment);
    put_changes(recorder, screen->cells);
    memcpy(recorder->shown, screen->cells, sizeof recorder->shown);

    put_number(&recorder->frames, body->count);
    bytes_add(&recorder->frames, body->items, (size_t)body->count);
    put_low_bytes(&recorder->frames, slice_checksum(bytes_from(body, 0)), FRAME_CHECK_BYTES);
    return true;
}

void recorder_free(Recorder *recorder) {
    free(recorder->frames.items);
    free(recorder->body.items);
    free(recorder->known.items);
}

void recording_add_heading(Bytes *out) {
    char heading[sizeof RECORDING_HEADING + 16];
    snprintf(heading, sizeof heading, "%s%d\n", RECORDING_HEADING, RECORDING_VERSION);
    bytes_add_text(out, heading);
}
