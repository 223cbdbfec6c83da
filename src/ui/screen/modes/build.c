/* The screen that shows the whole build. */
#include "ui/screen/modes/modes.h"

#include "ui/words/build.h"

enum { BUILD_WIDTH = 74 };

void write_kind_entry(void *context, Kind kind, const char *name, const char *text) {
    Page *page = context;
    page_entry(page, kind_cell(page->scene->palette, kind), name, text);
}

static void write_build(Page *page, const void *context) {
    (void)context;
    build_describe(page->scene->view, write_kind_entry, page);
}

void build_draw(Ui *ui) {
    draw_reading(ui, (Panel){"Your build", BUILD_WIDTH, write_build, NULL});
}
