/* The things in each place. The places are the rooms, then the corridors with their doors. */
#ifndef EXPORT_CONTENTS_H
#define EXPORT_CONTENTS_H

#include "export/exported_level.h"

typedef struct {
    const Things *things;
    int32_t *first, *next; /* linked lists of things, numbered from 1; 0 ends a list */
} Contents;

Contents contents_new(const ExportedLevel *exported);
void contents_free(Contents *contents);

/* "crumbler ×3", "chest (sly awl [prize])". The names hold nothing that SVG or DOT would need
 * escaped. */
typedef struct {
    char text[160];
} Label;

typedef LIST(Label) Labels;

/* Whether it covers the floor, as water and pits do, rather than standing on it. */
static inline bool is_ground(Kind kind) {
    const MapDrawing drawing = kind_info(kind)->drawing;
    return drawing == DRAWING_PLAIN ? category_of(kind) == CATEGORY_TERRAIN
                                    : drawing >= FIRST_GROUND_DRAWING;
}

/* Replaces the list with what a place holds. Plain things of one kind share a label,
 * and ground is not counted. Stairs are left out. */
void contents_list(const Contents *contents, int32_t place, Labels *labels);

#endif
