/* The layout and the camera of the play screen, and what its parts are drawn from. */
#ifndef UI_SCREEN_SCENE_H
#define UI_SCREEN_SCENE_H

#include "auto/outlook.h"
#include "play/practice.h"
#include "ui/actions.h"
#include "ui/palette.h"
#include "ui/screen/layout.h"

enum { MIN_WIDTH = 40, MIN_HEIGHT = 12 };

typedef struct Buttons Buttons;

typedef struct {
    const View *view;
    const Journal *journal;
    const Keymap *keymap;
    Palette palette;
    Theme theme;
    bool daily; /* the run is one */
    Canvas *canvas;
    Buttons *buttons; /* NULL for a picture that cannot be clicked */
    Regions regions;
    Outlook outlook; /* of the view, made once a frame */
    Point camera;    /* the cell of the level at the top left of the map */
    Rect pointed; /* the cells of the level that a cursor or a route shows; text keeps off them */
    bool
        cramped; /* text that was asked for cannot spare the whole room, but only what is at hand */
    Item taken;  /* the latest item that was picked up; zeros if none */
    int32_t taken_turn;
    int32_t fresh_turn;       /* messages from this turn on are news */
    const char *unsaved;      /* the banner's text; NULL while all is saved */
    const Practice *practice; /* the one being played, or NULL */
} Scene;

static inline const Lesson *scene_lesson(const Scene *scene) {
    return scene->practice ? scene->practice->lesson : NULL;
}

static inline bool window_is_playable(Size window) {
    return window.width >= MIN_WIDTH && window.height >= MIN_HEIGHT;
}

/* Blanks the canvas, lays the window out, and moves the camera if `focus` is near its edge. If the
 * window is too small, it draws a notice instead and returns false. */
bool scene_begin(Scene *scene, Size window, Point focus);

static inline Point scene_to_screen(const Scene *scene, Point at) {
    return (Point){at.x - scene->camera.x + scene->regions.map.x,
                   at.y - scene->camera.y + scene->regions.map.y};
}

/* The drawn cell for a cell of the level; NULL if the camera does not show it. */
Cell *scene_cell(const Scene *scene, Point at);

#endif
