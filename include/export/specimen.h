/* A level with its things and its origin: what every export format describes. */
#ifndef EXPORT_SPECIMEN_H
#define EXPORT_SPECIMEN_H

#include "base/seed.h"
#include "game/things.h"

/* All zeros is an empty specimen. Reuse one for many levels. */
typedef struct {
    Seed seed;
    int32_t depth;
    const Level *level;
    Things things;
} Specimen;

/* Takes the level, which must outlive the specimen's use, and furnishes it unless it is to be bare.
 */
void specimen_set(Specimen *specimen, const Level *level, const Seed *seed, int32_t depth,
                  bool bare);
void specimen_free(Specimen *specimen);

/* "Seed 42, depth 1: Tithe Cellars". It is printable, but still needs escaping. */
typedef struct {
    char text[SEED_TEXT_SIZE + 64];
} Title;

Title specimen_title(const Specimen *specimen);

/* For each cell, the Kind that is seen from above, or KIND_NONE. The start and the stairs are left
 * clear. Release it with free. */
uint8_t *specimen_uppermost(const Specimen *specimen);

/* How many there are of each kind, not counting what is carried or in a chest. */
void specimen_census(const Specimen *specimen, int32_t counts[KIND_COUNT]);

/* The characters of the text and JSON formats. */
extern const char TILE_CHARACTERS[TILE_COUNT];
enum { START_CHARACTER = '<', EXIT_CHARACTER = '>' };

#endif
