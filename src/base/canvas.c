#include "base/canvas.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void canvas_reset(Canvas *canvas, Size size) {
    if (!canvas->cells || size_area(size) != size_area(canvas->size)) {
        free(canvas->cells);
        canvas->cells = memory_new(size_area(size), sizeof(Cell));
    }
    canvas->size = size;
    canvas_fill(canvas, (Rect){0, 0, size.width, size.height}, GLYPH_BLANK, INK_PLAIN);
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_fill(Canvas *canvas, Rect area, Glyph glyph, Ink ink) {
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, (Point){x, y}, glyph, ink);
}

void canvas_copy(Canvas *canvas, Point to, const Canvas *source, Rect part) {
    for (int32_t y = 0; y < part.height; y++)
        for (int32_t x = 0; x < part.width; x++) {
            const Cell cell =
                source->cells[grid_index(source->size, (Point){part.x + x, part.y + y})];
            canvas_put(canvas, (Point){to.x + x, to.y + y}, cell.glyph, cell.ink);
        }
}

static Glyph next_glyph(const char **text) {
    const uint32_t character = text_next(text);
    if (!text_is_printable(character) || character > UINT16_MAX)
        return GLYPH_PLAIN('?');
    if (character <= '~')
        return GLYPH_PLAIN(character);
    return (Glyph){wcwidth((wchar_t)character) == 1 ? (uint16_t)character : '?', '?'};
}

int32_t canvas_text(Canvas *canvas, Point at, Ink ink, const char *text) {
    for (; *text; at.x++)
        canvas_put(canvas, at, next_glyph(&text), ink);
    return at.x;
}

int32_t canvas_printf(Canvas *canvas, Point at, Ink ink, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, ink, text);
}

int32_t canvas_wrap(Canvas *canvas, Rect area, Ink ink, const char *text) {
    Point at = {0, 0};
    while (*text) {
        const bool space = *text == ' ';
        const int32_t needed = space ? 1 + (int32_t)strcspn(text + 1, " ") : 1;
        const bool breaks = at.x > 0 && at.x + needed > area.width;
        if (breaks)
            at = (Point){0, at.y + 1};
        const Glyph glyph = next_glyph(&text);
        if (space && breaks)
            continue;
        if (at.y < area.height)
            canvas_put(canvas, (Point){area.x + at.x, area.y + at.y}, glyph, ink);
        at.x++;
    }
    return at.y + (at.x > 0);
}

Rendition ink_rendition(Ink ink) {
    const char colour[] = {';', '3', (char)('0' + ink.basic), '\0'};
    Rendition rendition;
    snprintf(rendition.text, sizeof rendition.text, "0%s%s%s%s%s",
             ink.style & STYLE_BOLD ? ";1" : "", ink.style & STYLE_DIM ? ";2" : "",
             ink.style & STYLE_UNDERLINE ? ";4" : "", ink.style & STYLE_REVERSE ? ";7" : "",
             ink.basic == BASIC_DEFAULT ? "" : colour);
    return rendition;
}

uint32_t colour_rgb(uint8_t colour) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const uint32_t levels[6] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (colour >= FIRST_GREY)
        return (8 + 10 * (uint32_t)(colour - FIRST_GREY)) * 0x010101;
    const int32_t cube = max32(0, colour - FIRST_OF_CUBE);
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}
