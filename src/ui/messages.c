/* The message rows under the map. The messages of one turn share rows, newest at the bottom. */
#include "cells.h"
#include "scene.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_BORROWED_ROWS = 6, MESSAGE_SIZE = JOURNAL_TEXT_SIZE + 24 };

/* Journal lines first to last, which share a row; or one long line, which takes several. */
typedef struct {
    int32_t first, last, rows;
} Paragraph;

/* What a lesson such as "Keg ram: ..." is about, so that its glyph can point it out on the map. */
static Kind lesson_subject(const JournalLine *line) {
    const size_t length = strcspn(line->text, ":");
    if (line->tone != TONE_LESSON || line->text[length] != ':')
        return KIND_NONE;
    for (Kind kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        const char *name = kind_info(kind)->name;
        if (strlen(name) == length && strncasecmp(name, line->text, length) == 0)
            return kind;
    }
    return KIND_NONE;
}

static const char *message_text(const JournalLine *line, char text[MESSAGE_SIZE]) {
    const Kind kind = lesson_subject(line);
    const char glyph[] = {(char)kind_info(kind)->ascii, ' ', '\0'};
    const int32_t used = snprintf(text, MESSAGE_SIZE, "%s%s", kind ? glyph : "", line->text);
    if (line->repeats > 1)
        snprintf(text + used, (size_t)(MESSAGE_SIZE - used), " (x%d)", line->repeats);
    return text;
}

int32_t draw_message(Canvas *canvas, Rect area, Palette palette, const JournalLine *line,
                     bool bright) {
    char text[MESSAGE_SIZE];
    const Ink ink = bright ? tone_ink(palette, line->tone) : INK_QUIET;
    const int32_t rows = canvas_wrap(canvas, area, ink, message_text(line, text));
    const Kind kind = lesson_subject(line);
    if (kind) {
        const Cell cell = kind_cell(palette, kind);
        canvas_put(canvas, (Point){area.x, area.y}, cell.glyph, cell.ink);
    }
    return rows;
}

static int32_t batch_of(const Scene *scene, int32_t index) {
    return min32(journal_line(scene->journal, index)->turn, scene->fresh_turn);
}

static bool is_fresh(const Scene *scene, int32_t index) {
    return index >= 0 && batch_of(scene, index) == scene->fresh_turn;
}

static Paragraph paragraph_ending(const Scene *scene, int32_t last) {
    const int32_t width = scene->regions.messages.width - 2;
    char text[MESSAGE_SIZE];
    int32_t used = (int32_t)strlen(message_text(journal_line(scene->journal, last), text));
    const int32_t rows = canvas_wrap(scene->canvas, (Rect){0, 0, width, 0}, INK_PLAIN, text);
    int32_t first = last;
    for (; first > 0 && batch_of(scene, first - 1) == batch_of(scene, last); first--) {
        used += 1 + (int32_t)strlen(message_text(journal_line(scene->journal, first - 1), text));
        if (used > width)
            break;
    }
    return (Paragraph){first, last, rows};
}

static void draw_paragraph(const Scene *scene, Paragraph paragraph, Rect area) {
    for (int32_t i = paragraph.first; i <= paragraph.last; i++) {
        const JournalLine *line = journal_line(scene->journal, i);
        char text[MESSAGE_SIZE];
        draw_message(scene->canvas, area, scene->palette, line, is_fresh(scene, i));
        area.x += (int32_t)strlen(message_text(line, text)) + 1;
    }
}

static bool row_in_sight(const Scene *scene, int32_t y) {
    for (int32_t x = 0; x < scene->regions.map.width; x++) {
        const Spot spot = view_spot(scene->view, (Point){scene->camera.x + x, y});
        if ((spot.flags & (SPOT_VISIBLE | SPOT_MARKED)) && ground_is_walkable(spot.ground))
            return true;
    }
    return false;
}

static int32_t rows_to_borrow(const Scene *scene) {
    const int32_t bottom = scene->camera.y + scene->regions.map.height - 1;
    int32_t rows = 0;
    while (rows < MOST_BORROWED_ROWS && !row_in_sight(scene, bottom - rows))
        rows++;
    return rows;
}

static int32_t count_fresh(const Scene *scene, int32_t last) {
    int32_t count = 0;
    while (is_fresh(scene, last - count))
        count++;
    return count;
}

int32_t draw_messages(const Scene *scene) {
    const Rect area = scene->regions.messages;
    const int32_t newest = journal_count(scene->journal) - 1;
    int32_t y = area.y + area.height;
    int32_t last = newest;
    while (last >= 0) {
        Paragraph paragraph = paragraph_ending(scene, last);
        int32_t top = area.y;
        if (y - paragraph.rows < top && is_fresh(scene, last))
            top -= rows_to_borrow(scene);
        if (y - paragraph.rows < top && last != newest)
            break;
        paragraph.rows = min32(paragraph.rows, y - top);
        y -= paragraph.rows;
        if (y < area.y)
            canvas_fill(scene->canvas, (Rect){area.x, y, area.width, paragraph.rows}, GLYPH_BLANK,
                        INK_PLAIN);
        draw_paragraph(scene, paragraph, (Rect){area.x + 1, y, area.width - 2, paragraph.rows});
        last = paragraph.first - 1;
    }
    return count_fresh(scene, last);
}
