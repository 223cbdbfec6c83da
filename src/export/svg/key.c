/* Sets the key in columns. There are no font metrics, so widths are generous estimates. */
#include "key.h"

#include "base/text.h"
#include "export/escape.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_HEIGHT = 14, ENTRY_GAP = 5, HEADING_HEIGHT = 26, INDENT = 24, GUTTER = 18 };

/* In tenths of a unit. */
static int32_t width_of(uint32_t character, bool bold) {
    enum { NARROW = 40, ORDINARY = 69, BROAD = 96, FULL = 120, FIRST_FULL_WIDTH = 0x2E80 };
    int32_t width = character >= FIRST_FULL_WIDTH ? FULL : ORDINARY;
    if (character <= 'z' && strchr(" fijlrt.,:;'()", (int)character))
        width = NARROW;
    else if (character == 'm' || character == 'w' || (character >= 'A' && character <= 'Z'))
        width = BROAD;
    return bold ? width * 9 / 8 : width;
}

/* Where the line that starts here ends: after a space, if there is one. */
static size_t line_end(const KeyEntry *entry, size_t start, int32_t width) {
    size_t end = start, after_space = 0;
    for (int32_t used = 0; end < entry->length;) {
        const char *next = entry->text + end;
        const uint32_t character = text_next(&next);
        used += width_of(character, end < entry->note);
        if (used > width * 10 && character != ' ' && end > start)
            return after_space ? after_space : end;
        end = (size_t)(next - entry->text);
        after_space = character == ' ' && strncmp(next, "\u00d7", 2) != 0 ? end : after_space;
    }
    return end;
}

static int32_t text_width(int32_t width, int32_t columns) {
    return (width + GUTTER) / columns - GUTTER - INDENT;
}

static int32_t entry_height(const KeyEntry *entry, int32_t width) {
    int32_t height = ENTRY_GAP + (entry->heading ? HEADING_HEIGHT : 0);
    for (size_t at = 0; at < entry->length; at = line_end(entry, at, width))
        height += LINE_HEIGHT;
    return height;
}

static int32_t columns_needed(const int32_t *heights, int32_t count, int32_t height) {
    int32_t columns = 1;
    for (int32_t i = 0, used = 0; i < count; i++) {
        const bool overflows = used + heights[i] > height;
        columns += overflows;
        used = (overflows ? 0 : used) + heights[i];
    }
    return columns;
}

int32_t key_height(const KeyEntries *entries, int32_t width, int32_t columns) {
    int32_t *heights = memory_new(entries->count, sizeof *heights);
    int32_t total = 0, height = 0;
    for (int32_t i = 0; i < entries->count; i++) {
        heights[i] = entry_height(&entries->items[i], text_width(width, columns));
        total += heights[i];
        height = max32(height, heights[i]);
    }
    height = max32(height, total / columns);
    while (columns_needed(heights, entries->count, height) > columns)
        height += ENTRY_GAP;
    free(heights);
    return height;
}

/* The part of a line that lies between two offsets. */
static void write_span(FILE *out, const KeyEntry *entry, const size_t line[2], size_t from,
                       size_t to, const char *style) {
    const char *at = entry->text + (from > line[0] ? from : line[0]);
    const char *end = entry->text + (to < line[1] ? to : line[1]);
    if (at >= end)
        return;
    fprintf(out, "<tspan%s>", style);
    while (at < end)
        escape_xml_character(out, text_next(&at));
    fputs("</tspan>", out);
}

static void write_symbol(FILE *out, const KeyEntry *entry, Point at) {
    /* These two symbols are drawn off to one side of what they label. */
    const Point shift = strcmp(entry->symbol, "prize") == 0   ? (Point){8, 9}
                        : strcmp(entry->symbol, "elite") == 0 ? (Point){0, 11}
                                                              : (Point){0, 0};
    fprintf(out, "<g transform=\"translate(%d %d) scale(.85)\" " PEN ">", at.x, at.y);
    if (entry->ground)
        fprintf(out,
                "<rect x=\"-10\" y=\"-10\" width=\"20\" height=\"20\" rx=\"4\" stroke-width=\".6\" "
                "fill=\"%s\"/>",
                ground_colour(entry->ground));
    fprintf(out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/></g>", entry->symbol, shift.x,
            shift.y);
}

static void write_entry(FILE *out, const KeyEntry *entry, Point at, int32_t width) {
    if (entry->heading) {
        fprintf(out,
                "<text x=\"%d\" y=\"%d\" font-size=\"14\" font-weight=\"bold\" "
                "fill=\"#8a2a1c\">%s</text>"
                "<path d=\"M%d %dh%d\" stroke=\"#8a2a1c\" stroke-width=\".7\"/>\n",
                at.x, at.y + 16, entry->heading, at.x, at.y + 21, width + INDENT);
        at.y += HEADING_HEIGHT;
    }
    if (entry->symbol[0])
        write_symbol(out, entry, (Point){at.x + 9, at.y + 8});
    if (entry->number)
        fprintf(out,
                "<text x=\"%d\" y=\"%d\" font-size=\"15\" font-weight=\"bold\" "
                "text-anchor=\"middle\">%d</text>",
                at.x + 9, at.y + KEY_FONT_SIZE, entry->number);
    for (size_t start = 0; start < entry->length; at.y += LINE_HEIGHT) {
        const size_t line[2] = {start, line_end(entry, start, width)};
        fprintf(out, "<text x=\"%d\" y=\"%d\" xml:space=\"preserve\">", at.x + INDENT,
                at.y + KEY_FONT_SIZE);
        write_span(out, entry, line, 0, entry->note, " font-weight=\"bold\"");
        write_span(out, entry, line, entry->note, entry->rest, " font-style=\"italic\"");
        write_span(out, entry, line, entry->rest, entry->length, "");
        fputs("</text>\n", out);
        start = line[1];
    }
}

void key_write(FILE *out, const KeyEntries *entries, Rect area, int32_t columns) {
    const int32_t width = text_width(area.width, columns);
    Point at = {area.x, area.y};
    fprintf(out, "<g id=\"legend\" font-size=\"%d\">\n", KEY_FONT_SIZE);
    for (const KeyEntry *entry = entries->items; entry < entries->items + entries->count; entry++) {
        const int32_t height = entry_height(entry, width);
        if (at.y + height > area.y + area.height)
            at = (Point){at.x + width + INDENT + GUTTER, area.y};
        write_entry(out, entry, at, width);
        at.y += height;
    }
    fputs("</g>\n", out);
}
