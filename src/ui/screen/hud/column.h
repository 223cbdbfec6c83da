/* A sidebar, which is filled from the top. What does not fit is left out. */
#ifndef UI_SCREEN_COLUMN_H
#define UI_SCREEN_COLUMN_H

#include "ui/screen/buttons.h"

typedef struct {
    const Scene *scene;
    Rect area;
    int32_t y;
    int32_t width; /* for text */
} Column;

Column column_begin(const Scene *scene, Rect area);

static inline int32_t column_rows_left(const Column *column) {
    return column->area.y + column->area.height - column->y;
}

/* Starts a section, with the key that opens more of it unless that is ACTION_NONE. If there is no
 * room for a row under it, it draws nothing, nor will any later one, and returns false. */
bool column_heading(Column *column, const char *title, Action action);

/* A glyph, or else an indent; a name, cut short if need be; and a figure at the right. */
typedef struct {
    Cell cell;
    Ink ink;
    const char *name;
    Ink figure_ink;
    const char *figure;     /* may be NULL */
    Button button;          /* its area is the row */
    const char *short_name; /* for when the name does not fit; or NULL */
} ColumnRow;

void column_add(Column *column, ColumnRow row);

/* Quiet text, wrapped, if all of it fits. */
void column_note(Column *column, int32_t indent, const char *text);

#endif
