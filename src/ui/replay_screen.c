/* A recorded frame in a window of any size, with the replay's bar and its help page. */
#include "ui/replay.h"

#include "base/memory.h"

#include <string.h>

enum { PANEL = 236, GAP = 2, STATE_COLUMNS = 14, SHORTEST_TRACK = 16 };

static const Glyph SPACE = {' ', ' '};
static const Ink LOUD = {.fore = 255, .back = PANEL, .style = STYLE_BOLD};
static const Ink QUIET = {.fore = 248, .back = PANEL};
static const Ink PLAYED = {.fore = 214, .back = PANEL, .basic = BASIC_YELLOW};

typedef struct {
    const char *keys, *what;
} Control;

static const Control CONTROLS[] = {
    {"Space", "pause or play"},
    {", . Left Right", "one frame back, on"},
    {"[ ]", "50 frames back, on"},
    {"- + Down Up", "slower, faster"},
    {"r", "rewind"},
    {"< > PgUp PgDn", "last, next level"},
    {"1 to 13", "go to that level"},
    {"Home End", "the start, the end"},
    {"b", "hide or show the bar"},
    {"q", "quit"},
};

/* Where the frame's edge goes along one axis: centred if it fits, and otherwise after the focus. */
static int32_t frame_offset(int32_t frame, int32_t window, int32_t focus) {
    return frame <= window ? (window - frame) / 2 : -clamp32(focus - window / 2, 0, frame - window);
}

/* Copies the top left `part` of the frame. */
static void draw_frame(Canvas *canvas, const Canvas *frame, Size part, Point corner) {
    for (int32_t i = 0; i < size_area(part); i++) {
        const Point at = grid_point(frame->size, i);
        canvas_put(canvas, (Point){corner.x + at.x, corner.y + at.y}, frame->cells[i].glyph,
                   frame->cells[i].ink);
    }
}

static int32_t track_column(const Replay *replay, int32_t frame) {
    const int64_t along = (int64_t)frame * (replay->track.width - 1) / max32(1, replay->length - 1);
    return replay->track.x + (int32_t)along;
}

/* It has a notch where each level starts. */
static void draw_track(Canvas *canvas, const Replay *replay) {
    const Rect track = replay->track;
    const int32_t now = track_column(replay, replay->at);
    canvas_fill(canvas, track, (Glyph){u'─', '-'}, QUIET);
    canvas_fill(canvas, (Rect){track.x, track.y, now - track.x, 1}, (Glyph){u'━', '='}, PLAYED);
    for (int32_t frame = 1; frame < replay->length; frame++) {
        if (replay->moments[frame].depth == replay->moments[frame - 1].depth)
            continue;
        const Point at = {track_column(replay, frame), track.y};
        canvas_put(canvas, at, (Glyph){at.x < now ? u'┿' : u'┼', '+'}, at.x < now ? PLAYED : QUIET);
    }
    canvas_put(canvas, (Point){now, track.y}, (Glyph){u'█', '#'}, LOUD);
}

static void draw_state(Canvas *canvas, const Replay *replay, Point at) {
    const bool ended = replay->at == replay->length - 1 && !replay->rewinding;
    const char *state = replay->paused ? "Paused" : replay->rewinding ? "Rewind" : "Playing";
    if (ended)
        canvas_text(canvas, at, LOUD, "The end");
    else
        canvas_printf(canvas, at, LOUD, "%s %s", state, replay_speed_name(replay));
}

/* Draws a hint that ends at `end`, if it leaves room for the track, and returns the new end. */
static int32_t draw_hint(Canvas *canvas, Rect track, int32_t end, Control hint) {
    Point at = {end - (int32_t)(strlen(hint.keys) + 1 + strlen(hint.what)), track.y};
    if (at.x - GAP < track.x + SHORTEST_TRACK)
        return end;
    const int32_t start = at.x;
    at.x = canvas_text(canvas, at, LOUD, hint.keys) + 1;
    canvas_text(canvas, at, QUIET, hint.what);
    return start - GAP;
}

static void draw_bar(Canvas *canvas, Replay *replay, Rect bar) {
    const Control hints[] = {
        {"?", "help"}, {"q", "quit"}, {"Space", replay_delay(replay) < 0 ? "play " : "pause"}};
    canvas_fill(canvas, bar, SPACE, QUIET);
    draw_state(canvas, replay, (Point){bar.x + 1, bar.y});
    Rect track = {bar.x + STATE_COLUMNS, bar.y, 0, 1};
    int32_t end = bar.x + bar.width - 1;
    for (int32_t i = 0; i < COUNT_OF(hints); i++)
        end = draw_hint(canvas, track, end, hints[i]);
    track.width = end - track.x;
    replay->track = track;
    if (track.width > 0)
        draw_track(canvas, replay);
}

static void draw_help(Canvas *canvas) {
    enum { KEY_COLUMNS = 16, WIDTH = 40, HEIGHT = COUNT_OF(CONTROLS) + 2 };
    const Point corner = {max32(0, (canvas->size.width - WIDTH) / 2),
                          max32(0, (canvas->size.height - HEIGHT) / 2)};
    canvas_fill(canvas, (Rect){corner.x, corner.y, WIDTH, HEIGHT}, SPACE, QUIET);
    for (int32_t i = 0; i < COUNT_OF(CONTROLS); i++) {
        const Point at = {corner.x + GAP, corner.y + 1 + i};
        canvas_text(canvas, at, LOUD, CONTROLS[i].keys);
        canvas_text(canvas, (Point){at.x + KEY_COLUMNS, at.y}, QUIET, CONTROLS[i].what);
    }
}

/* With no row to spare, the bar takes the place of the frame's last, which holds the key hints. */
void replay_draw(Replay *replay, const Canvas *frame, Size window, Canvas *canvas) {
    const int32_t bar_rows = !replay->bar_hidden;
    const int32_t rows = window.height - bar_rows;
    const Size part = {frame->size.width,
                       frame->size.height - (rows < frame->size.height ? bar_rows : 0)};
    const Point focus = replay->moments[replay->at].focus;
    const Point corner = {frame_offset(part.width, window.width, focus.x),
                          frame_offset(part.height, rows, focus.y + 1)};
    canvas_reset(canvas, window);
    draw_frame(canvas, frame, part, corner);
    replay->track = (Rect){0};
    if (bar_rows)
        draw_bar(canvas, replay,
                 (Rect){max32(0, corner.x), min32(rows, corner.y + part.height),
                        min32(part.width, window.width), 1});
    if (replay->helping)
        draw_help(canvas);
}
