/* Reads a drawing cell by cell, however its editor ended the lines. */
#ifndef DUNGEON_READER_H
#define DUNGEON_READER_H

#include "base/geom.h"

#include <string.h>

/* for (Reader reader = reader_of(text, length); find_cell(&reader); pass_cell(&reader)) */
typedef struct {
    const char *text;
    int32_t length;
    int32_t offset; /* of the next byte */
    Point at;       /* its column and line, both from 1 */
} Reader;

static inline Reader reader_of(const char *text, int32_t length) {
    return (Reader){text, length, .at = {1, 1}};
}

/* Moves on past line ends and byte-order marks. False at the end of the text. */
static inline bool find_cell(Reader *reader) {
    static const char BOM[] = "\xEF\xBB\xBF";
    enum { BOM_BYTES = sizeof BOM - 1 };
    while (reader->offset < reader->length) {
        const char *next = &reader->text[reader->offset];
        const int32_t left = reader->length - reader->offset;
        if (*next == '\r' || *next == '\n') {
            reader->offset += left >= 2 && next[0] == '\r' && next[1] == '\n' ? 2 : 1;
            reader->at = (Point){1, reader->at.y + 1};
        } else if (reader->at.x == 1 && left >= BOM_BYTES && memcmp(next, BOM, BOM_BYTES) == 0) {
            reader->offset += BOM_BYTES;
        } else {
            return true;
        }
    }
    return false;
}

static inline char cell_of(const Reader *reader) {
    return reader->text[reader->offset];
}

static inline void pass_cell(Reader *reader) {
    reader->offset++;
    reader->at.x++;
}

static inline RdError error_at(const Reader *reader, RdErrorCode code) {
    return (RdError){code, .line = reader->at.y, .column = reader->at.x, .offset = reader->offset};
}

/* tabs.c. Refuses the first tab whose width would change the drawing. */
RdError rd_check_tabs(Reader start);

#endif
