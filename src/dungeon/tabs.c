/* A tab has no fixed width. It is harmless only at the end of a line, or in an indentation that
 * every line shares. */
#include "reader.h"

static bool is_blank(char cell) {
    return cell == ' ' || cell == '\t';
}

/* How many blanks begin both a line and the model, neither of which is all blank. */
static int32_t shared_blanks(const char *line, const char *model, int32_t most) {
    int32_t count = 0;
    while (count < most && is_blank(line[count]) && line[count] == model[count])
        count++;
    return count;
}

static int32_t shared_indentation(Reader reader) {
    const char *model = NULL;
    int32_t shared = INT32_MAX;
    for (int32_t measured = 0; find_cell(&reader); pass_cell(&reader)) {
        if (is_blank(cell_of(&reader)) || reader.at.y == measured)
            continue;
        const char *line = &reader.text[reader.offset - (reader.at.x - 1)];
        model = model ? model : line;
        shared = shared_blanks(line, model, shared);
        measured = reader.at.y;
    }
    return shared;
}

RdError rd_check_tabs(Reader start) {
    if (start.length == 0 || !memchr(start.text, '\t', (size_t)start.length))
        return (RdError){.code = RD_OK};
    const int32_t indentation = shared_indentation(start);
    RdError tab = {.code = RD_OK}; /* the first since the indentation, on its line */
    for (Reader reader = start; find_cell(&reader); pass_cell(&reader)) {
        const bool after_tab = tab.line == reader.at.y;
        if (after_tab && !is_blank(cell_of(&reader)))
            return tab;
        if (!after_tab && cell_of(&reader) == '\t' && reader.at.x > indentation)
            tab = error_at(&reader, RD_ERROR_PREFAB_TAB);
    }
    return (RdError){.code = RD_OK};
}
