#include "explain/sheet.h"

#include "export/picture.h"
#include "slide.h"

enum { SHEET_COLUMNS = 2, GUTTER = 3, TITLE_ROWS = 2 };

typedef struct {
    char text[sizeof(Title) + 64];
} SheetTitle;

static SheetTitle title_of(const Trace *trace) {
    const RdLevel *level = trace->exported.level;
    SheetTitle title;
    snprintf(title.text, sizeof title.text,
             trace->attempts > 1 ? "%s (%s, %s; attempt %d)" : "%s (%s, %s)",
             exported_level_title(&trace->exported).text, RD_LAYOUT_NAMES[level->layout],
             RD_CONNECTOR_NAMES[level->connector], trace->attempts);
    return title;
}

/* The whole of a stage, with its legend under the map. Release it with canvas_free. */
static Canvas panel_new(const Trace *trace, Stage stage, Palette palette) {
    Slide slide = {0};
    Canvas panel = {0};
    slide_make(trace, stage, stage_last_step(trace, stage), palette, &slide);
    const int32_t width = max32(slide.map.size.width, CAPTION_WIDTH);
    const int32_t bottom = slide_text_rows(width) + slide.map.size.height;
    const int32_t rows = slide_draw_legend(&panel, (Rect){0, 0, width, 0}, &slide).height;
    canvas_reset(&panel, (Size){width, bottom + rows});
    slide_draw(&panel, (Rect){0, 0, width, bottom}, &slide, (Point){0, 0});
    slide_draw_legend(&panel, (Rect){0, bottom, width, rows}, &slide);
    slide_free(&slide);
    return panel;
}

static void write_rows(FILE *out, const Canvas *canvas) {
    for (int32_t y = 0; y < canvas->size.height; y++) {
        const Cell *row = &canvas->cells[y * canvas->size.width];
        int32_t length = canvas->size.width;
        while (length > 0 && row[length - 1].glyph.ascii == ' ')
            length--;
        for (int32_t x = 0; x < length; x++)
            fputc(row[x].glyph.ascii, out);
        fputc('\n', out);
    }
}

void sheet_write_text(FILE *out, const Trace *trace) {
    fprintf(out, "%s\n", title_of(trace).text);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        Canvas panel = panel_new(trace, stage, PALETTE_STANDARD);
        fputc('\n', out);
        write_rows(out, &panel);
        canvas_free(&panel);
    }
}

void sheet_write_svg(FILE *out, const Trace *trace, Palette palette) {
    Canvas panels[STAGE_COUNT], sheet = {0};
    Point places[STAGE_COUNT];
    Size size = {0, TITLE_ROWS - 1};
    for (int32_t i = 0; i < STAGE_COUNT; i++) {
        panels[i] = panel_new(trace, (Stage)i, palette);
        places[i] = i % SHEET_COLUMNS == 0
                        ? (Point){0, size.height + 1}
                        : (Point){places[i - 1].x + panels[i].size.width + GUTTER, places[i - 1].y};
        size.width = max32(size.width, places[i].x + panels[i].size.width);
        size.height = max32(size.height, places[i].y + panels[i].size.height);
    }
    const SheetTitle title = title_of(trace);
    canvas_reset(&sheet, size);
    canvas_text(&sheet, (Point){0, 0}, INK_STRONG, title.text);
    for (int32_t i = 0; i < STAGE_COUNT; i++) {
        canvas_copy(&sheet, places[i], &panels[i],
                    (Rect){0, 0, panels[i].size.width, panels[i].size.height});
        canvas_free(&panels[i]);
    }
    picture_write_svg(out, &sheet, title.text);
    canvas_free(&sheet);
}
