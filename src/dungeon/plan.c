/* Reads a drawn plan. Only where its floor cells lie relative to each other matters. */
#include "dungeon/plan.h"

#include "base/text.h"
#include "stages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Twice the largest plan, so that indentation and blank lines have room. */
    MOST_BYTES = 2 * MAP_MAX_SIDE * MAP_MAX_SIDE,
    /* This bounds the memory that a plan of pure noise would take. */
    MOST_STRETCHES = 1500000,
    BYTE_ORDER_MARK = 0xFEFF,
};

struct Plan {
    LIST(Span) floor; /* in the file's own columns and lines */
    Point low, high;  /* the corners of the floor */
    char name[200];
};

typedef struct {
    FILE *file;
    Plan *plan;
    Failure *failure;
    Point at; /* of the next character; both count from 1 */
} Reader;

static bool add_floor(Reader *reader) {
    Plan *plan = reader->plan;
    const Point at = reader->at;
    plan->low = (Point){min32(plan->low.x, at.x), min32(plan->low.y, at.y)};
    plan->high = (Point){max32(plan->high.x, at.x), at.y};
    if (point_distance(plan->low, plan->high) >= PLAN_MAX_SIDE)
        return fail(reader->failure,
                    "%s, line %d, column %d: the floor spreads over more than %dx%d cells; draw "
                    "a smaller plan",
                    plan->name, at.y, at.x, PLAN_MAX_SIDE, PLAN_MAX_SIDE);
    Span *last = plan->floor.count ? &plan->floor.items[plan->floor.count - 1] : NULL;
    if (last && last->start.y == at.y && last->start.x + last->length == at.x) {
        last->length++;
        return true;
    }
    if (plan->floor.count == MOST_STRETCHES)
        return fail(reader->failure,
                    "%s, line %d: the rows hold more than %d separate stretches of floor; draw a "
                    "smaller or simpler plan",
                    plan->name, at.y, MOST_STRETCHES);
    LIST_PUSH(plan->floor, (Span){at, 1, NONE});
    return true;
}

/* Reads the rest of the UTF-8 character that begins with this byte. */
static uint32_t finish_character(FILE *file, int byte, char bytes[TEXT_CHAR_BYTES + 1]) {
    const size_t more = (size_t)(byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
    bytes[0] = (char)byte;
    bytes[1 + fread(bytes + 1, 1, more, file)] = '\0';
    const char *text = bytes;
    return text_next(&text);
}

/* Passes over a byte-order mark at the very start, and refuses anything else. */
static bool read_stranger(Reader *reader, int byte) {
    char bytes[TEXT_CHAR_BYTES + 1];
    const uint32_t character = finish_character(reader->file, byte, bytes);
    const char *name = reader->plan->name;
    const Point at = reader->at;
    if (character == BYTE_ORDER_MARK && at.x == 1)
        return true;
    if (character == '\t')
        return fail(reader->failure,
                    "%s, line %d, column %d: a tab has no fixed width; use spaces instead", name,
                    at.y, at.x);
    if (!text_is_printable(character))
        return fail(reader->failure,
                    "%s, line %d, column %d: byte 0x%02X is not text; save the plan as plain "
                    "ASCII or UTF-8",
                    name, at.y, at.x, (unsigned)byte);
    char what[sizeof "'' (U+10FFFFFF)" + TEXT_CHAR_BYTES];
    snprintf(what, sizeof what, byte < 0x80 ? "'%s'" : "'%s' (U+%04X)", bytes, character);
    return fail(reader->failure,
                "%s, line %d, column %d: %s is not part of a plan; use '.' for floor, and '#' or "
                "a space for anything solid",
                name, at.y, at.x, what);
}

static bool read_cells(Reader *reader) {
    int previous = EOF;
    for (int32_t count = 0; count < MOST_BYTES; count++) {
        const int byte = getc_unlocked(reader->file);
        if (byte == EOF)
            return !ferror(reader->file) ||
                   fail(reader->failure, "cannot read %s: %s; give --from a text file",
                        reader->plan->name, strerror(errno));
        if (byte == '.' && !add_floor(reader))
            return false;
        if (byte == '.' || byte == '#' || byte == ' ')
            reader->at.x++;
        else if (byte == '\r' || byte == '\n')
            reader->at = (Point){1, reader->at.y + (byte == '\r' || previous != '\r')};
        else if (!read_stranger(reader, byte))
            return false;
        previous = byte;
    }
    return fail(reader->failure, "%s is too large; a plan may have at most %dx%d cells",
                reader->plan->name, PLAN_MAX_SIDE, PLAN_MAX_SIDE);
}

Plan *plan_read(FILE *file, const char *name, Failure *failure) {
    Plan *plan = memory_new(1, sizeof *plan);
    plan->low = (Point){INT32_MAX, INT32_MAX};
    text_copy_printable(plan->name, sizeof plan->name, name);
    if (read_cells(&(Reader){file, plan, failure, {1, 1}}) &&
        (plan->floor.count > 0 ||
         fail(failure, "%s has no floor; draw the rooms' floor with '.'", plan->name)))
        return plan;
    plan_free(plan);
    return NULL;
}

Size plan_size(const Plan *plan) {
    return (Size){plan->high.x - plan->low.x + 1 + 2 * PLAN_MARGIN,
                  plan->high.y - plan->low.y + 1 + 2 * PLAN_MARGIN};
}

void plan_free(Plan *plan) {
    if (plan)
        free(plan->floor.items);
    free(plan);
}

void layout_plan(Generator *generator, const Plan *plan) {
    for (int32_t i = 0; i < plan->floor.count; i++) {
        const Span *span = &plan->floor.items[i];
        bitmap_fill(&generator->floor,
                    (Rect){span->start.x - plan->low.x + PLAN_MARGIN,
                           span->start.y - plan->low.y + PLAN_MARGIN, span->length, 1});
    }
    bitmap_join_corners(&generator->floor);
}

bool plan_fail_at(const Plan *plan, Point cell, int32_t others, Failure *failure) {
    char more[sizeof " (nor 2147483647 more)"] = "";
    if (others > 0)
        snprintf(more, sizeof more, " (nor %d more)", others);
    return fail(failure,
                "%s, line %d, column %d: no corridor can reach the room here%s; leave more rock "
                "round it, give it a straight wall that faces another room, or erase it",
                plan->name, cell.y - PLAN_MARGIN + plan->low.y, cell.x - PLAN_MARGIN + plan->low.x,
                more);
}
