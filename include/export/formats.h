/* The export formats, which docs/formats.md describes. Each streams, in time proportional to the
 * level, and leaves write errors in the stream. */
#ifndef EXPORT_FORMATS_H
#define EXPORT_FORMATS_H

#include "base/canvas.h"
#include "export/exported_level.h"

#include <stdio.h>

void export_text(FILE *out, const ExportedLevel *exported);
void export_json(FILE *out, const ExportedLevel *exported);
void export_svg(FILE *out, const ExportedLevel *exported);
void export_dot(FILE *out, const ExportedLevel *exported);
void export_tmx(FILE *out, const ExportedLevel *exported);

/* Only the terminal's own colours are used, so that they suit its background. All zeros is none. */
typedef struct {
    Ink tiles[RD_TILE_COUNT];
    Ink hues[HUE_COUNT];
    Ink stairs;
} TextInks;

/* The text format for a terminal: in colour, with a title and a legend. */
void export_text_with_legend(FILE *out, const ExportedLevel *exported, const TextInks *inks);

/* Sums over levels. All zeros is none yet. */
typedef struct {
    int64_t levels, rooms, corridors, corridor_tiles, bends, loops;
} Stats;

void stats_add(Stats *stats, const RdLevel *level);

/* There must be at least one level. */
void export_stats(FILE *out, const Stats *stats);

#endif
