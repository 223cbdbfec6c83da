/* Writing the contents of a dialog or a card. panel.h gives them a place and a frame. */
#ifndef UI_SCREEN_PAGE_H
#define UI_SCREEN_PAGE_H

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

/* The contents alone, as much as fits the area; and the same from their row `top`. */
void page_draw(const Scene *scene, Panel panel, Rect area);
void page_draw_from(const Scene *scene, Panel panel, Rect area, int32_t top);

/* The rows that the contents take at that width. */
int32_t page_rows(const Scene *scene, Panel panel, int32_t width);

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
