#include "asciicast.h"

#include "base/text.h"
#include "export/escape.h"

#include <inttypes.h>
#include <string.h>

/* A control sequence's start, as JSON spells it. */
#define CSI "\\u001b["

enum { LAST_FRAME_HELD = 2000 };

/* What a terminal that has been sent the cast so far would show. */
typedef struct {
    FILE *out;
    const Settings *settings;
    Cell cells[RECORDING_WIDTH * RECORDING_HEIGHT];
    Ink ink;
    int32_t cursor; /* a cell's index, or -1 if it is not known */
} Screen;

static bool same_ink(Ink a, Ink b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static void send_ink(const Screen *screen, Ink ink) {
    const ColourMode colour = screen->settings->colour;
    if (colour == COLOUR_AUTO || colour == COLOUR_FULL) {
        if (ink.fore != screen->ink.fore)
            fprintf(screen->out, CSI "38;5;%dm", ink.fore);
        if (ink.back != screen->ink.back)
            fprintf(screen->out, CSI "48;5;%dm", ink.back);
        return;
    }
    if (colour == COLOUR_NONE)
        ink.basic = BASIC_DEFAULT;
    fprintf(screen->out, CSI "%sm", ink_rendition(ink).text);
}

static void send_cell(Screen *screen, int32_t index, Cell cell) {
    const int32_t row = index / RECORDING_WIDTH, column = index % RECORDING_WIDTH;
    if (index != screen->cursor || column == 0)
        fprintf(screen->out, CSI "%d;%dH", row + 1, column + 1);
    if (!same_ink(cell.ink, screen->ink))
        send_ink(screen, cell.ink);
    char character[TEXT_CHAR_BYTES + 1] = {0};
    text_encode(screen->settings->ascii ? cell.glyph.ascii : cell.glyph.unicode, character);
    escape_json(screen->out, character);
    screen->cells[index] = cell;
    screen->ink = cell.ink;
    screen->cursor = index + 1;
}

static void send_changes(Screen *screen, const Canvas *frame) {
    for (int32_t i = 0; i < size_area(frame->size); i++) {
        const Cell was = screen->cells[i], now = frame->cells[i];
        if (was.glyph.unicode != now.glyph.unicode || was.glyph.ascii != now.glyph.ascii ||
            !same_ink(was.ink, now.ink))
            send_cell(screen, i, now);
    }
}

static void begin_event(FILE *out, int64_t milliseconds, char type) {
    fprintf(out, "[%" PRId64 ".%03d,\"%c\",\"", milliseconds / 1000, (int)(milliseconds % 1000),
            type);
}

void asciicast_write(Output *output, Recording *recording, const Settings *settings) {
    FILE *out = output->stream;
    Screen screen = {.out = out, .settings = settings, .cursor = -1};
    const Moment *moments = recording_moments(recording);
    int64_t time = 0;
    fprintf(out,
            "{\"version\":2,\"width\":%d,\"height\":%d,\"title\":\"raydelve\","
            "\"env\":{\"TERM\":\"xterm-256color\"}}\n",
            RECORDING_WIDTH, RECORDING_HEIGHT);
    for (int32_t i = 0; i < recording_length(recording) && !output_is_stopped(output); i++) {
        time += i > 0 ? moments[i].pause : 0;
        if (i == 0 || moments[i].depth != moments[i - 1].depth) {
            begin_event(out, time, 'm');
            fprintf(out, "Depth %d\"]\n", moments[i].depth);
        }
        begin_event(out, time, 'o');
        if (i == 0)
            fputs(CSI "?25l" CSI "2J", out);
        send_changes(&screen, recording_frame(recording, i));
        fputs("\"]\n", out);
    }
    begin_event(out, time + LAST_FRAME_HELD, 'o');
    /* A window of just this height has no row below to move to, so it must be made to scroll. */
    fprintf(out, CSI "0m" CSI "%d;1H\\r\\n" CSI "?25h\"]\n", RECORDING_HEIGHT);
}
