#include "map.h"

#include "export/contents.h"

#include <stdlib.h>
#include <string.h>

/* There are no font metrics, so LETTER_WIDTH is a generous estimate. */
enum { LETTER_WIDTH = 8, LINE_HEIGHT = 26, LEGEND_COLUMN = 175, ROOM_COLUMN = 520, INDENT = 30 };

/* A list of more rooms than this would dwarf the map. */
enum { MAX_ROOMS_LISTED = 60 };

typedef struct {
    FILE *out; /* NULL when only measuring */
    Rect area;
} Page;

static void write_text(Page page, Point at, const char *attributes, const char *text) {
    if (page.out)
        fprintf(page.out, "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", at.x, at.y + 5, attributes,
                text);
}

static void write_token(Page page, Point *at, const char *id, const char *name) {
    if (at->x + LEGEND_COLUMN > page.area.x + page.area.width)
        *at = (Point){page.area.x, at->y + LINE_HEIGHT};
    if (page.out)
        fprintf(page.out, "<use href=\"#%s\" x=\"%d\" y=\"%d\"/>", id, at->x + HALF_SQUARE, at->y);
    write_text(page, (Point){at->x + INDENT, at->y}, "", name);
    at->x += LEGEND_COLUMN;
}

/* These return the height of the next free line. */
static int32_t write_tokens(Page page, const int32_t counts[KIND_COUNT]) {
    Point at = {page.area.x, page.area.y};
    write_token(page, &at, "start", "start");
    write_token(page, &at, "exit", "stairs down");
    write_token(page, &at, "door", "door");
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (counts[kind] > 0)
            write_token(page, &at, svg_token_id(kind).text, kind_info(kind)->name);
    return at.y + LINE_HEIGHT;
}

static int32_t write_room(Page page, Point at, int32_t room, const Labels *labels) {
    char line[(ROOM_COLUMN - INDENT) / LETTER_WIDTH + sizeof(Label) + sizeof ", ,"];
    snprintf(line, sizeof line, "%d", room);
    write_text(page, (Point){at.x + HALF_SQUARE, at.y},
               " font-weight=\"bold\" text-anchor=\"middle\"", line);
    at.x += INDENT;
    int32_t used = 0;
    snprintf(line, sizeof line, "empty");
    for (int32_t i = 0; i < labels->count; i++) {
        const char *text = labels->items[i].text;
        if (used > 0 && (used + (int32_t)strlen(text)) * LETTER_WIDTH > ROOM_COLUMN - INDENT) {
            write_text(page, at, "", line);
            at.y += SQUARE;
            used = 0;
        }
        used += snprintf(line + used, sizeof line - (size_t)used, "%s%s", text,
                         i + 1 < labels->count ? ", " : "");
    }
    write_text(page, at, "", line);
    return at.y + LINE_HEIGHT;
}

static int32_t write_rooms(Page page, const ExportedLevel *exported, int32_t top) {
    const int32_t rooms = exported->level->room_count;
    const int32_t columns = max32(1, page.area.width / ROOM_COLUMN);
    const int32_t rows = (rooms + columns - 1) / columns;
    Contents contents = contents_new(exported);
    Labels labels = {0};
    int32_t bottom = top;
    for (int32_t room = 0, y = top; room < rooms; room++) {
        contents_list(&contents, room, &labels);
        const Point at = {page.area.x + room / rows * ROOM_COLUMN, room % rows == 0 ? top : y};
        y = write_room(page, at, room, &labels);
        bottom = max32(bottom, y);
    }
    free(labels.items);
    contents_free(&contents);
    return bottom;
}

int32_t svg_write_legend(FILE *out, const ExportedLevel *exported, const int32_t counts[KIND_COUNT],
                         Rect area) {
    const Page page = {out, area};
    const int32_t bottom = write_tokens(page, counts);
    if (exported->things.count == 0 || exported->level->room_count > MAX_ROOMS_LISTED)
        return bottom;
    if (out)
        fprintf(out, "<path d=\"M%d %dh%d\" stroke=\"#b9b09e\"/>\n", area.x, bottom, area.width);
    return write_rooms(page, exported, bottom + LINE_HEIGHT);
}
