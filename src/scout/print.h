/* The output formats of `scout`. */
#ifndef SCOUT_PRINT_H
#define SCOUT_PRINT_H

#include "scout/condition.h"

#include <stdio.h>

#define SCOUT_CSV_HEADING "seed,depth,kind,name,count\n"

/* Each prints all that the seed holds from depth 1 to `deepest`. */
void scout_print_text(FILE *out, CountCache *cache, uint64_t seed, int32_t deepest);
void scout_print_csv(FILE *out, CountCache *cache, uint64_t seed, int32_t deepest);
void scout_print_json(FILE *out, CountCache *cache, uint64_t seed, int32_t deepest);

/* One line, with the depths at which each condition's things lie. */
void scout_print_match(FILE *out, CountCache *cache, uint64_t seed, const Condition *conditions,
                       int32_t count);

#endif
