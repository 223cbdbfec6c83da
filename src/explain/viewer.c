#include "explain/viewer.h"

/* In milliseconds. A stage that would play for longer takes several steps at a tick. */
enum { READING_DELAY = 3500, LONGEST_STAGE = 60000 };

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
    slide_free(&viewer->slide);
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
        viewer->stage = STAGE_TREE;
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
    viewer->stepping = viewer->follows = true;
}

/* A stage that is shown whole plays from its start, and the last of all from the very start. */
static void play(Viewer *viewer) {
    if (is_at_end(viewer))
        show_stage(viewer, STAGE_LAYOUT);
    if (viewer->step == last_step(viewer))
        viewer->step = 0;
    viewer->playing = viewer->stepping = true;
}

static void pan_across(Viewer *viewer, int32_t by) {
    viewer->corner.x += by * PAN_ACROSS;
    viewer->follows = false;
}

static void pan_down(Viewer *viewer, int32_t by) {
    viewer->corner.y += by * PAN_DOWN;
    viewer->follows = false;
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
    {{CODE_END, '0'}, show_stage, STAGE_FINISHED},
    {{'n'}, change_seed, 1},
    {{'p', 'N'}, change_seed, -1},
    {{'c'}, change_connector, 1},
    {{'d', 'L'}, pan_across, 1},
    {{'a', 'H'}, pan_across, -1},
    {{'s', 'J'}, pan_down, 1},
    {{'w', 'K'}, pan_down, -1},
};

bool viewer_press(Viewer *viewer, Key key) {
    if (viewer->helping) {
        viewer->helping = false;
        return true;
    }
    viewer->helping = key.code == '?';
    const bool was_playing = viewer->playing;
    viewer->playing = false;
    viewer->notice.text[0] = '\0';
    if (key.code == ' ' && !was_playing)
        play(viewer);
    if (key.code >= '1' && key.code <= '9')
        show_stage(viewer, (int32_t)key.code - '1');
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        for (int32_t j = 0; j < COUNT_OF(KEYS[i].codes) && KEYS[i].codes[j]; j++)
            if (KEYS[i].codes[j] == key.code)
                KEYS[i].act(viewer, KEYS[i].by);
    return key.code != 'q' && key.code != CODE_ESCAPE;
}

int32_t viewer_delay(const Viewer *viewer) {
    const bool has_new_caption = viewer->step == 0 || viewer->step == last_step(viewer);
    return has_new_caption ? READING_DELAY : stage_step_time(viewer->stage);
}

void viewer_tick(Viewer *viewer) {
    change_step(viewer, 1 + last_step(viewer) / (LONGEST_STAGE / stage_step_time(viewer->stage)));
    viewer->playing = !is_at_end(viewer);
}
