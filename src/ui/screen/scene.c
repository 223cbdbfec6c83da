#include "ui/screen/scene.h"

#include <stdio.h>

/* Scrolling repaints everything, so the camera stays put until the focus nears the edge, and then
 * jumps. It lands on a coarse grid, so that even a camera with no memory seldom moves. */
static int32_t follow(int32_t camera, int32_t focus, int32_t shown, int32_t level) {
    if (level <= shown)
        return -(shown - level) / 2;
    const int32_t margin = max32(2, shown / 5);
    const int32_t stride = max32(1, shown / 4);
    if (focus < camera + margin || focus >= camera + shown - margin)
        camera = (focus - shown / 2 + stride / 2) / stride * stride;
    return clamp32(camera, 0, level - shown);
}

static void draw_too_small(Canvas *canvas) {
    const Size size = canvas->size;
    char text[80];
    snprintf(text, sizeof text, "Need %dx%d; this window is too small, at %dx%d.", MIN_WIDTH,
             MIN_HEIGHT, size.width, size.height);
    canvas_wrap(canvas, (Rect){0, 0, size.width, size.height}, INK_PLAIN, text);
}

/* A lesson adds its goal; and if enough of the level still shows, its text and a row of keys. */
static int32_t banner_rows(const Scene *scene) {
    enum { OTHER_ROWS = 4, LEAST_MAP_ROWS = 8 };
    const Lesson *lesson = scene_lesson(scene);
    if (!lesson || scene->unsaved)
        return scene->unsaved || scene->practice ? 1 : 0;
    const Size window = scene->canvas->size;
    const Rect measure = {0, 0, min32(window.width - 2, LESSON_LINE_SIZE - 1), 0};
    const int32_t least = 1 + canvas_wrap(scene->canvas, measure, INK_PLAIN, lesson->goal);
    const int32_t most = least + canvas_wrap(scene->canvas, measure, INK_PLAIN, lesson->text) + 1;
    return most + min32(lesson->size.height, LEAST_MAP_ROWS) + OTHER_ROWS <= window.height ? most
                                                                                           : least;
}

bool scene_begin(Scene *scene, Size window, Point focus) {
    canvas_reset(scene->canvas, window);
    if (!window_is_playable(window)) {
        draw_too_small(scene->canvas);
        return false;
    }
    const Size level = scene->view->size;
    scene->pointed = rect_around(focus, 0);
    outlook_fill(&scene->outlook, scene->view);
    scene->theme = scene->view->level.theme;
    scene->regions = lay_out_window(window, scene->view, banner_rows(scene));
    scene->camera.x = follow(scene->camera.x, focus.x, scene->regions.map.width, level.width);
    scene->camera.y = follow(scene->camera.y, focus.y, scene->regions.map.height, level.height);
    return true;
}

Cell *scene_cell(const Scene *scene, Point at) {
    const Point place = scene_to_screen(scene, at);
    if (!rect_contains(scene->regions.map, place))
        return NULL;
    return &scene->canvas->cells[grid_index(scene->canvas->size, place)];
}
