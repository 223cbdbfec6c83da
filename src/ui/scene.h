/* The parts of the play screen, and what each is drawn from. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "ui/actions.h"
#include "ui/palette.h"

enum { MIN_WIDTH = 40, MIN_HEIGHT = 12 };

/* Where the parts lie in the window. The sidebar's width is 0 where there is none. The banner lies
 * above `whole`, so that nothing covers it, and has no height while the run is saved. */
typedef struct {
    Rect banner, whole, status, map, sidebar, messages, footer;
} Regions;

typedef struct {
    const View *view;
    const Journal *journal;
    const Keymap *keymap;
    Palette palette;
    Theme theme;
    Canvas *canvas;
    Regions regions;
    Point camera;        /* the cell of the level at the top left of the map */
    int32_t fresh_turn;  /* messages from this turn on are news */
    const char *unsaved; /* the banner's text; NULL while all is saved */
} Scene;

/* A key and what it does, for the footer. Any move stands for all of them. A list of hints ends
 * with one whose `what` is NULL. */
typedef struct {
    Action action;
    const char *what;
} Hint;

static inline bool health_is_low(const View *view) {
    return 3 * view->health <= view->max_health;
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

/* The status, the map and any sidebar. */
void draw_world(const Scene *scene);
void draw_status(const Scene *scene);
void draw_sidebar(const Scene *scene);

/* The latest messages, and after them a note, unless that is NULL. A flood of them borrows rows of
 * the map that are well clear of all in sight. Returns how many of the news still did not fit. */
int32_t draw_messages(const Scene *scene, const char *note);

/* A journal line with its count of repeats, wrapped. Returns how many rows all of it needs. */
int32_t draw_message(Canvas *canvas, Rect area, Palette palette, const JournalLine *line,
                     bool bright);

/* The footer: as many of the hints as fit; a line of text; or whatever matters most in play. */
void draw_hints(const Scene *scene, const Hint *hints);
void draw_prompt(const Scene *scene, Ink ink, const char *text);
void draw_footer(const Scene *scene, int32_t unread);

/* Which of the view's offers the footer names, if any. */
enum { NO_OFFER = -1 };
int32_t hinted_offer(const View *view);

/* A bar of `width` cells, which is empty or full only when the value is. Returns the next column.
 */
int32_t draw_gauge(const Scene *scene, Point at, int32_t width, int32_t value, int32_t most);

#endif
