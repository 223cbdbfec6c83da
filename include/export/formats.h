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

typedef LIST(uint8_t) PngBytes;

/* The tiles of TMX maps, as a PNG file. Release its items with free. */
PngBytes tmx_sheet(void);

/* Each is from ink_for_any_background. All zeros is no colour. */
typedef struct {
    Ink tiles[RD_TILE_COUNT];
    Ink hues[HUE_COUNT];
    Ink stairs;
} TextInks;

/* The nearest ink that can be read on both black and white, on a terminal with 256 colours or on
 * one with 16. */
Ink ink_for_any_background(Ink ink, bool has_256);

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
