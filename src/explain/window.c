/* The viewer's window: a slide with its legend and the keys, or the help. */
#include "explain/viewer.h"
#include "slide.h"

#include <stdio.h>

typedef struct {
    const char *keys, *action;
} Hint;

static const Hint HELP[] = {
    {"Left, Right", "the previous or next stage; 1 to 9 and 0 go straight to one"},
    {"Up, Down", "one step back or forwards"},
    {"Space", "play or pause"},
    {"n, p", "the next or previous seed"},
    {"c", "join the same rooms in another order"},
    {"w, a, s, d", "move a map that is larger than the window"},
    {"q", "quit"},
};

enum { HELP_INDENT = 13, HINT_GAP = 2 };

static int32_t hint_width(Hint hint) {
    return (int32_t)(strlen(hint.keys) + 1 + strlen(hint.action));
}

static int32_t draw_hint(Canvas *canvas, int32_t x, Hint hint) {
    const int32_t y = canvas->size.height - 1;
    x = canvas_text(canvas, (Point){x, y}, INK_STRONG, hint.keys);
    return canvas_text(canvas, (Point){x + 1, y}, INK_QUIET, hint.action) + HINT_GAP;
}

/* At the bottom right: as many as fit after the column, and help. Returns where they begin. */
static int32_t draw_hints(const Viewer *viewer, Canvas *canvas, int32_t first_free, bool pans) {
    const Hint help = {"?", "help"};
    const Hint hints[] = {{"wasd", "pan"},  {"Right", "next"},
                          {"Down", "step"}, {"Space", viewer->playing ? "pause" : "play"},
                          {"q", "quit"},    {"n", "seed"},
                          {"c", "order"}};
    const int32_t first = pans ? 0 : 1;
    int32_t end = first, left = canvas->size.width - hint_width(help);
    while (end < COUNT_OF(hints) && left - HINT_GAP - hint_width(hints[end]) >= first_free)
        left -= HINT_GAP + hint_width(hints[end++]);
    int32_t x = left;
    for (int32_t i = first; i < end; i++)
        x = draw_hint(canvas, x, hints[i]);
    draw_hint(canvas, x, help);
    return left;
}

/* At the top right. With no space there, a whole stage has it over the map's bottom row, which
 * holds no floor. */
static void draw_origin(const Viewer *viewer, Canvas *canvas, int32_t first_free, int32_t map_end) {
    const ExportedLevel *exported = &viewer->trace.exported;
    char seed[SEED_TEXT_SIZE], text[sizeof(Title)];
    const int32_t width = snprintf(
        text, sizeof text, viewer->trace.attempts > 1 ? " Seed %s, %s, attempt %d" : " Seed %s, %s",
        seed_text(&exported->seed, seed), RD_CONNECTOR_NAMES[exported->level->connector],
        viewer->trace.attempts);
    const int32_t x = max32(0, canvas->size.width - width);
    if (x >= first_free || !viewer->stepping)
        canvas_text(canvas, (Point){x, x >= first_free ? 0 : map_end - 1}, INK_QUIET, text);
}

/* The keys come first, as a small window loses the end. */
static void draw_help(const Slide *slide, Canvas *canvas) {
    const int32_t width = min32(canvas->size.width, CAPTION_WIDTH), height = canvas->size.height;
    const int32_t column = canvas_text(canvas, (Point){0, 0}, ink_inverted(INK_PLAIN), " Help ");
    canvas_text(canvas, (Point){column + 1, 0}, INK_QUIET, "Any key goes back.");
    int32_t y = 1;
    for (int32_t i = 0; i < COUNT_OF(HELP); i++) {
        canvas_text(canvas, (Point){0, y}, INK_STRONG, HELP[i].keys);
        y += canvas_wrap(canvas, (Rect){HELP_INDENT, y, max32(1, width - HELP_INDENT), height},
                         INK_PLAIN, HELP[i].action);
    }
    canvas_printf(canvas, (Point){0, y + 1}, ink_inverted(INK_PLAIN), " %s ", slide->heading);
    y += 2 + canvas_wrap(canvas, (Rect){0, y + 2, width, height}, INK_PLAIN, slide->about);
    slide_draw_legend(canvas, (Rect){0, y + 1, width, height}, slide);
}

/* Centres on the focus if it is out of sight. */
static int32_t scrolled_to(int32_t focus, int32_t corner, int32_t shown) {
    return focus < corner || focus >= corner + shown ? focus - shown / 2 : corner;
}

static void place_corner(Viewer *viewer, Size shown) {
    const Size map = viewer->slide.map.size;
    const Point focus = viewer->slide.focus;
    Point corner = viewer->corner;
    if (viewer->follows && !point_equal(focus, NOWHERE))
        corner = (Point){scrolled_to(focus.x, corner.x, shown.width),
                         scrolled_to(focus.y, corner.y, shown.height)};
    viewer->corner = (Point){clamp32(corner.x, 0, map.width - shown.width),
                             clamp32(corner.y, 0, map.height - shown.height)};
}

/* With rows to spare, the legend has its own, and then the paragraph. Otherwise it shares the
 * bottom row with the keys. */
static void draw_below_map(const Viewer *viewer, Canvas *canvas, int32_t y, bool pans) {
    const Slide *slide = &viewer->slide;
    const int32_t last = canvas->size.height - 1, width = canvas->size.width;
    if (y >= last) {
        Rect row = {0, last, width, 0};
        const int32_t wanted = slide_draw_legend(canvas, row, slide).width;
        row =
            (Rect){0, last, draw_hints(viewer, canvas, wanted + 2 * HINT_GAP, pans) - HINT_GAP, 1};
        slide_draw_legend(canvas, row, slide);
        return;
    }
    y += slide_draw_legend(canvas, (Rect){0, y, width, last - y}, slide).height + 1;
    Rect paragraph = {0, y, min32(width, CAPTION_WIDTH), 0};
    paragraph.height = canvas_wrap(canvas, paragraph, INK_QUIET, slide->about);
    if (y + paragraph.height < last)
        canvas_wrap(canvas, paragraph, INK_QUIET, slide->about);
    draw_hints(viewer, canvas, 0, pans);
}

void viewer_draw(Viewer *viewer, Size window, Canvas *canvas) {
    Slide *slide = &viewer->slide;
    slide_make(&viewer->trace, viewer->stage, viewer->step, viewer->palette, slide);
    canvas_reset(canvas, window);
    if (viewer->helping) {
        draw_help(slide, canvas);
        return;
    }
    if (viewer->notice.text[0])
        snprintf(slide->caption, sizeof slide->caption, "%s", viewer->notice.text);
    const Size map = slide->map.size;
    const int32_t rows = slide_text_rows(window.width);
    /* A map that is cut off anyway gives up a row, so that the keys to move it are shown. */
    const int32_t space = window.height - rows - 1;
    const Size shown = {min32(map.width, window.width),
                        map.height <= space ? map.height : max32(1, space - 1)};
    place_corner(viewer, shown);
    const Rect area = {0, 0, window.width, rows + shown.height};
    draw_origin(viewer, canvas, slide_draw(canvas, area, slide, viewer->corner), area.height);
    draw_below_map(viewer, canvas, area.height, size_area(shown) < size_area(map));
}
