/* A recorded frame in a window of any size, with the replay's bar and its help page. */
#include "ui/replay.h"

#include "base/memory.h"

#include <string.h>

enum { PANEL = 236, GAP = 2, STATE_COLUMNS = 14, SHORTEST_TRACK = 16 };

/* The rows of a frame that are not map, from the top down. */
enum { STATUS_ROWS = 1, MESSAGE_ROWS = 2, HINT_ROWS = 1, FEWEST_MAP_ROWS = 5 };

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
    {"< > PgUp PgDn", "previous, next level"},
    {"1 to 13", "go to that level"},
    {"Home End", "the start, the end"},
    {"b", "hide or show the bar"},
    {"q", "quit"},
};

static int32_t camera(int32_t focus, int32_t shown, int32_t whole) {
    return clamp32(focus - shown / 2, 0, whole - shown);
}

/* In too small an area the map follows the player, while the status and messages stay put. The
 * frame's last row, which holds the key hints, is the first to go. */
static void draw_frame(Canvas *canvas, Rect area, const Canvas *frame, Point focus) {
    const int32_t map_rows = frame->size.height - STATUS_ROWS - MESSAGE_ROWS - HINT_ROWS;
    const bool roomy = area.height >= STATUS_ROWS + FEWEST_MAP_ROWS + MESSAGE_ROWS;
    const int32_t above = roomy ? STATUS_ROWS : 0;
    const int32_t shown = min32(map_rows, area.height - above - (roomy ? MESSAGE_ROWS : 0));
    const Rect parts[] = {
        {0, 0, area.width, above},
        {camera(focus.x, area.width, frame->size.width),
         STATUS_ROWS + camera(focus.y, shown, map_rows), area.width, shown},
        {0, STATUS_ROWS + map_rows, area.width, area.height - above - shown},
    };
    Point at = {area.x, area.y};
    for (int32_t i = 0; i < COUNT_OF(parts); at.y += parts[i++].height)
        canvas_copy(canvas, at, frame, parts[i]);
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
    canvas_fill(canvas, bar, GLYPH_BLANK, QUIET);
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
    canvas_fill(canvas, (Rect){corner.x, corner.y, WIDTH, HEIGHT}, GLYPH_BLANK, QUIET);
    for (int32_t i = 0; i < COUNT_OF(CONTROLS); i++) {
        const Point at = {corner.x + GAP, corner.y + 1 + i};
        canvas_text(canvas, at, LOUD, CONTROLS[i].keys);
        canvas_text(canvas, (Point){at.x + KEY_COLUMNS, at.y}, QUIET, CONTROLS[i].what);
    }
}

void replay_draw(Replay *replay, const Canvas *frame, Size window, Canvas *canvas) {
    const int32_t bar_rows = !replay->bar_hidden;
    const Size size = {min32(frame->size.width, window.width),
                       min32(frame->size.height, window.height - bar_rows)};
    const Rect area = {(window.width - size.width) / 2,
                       (window.height - bar_rows - size.height) / 2, size.width, size.height};
    canvas_reset(canvas, window);
    draw_frame(canvas, area, frame, replay->moments[replay->at].focus);
    replay->track = (Rect){0};
    if (bar_rows)
        draw_bar(canvas, replay, (Rect){area.x, area.y + area.height, area.width, 1});
    if (replay->helping)
        draw_help(canvas);
}
