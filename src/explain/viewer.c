#include "explain/viewer.h"

#include "slide.h"

#include <stdio.h>

/* In milliseconds. A stage with many steps takes several at a tick, and so no longer to play. */
enum { STEP_DELAY = 300, READING_DELAY = 2500, MOST_TICKS_A_STAGE = 24 };

enum { PAN_ACROSS = 20, PAN_DOWN = 8 };

static int32_t last_step(const Viewer *viewer) {
    return stage_last_step(&viewer->trace, viewer->stage);
}

static void show_stage(Viewer *viewer, int32_t stage) {
    viewer->stage = (Stage)clamp32(stage, 0, STAGE_COUNT - 1);
    viewer->step = last_step(viewer);
    viewer->stepping = false;
}

static bool record(Viewer *viewer, Failure *failure) {
    const LevelId id = requested_level(&viewer->request, viewer->seed.value, viewer->depth);
    const RdOptions options = requested_options(&viewer->request, viewer->seed.value, id);
    if (!trace_record(&viewer->trace, &options, &viewer->seed, id, viewer->bare, failure))
        return false;
    viewer->options = options;
    return true;
}

bool viewer_start(Viewer *viewer, Failure *failure) {
    if (!record(viewer, failure))
        return false;
    show_stage(viewer, STAGE_LAYOUT);
    return true;
}

void viewer_free(Viewer *viewer) {
    trace_free(&viewer->trace);
    canvas_free(&viewer->slide.map);
}

/* If the new level cannot be made, the old one is made again. The seed and connector stay as they
 * were asked for, so that the same key goes on past them. */
static void remake(Viewer *viewer) {
    const Seed shown_seed = viewer->trace.exported.seed;
    const LevelId shown_id = viewer->trace.exported.id;
    if (!record(viewer, &viewer->notice))
        trace_record(&viewer->trace, &viewer->options, &shown_seed, shown_id, viewer->bare,
                     &(Failure){0});
    show_stage(viewer, (int32_t)viewer->stage);
}

static void change_seed(Viewer *viewer, int32_t by) {
    viewer->seed = (Seed){.value = viewer->seed.value + (uint64_t)by};
    remake(viewer);
}

static void change_connector(Viewer *viewer, int32_t by) {
    const int32_t usable =
        viewer->options.layout == RD_LAYOUT_BSP ? RD_CONNECT_COUNT : RD_CONNECT_TREE;
    LevelRequest *request = &viewer->request;
    const RdConnector last =
        request->has_connector ? request->options.connector : viewer->options.connector;
    request->options.connector = (RdConnector)(((int32_t)last + by) % usable);
    request->has_connector = true;
    /* If tree has forced bsp on this seed's theme, the rooms must stay when tree goes. */
    const LevelId id = requested_level(request, viewer->seed.value, viewer->depth);
    if (last == RD_CONNECT_TREE && viewer->options.layout == RD_LAYOUT_BSP &&
        requested_options(request, viewer->seed.value, id).layout != RD_LAYOUT_BSP)
        request->keeps_bsp = true;
    if (viewer->stage < STAGE_RAYS)
        viewer->stage = STAGE_CORRIDORS;
    remake(viewer);
}

static void change_stage(Viewer *viewer, int32_t by) {
    const bool unfinished = by > 0 && viewer->step < last_step(viewer);
    show_stage(viewer, (int32_t)viewer->stage + (unfinished ? 0 : by));
}

static bool is_at_end(const Viewer *viewer) {
    return viewer->stage == STAGE_FINISHED && viewer->step == last_step(viewer);
}

/* A stage that was shown whole is stepped through from its start, before the next one begins. */
static void change_step(Viewer *viewer, int32_t by) {
    if (by > 0 && !viewer->stepping && viewer->step > 0) {
        viewer->step = 0;
    } else if (by > 0 && viewer->step == last_step(viewer) && !is_at_end(viewer)) {
        viewer->stage++;
        viewer->step = 0;
    } else if (by < 0 && viewer->step == 0 && viewer->stage != STAGE_LAYOUT) {
        show_stage(viewer, (int32_t)viewer->stage - 1);
    } else {
        viewer->step = clamp32(viewer->step + by, 0, last_step(viewer));
    }
    viewer->stepping = true;
}

/* A stage that is shown whole plays from its start, and the last of all from the very start. */
static void play(Viewer *viewer) {
    if (is_at_end(viewer))
        show_stage(viewer, STAGE_LAYOUT);
    if (viewer->step == last_step(viewer))
        viewer->step = 0;
    viewer->playing = true;
}

static void pan_across(Viewer *viewer, int32_t by) {
    viewer->corner.x += by * PAN_ACROSS;
}

static void pan_down(Viewer *viewer, int32_t by) {
    viewer->corner.y += by * PAN_DOWN;
}

static const struct {
    uint32_t codes[4];
    void (*act)(Viewer *viewer, int32_t by);
    int32_t by;
} KEYS[] = {
    {{CODE_RIGHT, 'l', CODE_ENTER, CODE_PAGE_DOWN}, change_stage, 1},
    {{CODE_LEFT, 'h', CODE_BACKSPACE, CODE_PAGE_UP}, change_stage, -1},
    {{CODE_DOWN, 'j', '.', CODE_WHEEL_DOWN}, change_step, 1},
    {{CODE_UP, 'k', ',', CODE_WHEEL_UP}, change_step, -1},
    {{CODE_HOME}, show_stage, STAGE_LAYOUT},
    {{CODE_END}, show_stage, STAGE_FINISHED},
    {{'n'}, change_seed, 1},
    {{'p', 'N'}, change_seed, -1},
    {{'c'}, change_connector, 1},
    {{'d', 'L'}, pan_across, 1},
    {{'a', 'H'}, pan_across, -1},
    {{'s', 'J'}, pan_down, 1},
    {{'w', 'K'}, pan_down, -1},
};

bool viewer_press(Viewer *viewer, Key key) {
    const bool was_playing = viewer->playing;
    viewer->playing = false;
    viewer->notice.text[0] = '\0';
    if (key.code == ' ' && !was_playing)
        play(viewer);
    if (key.code >= '1' && key.code < '1' + STAGE_COUNT)
        show_stage(viewer, (int32_t)key.code - '1');
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        for (int32_t j = 0; j < COUNT_OF(KEYS[i].codes) && KEYS[i].codes[j]; j++)
            if (KEYS[i].codes[j] == key.code)
                KEYS[i].act(viewer, KEYS[i].by);
    return key.code != 'q' && key.code != CODE_ESCAPE;
}

int32_t viewer_delay(const Viewer *viewer) {
    return viewer->step == last_step(viewer) ? READING_DELAY : STEP_DELAY;
}

void viewer_tick(Viewer *viewer) {
    change_step(viewer, 1 + last_step(viewer) / MOST_TICKS_A_STAGE);
    viewer->playing = !is_at_end(viewer);
}

static int32_t draw_hint(Canvas *canvas, int32_t x, const char *key, const char *action) {
    const int32_t y = canvas->size.height - 1;
    x = canvas_text(canvas, (Point){x, y}, INK_STRONG, key);
    return canvas_printf(canvas, (Point){x, y}, INK_QUIET, " %s  ", action);
}

static void draw_hints(const Viewer *viewer, Canvas *canvas, bool pans) {
    int32_t x = draw_hint(canvas, 0, "Left/Right", "stage");
    x = draw_hint(canvas, x, "Up/Down", "step");
    x = draw_hint(canvas, x, "Space", viewer->playing ? "pause" : "play");
    x = draw_hint(canvas, x, pans ? "n" : "n/p", "seed");
    x = draw_hint(canvas, x, "c", pans ? "connect" : "connector");
    x = pans ? draw_hint(canvas, x, "wasd", "pan") : x;
    draw_hint(canvas, x, "q", pans ? "" : "quit");
}

/* At the top right, or over the map's bottom row, which holds no floor, if that has no room. */
static void draw_origin(const Viewer *viewer, Canvas *canvas, int32_t first_free) {
    const ExportedLevel *exported = &viewer->trace.exported;
    char seed[SEED_TEXT_SIZE], text[sizeof(Title)];
    const int32_t width = snprintf(
        text, sizeof text, viewer->trace.attempts > 1 ? " Seed %s, %s, attempt %d" : " Seed %s, %s",
        seed_text(&exported->seed, seed), RD_CONNECTOR_NAMES[exported->level->connector],
        viewer->trace.attempts);
    const int32_t x = max32(0, canvas->size.width - width);
    canvas_text(canvas, (Point){x, x >= first_free ? 0 : canvas->size.height - 2}, INK_QUIET, text);
}

void viewer_draw(Viewer *viewer, Size window, Canvas *canvas) {
    const Size map = viewer->trace.exported.level->size;
    const Rect area = {0, 0, window.width, window.height - 1};
    const int32_t rows = slide_text_rows(window.width);
    const Size hidden = {max32(0, map.width - area.width),
                         max32(0, map.height - max32(1, area.height - rows))};
    viewer->corner = (Point){clamp32(viewer->corner.x, 0, hidden.width),
                             clamp32(viewer->corner.y, 0, hidden.height)};
    slide_make(&viewer->trace, viewer->stage, viewer->step, viewer->palette, &viewer->slide);
    if (viewer->notice.text[0])
        viewer->slide.caption = viewer->notice.text;
    canvas_reset(canvas, window);
    draw_origin(viewer, canvas, slide_draw(canvas, area, &viewer->slide, viewer->corner));
    draw_hints(viewer, canvas, hidden.width > 0 || hidden.height > 0);
}
