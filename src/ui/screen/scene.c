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
    scene->regions = lay_out_window(window, scene->view, scene->unsaved || scene->practice ? 1 : 0);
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
