/* The parts of the SVG map. Its origin is the top left corner of the level. */
#ifndef EXPORT_SVG_MAP_H
#define EXPORT_SVG_MAP_H

#include "export/exported_level.h"

#include <stdio.h>

enum { SQUARE = 20, HALF_SQUARE = SQUARE / 2 };

#define INK "#23201c"

/* Rock, floor, grid, water, grease and walls. */
void svg_write_ground(FILE *out, const ExportedLevel *exported);

typedef struct {
    char text[16];
} TokenId;

TokenId svg_token_id(Kind kind);

/* Defines "start", "exit", "door", "door-across" and each kind that is counted, round (0, 0). */
void svg_define_tokens(FILE *out, const int32_t counts[KIND_COUNT]);

/* Writes the legend and what each room holds, below the map, and returns where they end. With no
 * stream, it only measures. */
int32_t svg_write_legend(FILE *out, const ExportedLevel *exported, const int32_t counts[KIND_COUNT],
                         Rect area);

#endif
