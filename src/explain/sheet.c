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

static Size panel_size(const Trace *trace) {
    const Size map = trace->exported.level->size;
    return (Size){max32(map.width, CAPTION_WIDTH), map.height + slide_text_rows(CAPTION_WIDTH)};
}

static void draw_stage(Canvas *sheet, Point at, const Trace *trace, Stage stage, Palette palette) {
    const Size size = panel_size(trace);
    Slide slide = {0};
    slide_make(trace, stage, stage_last_step(trace, stage), palette, &slide);
    slide_draw(sheet, (Rect){at.x, at.y, size.width, size.height}, &slide, (Point){0, 0});
    canvas_free(&slide.map);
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
    Canvas panel = {0};
    fprintf(out, "%s\n", title_of(trace).text);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        canvas_reset(&panel, panel_size(trace));
        draw_stage(&panel, (Point){0, 0}, trace, stage, PALETTE_STANDARD);
        fputc('\n', out);
        write_rows(out, &panel);
    }
    canvas_free(&panel);
}

void sheet_write_svg(FILE *out, const Trace *trace, Palette palette) {
    const Size panel = panel_size(trace), pitch = {panel.width + GUTTER, panel.height + 1};
    const SheetTitle title = title_of(trace);
    Canvas sheet = {0};
    canvas_reset(&sheet, (Size){SHEET_COLUMNS * pitch.width - GUTTER,
                                TITLE_ROWS + STAGE_COUNT / SHEET_COLUMNS * pitch.height - 1});
    canvas_text(&sheet, (Point){0, 0}, INK_STRONG, title.text);
    for (int32_t stage = 0; stage < STAGE_COUNT; stage++) {
        const Point at = {stage % SHEET_COLUMNS * pitch.width,
                          TITLE_ROWS + stage / SHEET_COLUMNS * pitch.height};
        draw_stage(&sheet, at, trace, (Stage)stage, palette);
    }
    picture_write_svg(out, &sheet, title.text);
    canvas_free(&sheet);
}
