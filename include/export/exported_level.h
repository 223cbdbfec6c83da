/* A level with its things and its origin: what every export format describes. */
#ifndef EXPORT_EXPORTED_LEVEL_H
#define EXPORT_EXPORTED_LEVEL_H

#include "base/seed.h"
#include "game/things.h"

/* All zeros is empty. Reuse one for many levels. */
typedef struct {
    Seed seed;
    LevelId id;
    const RdLevel *level;
    Things things;
} ExportedLevel;

/* Borrows the level, and furnishes it unless it is to be bare. */
void exported_level_set(ExportedLevel *exported, const RdLevel *level, const Seed *seed, LevelId id,
                        bool bare);
void exported_level_free(ExportedLevel *exported);

/* "Seed 42, depth 1: Tithe Cellars". It is printable, but still needs escaping. */
typedef struct {
    char text[SEED_TEXT_SIZE + 64];
} Title;

Title exported_level_title(const ExportedLevel *exported);

/* For each cell, the Kind that is seen from above, or KIND_NONE. The start and the stairs are left
 * clear. Release it with free. */
KindId *exported_level_top_kinds(const ExportedLevel *exported);

/* How many there are of each kind, not counting what is carried or in a chest. */
void exported_level_count_kinds(const ExportedLevel *exported, int32_t counts[KIND_COUNT]);

/* The characters of the text and JSON formats. */
extern const char TILE_CHARACTERS[RD_TILE_COUNT];
enum { START_CHARACTER = '<', EXIT_CHARACTER = '>' };

#endif
