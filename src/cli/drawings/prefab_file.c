#include "prefab_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/generation.h"
#include "stray_character.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 200 };

static bool fail_prefab(const char *text, const char *path, RdError error, Failure *failure) {
    switch (error.code) {
    case RD_ERROR_PREFAB_CHARACTER:
        return fail_stray_character(text, path, error,
                                    "a prefab; use '.' for floor, '#' or a space for anything "
                                    "solid, '+' where a door may go, and '>' for the way down",
                                    failure);
    case RD_ERROR_PREFAB_EMPTY:
        return fail(failure, "%s has no floor; draw the room's floor with '.'", path);
    case RD_ERROR_PREFAB_BYTES:
        return fail(failure, "%s is too large; a prefab's file may have at most %d bytes", path,
                    RD_PREFAB_MAX_BYTES);
    case RD_ERROR_PREFAB_SIZE:
        return fail(failure,
                    "%s, line %d, column %d: the floor spreads over more than %dx%d cells; draw a "
                    "smaller room, or give it to --from",
                    path, error.line, error.column, RD_PREFAB_MAX_SIDE, RD_PREFAB_MAX_SIDE);
    case RD_ERROR_PREFAB_PIECES:
        return fail(failure,
                    "%s, line %d, column %d: the floor is in several pieces, and a prefab is one "
                    "room; join this piece to the rest, or give it a file of its own",
                    path, error.line, error.column);
    case RD_ERROR_PREFAB_DOOR:
        return fail(failure,
                    "%s, line %d, column %d: no door can go at this '+'; put it in the outer "
                    "wall, with floor behind it and nothing in front, or between two floors, with "
                    "wall on both flanks and no other '+' beside it",
                    path, error.line, error.column);
    case RD_ERROR_PREFAB_TAB:
        return fail_tab(path, error, failure);
    case RD_ERROR_PREFAB_EXITS:
        return fail(failure, "%s, line %d, column %d: %s; draw '.' over this one", path, error.line,
                    error.column, rd_error_text(error.code));
    default:
        return fail(failure, "%s: %s", path, rd_error_text(error.code));
    }
}

static RdPrefab *parse(const char *text, size_t length, const char *path, Failure *failure) {
    char name[NAME_MAX + 1], shown[SHOWN_BYTES];
    const char *slash = strrchr(path, '/');
    text_copy_printable(name, sizeof name, slash ? slash + 1 : path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    RdError error;
    RdPrefab *prefab = rd_prefab_parse(text, length, name, 0, &EXITING_ALLOCATOR, &error);
    text_copy_printable(shown, sizeof shown, path);
    if (!prefab)
        fail_prefab(text, shown, error, failure);
    return prefab;
}

RdPrefab *prefab_read(const char *path, Failure *failure) {
    /* One byte more than the limit shows that it was passed. A zero follows. */
    char *text = memory_new(RD_PREFAB_MAX_BYTES + 2, 1);
    FILE *file = fopen(path, "rb");
    const size_t length = file ? fread(text, 1, RD_PREFAB_MAX_BYTES + 1, file) : 0;
    RdPrefab *prefab = NULL;
    if (!file || ferror(file))
        fail(failure, "cannot read %.200s: %s; give --prefab a text file in which . is floor", path,
             strerror(errno));
    else
        prefab = parse(text, length, path, failure);
    if (file)
        fclose(file);
    free(text);
    return prefab;
}
