#include "store/recording.h"

#include "base/text.h"
#include "format.h"
#include "store/disk.h"
#include "store/formats.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* A script's turns take no time and a player's may take minutes. */
enum { SHORTEST_SHOWN_PAUSE = 50, LONGEST_SHOWN_PAUSE = 700 };
enum { NO_NUMBER = -1, NUMBER_BITS = 28, FIRST_XTERM_COLOUR = 16 };
enum { MAX_FRAME_BYTES = FRAME_CELLS * (CELL_BYTES + 4) };

typedef struct {
    Slice picture;
    int32_t key; /* the key frame that it builds on, or itself */
} Frame;

struct Recording {
    Bytes bytes;
    LIST(Frame) frames;
    LIST(Moment) moments;
    bool has_gaps;

    Canvas canvas;
    int32_t shown; /* the frame on the canvas */
    LIST(Cell) known;
};

static int32_t take_number(Slice *rest) {
    int32_t number = 0;
    for (int32_t shift = 0; shift < NUMBER_BITS && rest->start < rest->end; shift += 7) {
        const uint8_t byte = (uint8_t)*rest->start++;
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return number;
    }
    return NO_NUMBER;
}

/* Finding the frames */

static bool starts_with_key_mark(Slice rest) {
    return slice_size(rest) >= KEY_MARK_BYTES &&
           memcmp(rest.start, KEY_FRAME_MARK, KEY_MARK_BYTES) == 0;
}

static bool take_body(Slice *rest, Slice *body) {
    const int32_t length = take_number(rest);
    if (length <= 0 || length > MAX_FRAME_BYTES ||
        slice_size(*rest) < (size_t)length + FRAME_CHECK_BYTES)
        return false;
    *body = (Slice){rest->start, rest->start + length};
    rest->start = body->end + FRAME_CHECK_BYTES;
    const uint64_t sum = slice_checksum(*body);
    for (int32_t i = 0; i < FRAME_CHECK_BYTES; i++)
        if ((uint8_t)body->end[i] != (uint8_t)(sum >> 8 * i))
            return false;
    return true;
}

static Moment take_moment(Slice *body) {
    Moment moment;
    moment.turn = max32(0, take_number(body));
    moment.depth = max32(0, take_number(body));
    moment.focus.x = take_number(body);
    moment.focus.y = take_number(body);
    moment.pause = PAUSE_UNIT * clamp32(take_number(body), SHORTEST_SHOWN_PAUSE / PAUSE_UNIT,
                                        LONGEST_SHOWN_PAUSE / PAUSE_UNIT);
    return moment;
}

/* Takes a key frame and all the sound frames that build on it. Returns whether there was one. */
static bool take_group(Recording *recording, Slice *rest) {
    if (!starts_with_key_mark(*rest))
        return false;
    const int32_t key = recording->frames.count;
    Slice ahead = {rest->start + KEY_MARK_BYTES, rest->end};
    for (Slice body; take_body(&ahead, &body); *rest = ahead) {
        const Moment moment = take_moment(&body);
        LIST_PUSH(recording->moments, moment);
        LIST_PUSH(recording->frames, (Frame){body, key});
    }
    return recording->frames.count > key;
}

static void find_frames(Recording *recording, Slice rest) {
    while (rest.start < rest.end)
        if (!take_group(recording, &rest)) {
            recording->has_gaps = true;
            rest.start++;
        }
}

/* The frames have checksums of their own, so they can do without a sound heading. One bad byte can
 * even make it name a later version, and then too the frames that are sound are shown. */
static bool read_contents(Recording *recording, const char *name, Failure *failure) {
    const Slice all = bytes_from(&recording->bytes, 0);
    Slice rest = all;
    uint64_t version;
    const bool headed =
        slice_skip(&rest, RECORDING_HEADING) && slice_number(slice_take(&rest, '\n'), &version);
    find_frames(recording, headed && version <= RECORDING_VERSION ? rest : all);
    if (recording->frames.count > 0)
        return true;
    if (!headed)
        return fail(failure, "%s is not a recording; choose one from %s", name,
                    data_path("recordings").text);
    if (version > RECORDING_VERSION)
        return fail(failure, "%s is from a newer version of raydelve; upgrade to watch it", name);
    return fail(failure, "%s is damaged or cut short, and has no whole frame; choose another",
                name);
}

/* Takes over the bytes. */
static Recording *recording_of(Bytes bytes, const char *name, Failure *failure) {
    Recording *recording = memory_new(1, sizeof *recording);
    *recording = (Recording){.bytes = bytes, .shown = -1};
    if (read_contents(recording, name, failure))
        return recording;
    recording_free(recording);
    return NULL;
}

Recording *recording_parse(const void *bytes, size_t size, const char *name, Failure *failure) {
    Bytes copy = {0};
    bytes_add(&copy, bytes, size);
    return recording_of(copy, name, failure);
}

Recording *recording_open(const char *path, Failure *failure) {
    Bytes bytes = {0};
    if (disk_read(path, &bytes))
        return recording_of(bytes, path, failure);
    const char *cause = errno == ESPIPE ? "it is not an ordinary file" : strerror(errno);
    fail(failure, "cannot read %s: %s; choose a recording from %s", path, cause,
         data_path("recordings").text);
    free(bytes.items);
    return NULL;
}

void recording_free(Recording *recording) {
    if (!recording)
        return;
    free(recording->bytes.items);
    free(recording->frames.items);
    free(recording->moments.items);
    free(recording->known.items);
    canvas_free(&recording->canvas);
    free(recording);
}

int32_t recording_length(const Recording *recording) {
    return recording->frames.count;
}

const Moment *recording_moments(const Recording *recording) {
    return recording->moments.items;
}

bool recording_has_gaps(const Recording *recording) {
    return recording->has_gaps;
}

/* Painting them */

/* A recording may come from anyone, so it gets to send a terminal nothing but plain characters. */
static Cell unpack(const uint8_t bytes[CELL_BYTES]) {
    const uint16_t unicode = (uint16_t)(bytes[0] | bytes[1] << 8);
    const bool surrogate = unicode >= 0xD800 && unicode <= 0xDFFF;
    const uint8_t styles = STYLE_BOLD | STYLE_DIM | STYLE_REVERSE | STYLE_UNDERLINE;
    return (Cell){
        .glyph.unicode = text_is_printable(unicode) && !surrogate ? unicode : '?',
        .glyph.ascii = bytes[2] < 0x80 && text_is_printable(bytes[2]) ? bytes[2] : '?',
        .ink.fore = bytes[3] >= FIRST_XTERM_COLOUR ? bytes[3] : CANVAS_FORE,
        .ink.back = bytes[4] >= FIRST_XTERM_COLOUR ? bytes[4] : CANVAS_BACK,
        .ink.basic = bytes[5] < BASIC_COUNT ? bytes[5] : BASIC_DEFAULT,
        .ink.style = bytes[6] & styles,
    };
}

/* NULL if the code names no cell. */
static const Cell *take_cell(Recording *recording, int32_t code, Slice *picture) {
    if (code == PAINT_NEW && slice_size(*picture) >= CELL_BYTES) {
        LIST_PUSH(recording->known, unpack((const uint8_t *)picture->start));
        picture->start += CELL_BYTES;
        return &recording->known.items[recording->known.count - 1];
    }
    const int32_t number = code - PAINT_KNOWN;
    return number >= 0 && number < recording->known.count ? &recording->known.items[number] : NULL;
}

static void paint(Recording *recording, Slice picture) {
    Cell *cells = recording->canvas.cells;
    for (int32_t at = 0; at < FRAME_CELLS && picture.start < picture.end;) {
        const int32_t code = take_number(&picture);
        if (code == PAINT_SKIP) {
            at += max32(0, take_number(&picture));
        } else if (code == PAINT_REPEAT && at > 0) {
            for (const int32_t end = min32(at + take_number(&picture), FRAME_CELLS); at < end; at++)
                cells[at] = cells[at - 1];
        } else {
            const Cell *cell = take_cell(recording, code, &picture);
            if (!cell)
                return;
            cells[at++] = *cell;
        }
    }
}

const Canvas *recording_frame(Recording *recording, int32_t index) {
    const int32_t key = recording->frames.items[index].key;
    if (recording->shown < key || recording->shown > index) {
        canvas_reset(&recording->canvas, (Size){RECORDING_WIDTH, RECORDING_HEIGHT});
        recording->known.count = 0;
        recording->shown = key - 1;
    }
    while (recording->shown < index)
        paint(recording, recording->frames.items[++recording->shown].picture);
    return &recording->canvas;
}
