/* A framed box over the map, whose contents scroll if the window is too short for them. */
#ifndef UI_SCREEN_PANEL_H
#define UI_SCREEN_PANEL_H

#include "ui/screen/buttons.h"

/* What a panel's contents are written on, a row at a time. Rows out of view are dropped. */
typedef struct {
    const Scene *scene;
    Canvas canvas;
    Point origin; /* where the canvas will lie on the screen */
    int32_t y;
} Page;

typedef struct {
    const char *title;
    int32_t width; /* of the contents, if the window allows */
    void (*write)(Page *page, const void *context);
    const void *context;
} Panel;

/* Where a panel's contents were last drawn, and the row of them that is at the top. */
typedef struct {
    Rect area;
    int32_t top;
    int32_t last_top; /* the top at which their end was in view */
} Viewport;

/* A top that is past the end of any contents. */
enum { FAR_DOWN = INT32_MAX / 2 };

/* Whether all of its contents would be in view. */
bool panel_fits(const Scene *scene, Panel panel);

/* Fades what is behind it, and brings viewport->top within the contents. */
void panel_draw(const Scene *scene, Panel panel, Viewport *viewport);

/* The part of the page that is still to be written. */
Rect page_rest(const Page *page, int32_t indent);

/* Its area is on the page. */
void page_add_button(const Page *page, Button button);

void page_text(Page *page, int32_t indent, Ink ink, const char *text);
void page_centred(Page *page, Ink ink, const char *text);

/* A blank row, and then the heading. */
void page_heading(Page *page, const char *text);

/* A glyph, a name and what it means: side by side if there is room, or else one under the other. */
void page_entry(Page *page, Cell cell, const char *name, const char *about);
void page_kind(Page *page, Kind kind);

#endif
