/* Where the map and its key go on a sheet of paper. */
#ifndef EXPORT_SVG_PAGE_H
#define EXPORT_SVG_PAGE_H

#include "key.h"

enum { PAGE_MARGIN = 40, TITLE_HEIGHT = 56, FOOTER_HEIGHT = 14 };

/* But for the first, its measures are in units in which the key's type is KEY_FONT_SIZE. */
typedef struct {
    Size millimetres;
    Size size;
    Rect map, key; /* the map is centred in its area */
    int32_t columns;
    double square; /* the side of a cell */
} PageLayout;

/* Tries both ways up, the key below and beside, and every size of type. */
PageLayout page_choose(Size cells, const KeyEntries *entries, int32_t narrowest_column);

#endif
