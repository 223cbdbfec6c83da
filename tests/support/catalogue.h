/* A catalogue of seeds: it shows whether a change, or a compiler, gives any different levels. */
#ifndef TESTS_SUPPORT_CATALOGUE_H
#define TESTS_SUPPORT_CATALOGUE_H

#include "raydelve/dungeon.h"

#include <stdio.h>

#define CATALOGUE_PATH "tests/dungeon/catalogue.txt"

/* Folds a number into a digest. */
uint64_t catalogue_mix(uint64_t digest, int32_t number);

/* Of the level's tiles, rooms, corridors, start and stairs. */
uint64_t catalogue_digest(const RdLevel *level);

/* The digest of the first seeds, in a line for each kind of bare level and each furnished depth. */
void catalogue_write(FILE *file);

/* Names the constant, with its file, that must rise before a fresh catalogue may replace the kept
 * one; or gives NULL. A line that is only added changes no seed. */
const char *catalogue_version_to_raise(FILE *kept, const char *fresh);

#endif
