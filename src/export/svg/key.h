/* The key: the rooms, and what each symbol means. It is set in columns, in the page's units. */
#ifndef EXPORT_SVG_KEY_H
#define EXPORT_SVG_KEY_H

#include "map.h"

enum { KEY_FONT_SIZE = 12 };

/* A paragraph: its name in bold, then a note in italics, then the rest. */
typedef struct {
    const char *heading; /* of the section that it begins, or NULL */
    char symbol[16];     /* an id, or "" */
    Kind ground;         /* whose colour goes behind the symbol */
    int32_t number;      /* of a room, or 0 */
    char *text;
    size_t note, rest, length; /* offsets in the text */
} KeyEntry;

typedef LIST(KeyEntry) KeyEntries;

KeyEntries key_entries_new(const SvgMap *map);
void key_entries_free(KeyEntries *entries);

/* The least height in which they fit. */
int32_t key_height(const KeyEntries *entries, int32_t width, int32_t columns);
void key_write(FILE *out, const KeyEntries *entries, Rect area, int32_t columns);

#endif
