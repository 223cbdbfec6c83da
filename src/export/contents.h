/* What each place holds. The places are the rooms, and after them the corridors with their doors.
 */
#ifndef EXPORT_CONTENTS_H
#define EXPORT_CONTENTS_H

#include "export/exported_level.h"

typedef struct {
    const Things *things;
    int32_t *first, *next; /* chains of things, counted from 1 so that 0 ends a chain */
} Contents;

Contents contents_new(const ExportedLevel *exported);
void contents_free(Contents *contents);

/* "crumbler ×3", "chest (awl)". The names hold nothing that SVG or DOT would need escaped. */
typedef struct {
    char text[80];
} Mention;

typedef LIST(Mention) Mentions;

/* Replaces the list with what a place holds. Things of one kind that hold nothing share a mention.
 */
void contents_list(const Contents *contents, int32_t place, Mentions *mentions);

#endif
