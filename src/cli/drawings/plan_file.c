#include "plan_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/generation.h"
#include "game/kind.h"
#include "stray_character.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 200 };

typedef LIST(char) PlanText;

/* Earlier releases printed some things as these, and their maps are still read. */
#define RETIRED_SYMBOLS "04!"

/* The characters in which `map` prints things. */
typedef struct {
    char things[KIND_COUNT + sizeof RETIRED_SYMBOLS], doors[KIND_COUNT + 1];
} ThingSymbols;

/* In a map that was printed, '|' is a pillar and '-' one of at most three keys. Anywhere else they
 * are walls. */
static bool may_be_printed_map(const char *text) {
    return strchr(text, '#') && strpbrk(text, "<>,") && !strstr(text, "----");
}

static ThingSymbols thing_symbols(const char *text) {
    const char *walls = may_be_printed_map(text) ? "" : "-|";
    ThingSymbols symbols = {.things = RETIRED_SYMBOLS};
    EACH_KIND(kind) {
        if (strchr(walls, kind_info(kind)->ascii))
            continue;
        const bool on_door =
            category_of(kind) == CATEGORY_LOCK || category_of(kind) == CATEGORY_KEYSTONE;
        char *list = on_door ? symbols.doors : symbols.things;
        list[strlen(list)] = (char)kind_info(kind)->ascii;
    }
    return symbols;
}

/* Reads until the end, a byte past the limit, or an ASCII character that no plan has there, so that
 * a pipe of something else need not end first. The bytes are followed by a zero. */
static void read_bytes(FILE *file, PlanText *bytes) {
    int32_t limit = RD_PLAN_MAX_BYTES + 1;
    for (int byte, last = '\n'; bytes->count < limit && (byte = getc_unlocked(file)) != EOF;
         last = byte) {
        LIST_PUSH(*bytes, (char)byte);
        const bool is_control = byte < ' ' && byte != '\n' && byte != '\r';
        if (is_control || (last == '\n' && byte < 0x80 && isalnum(byte)))
            limit = bytes->count;
    }
    LIST_RESERVE(*bytes, bytes->count + 1);
    bytes->items[bytes->count] = '\0';
}

#define ALPHABET "a plan; use '.' for floor, and '#' or a space for anything solid"

static bool fail_plan(const char *text, const char *name, RdError error, Failure *failure) {
    switch (error.code) {
    case RD_ERROR_PLAN_CHARACTER:
        if (text[error.offset] == '\t')
            return fail_tab(name, error, failure);
        return fail_stray_character(text, name, error, ALPHABET, failure);
    case RD_ERROR_PLAN_STRAY:
        return fail_stray_character(
            text, name, error, ALPHABET ", and remove any title: things count only inside walls",
            failure);
    case RD_ERROR_PLAN_STAIRS:
        return fail(failure, "%s, line %d, column %d: %s; draw '.' over this one", name, error.line,
                    error.column, rd_error_text(error.code));
    case RD_ERROR_PLAN_EMPTY:
        return fail(failure, "%s has no floor; draw the rooms' floor with '.'", name);
    case RD_ERROR_PLAN_BYTES:
        return fail(failure, "%s is too large; a plan may have at most %dx%d cells", name,
                    RD_PLAN_MAX_SIDE, RD_PLAN_MAX_SIDE);
    case RD_ERROR_PLAN_SIZE:
        return fail(failure,
                    "%s, line %d, column %d: the floor spreads over more than %dx%d cells; draw "
                    "a smaller plan",
                    name, error.line, error.column, RD_PLAN_MAX_SIDE, RD_PLAN_MAX_SIDE);
    case RD_ERROR_PLAN_SPANS:
        return fail(failure,
                    "%s, line %d: the rows hold more than %d separate stretches of floor; draw a "
                    "smaller or simpler plan",
                    name, error.line, RD_PLAN_MAX_SPANS);
    default:
        return fail(failure, "%s: %s", name, rd_error_text(error.code));
    }
}

RdPlan *plan_read(FILE *file, const char *name, Failure *failure) {
    char shown[NAME_BYTES];
    text_copy_printable(shown, sizeof shown, name);
    PlanText text = {0};
    read_bytes(file, &text);
    RdPlan *plan = NULL;
    if (ferror(file)) {
        fail(failure, "cannot read %s: %s; give --from a text file", shown, strerror(errno));
    } else {
        RdError error;
        const ThingSymbols symbols = thing_symbols(text.items);
        plan = rd_plan_parse_with(text.items, (size_t)text.count, shown,
                                  &(RdSymbols){symbols.things, symbols.doors}, &EXITING_ALLOCATOR,
                                  &error);
        if (!plan)
            fail_plan(text.items, shown, error, failure);
    }
    free(text.items);
    return plan;
}

void plan_report_changes(const RdPlan *plan, const RdLevel *level) {
    if (plan && level->cells_changed > 0)
        fprintf(stderr, "raydelve: %s: changed %s to floor, so that every room can be reached\n",
                rd_plan_name(plan), amount_of(level->cells_changed, "cell").text);
}
