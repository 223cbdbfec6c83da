/* The output formats of `scout`. */
#ifndef SCOUT_PRINT_H
#define SCOUT_PRINT_H

#include "descent.h"

#include <stdio.h>

#define SCOUT_CSV_HEADING "seed,depth,kind,name,count,side\n"

/* Each prints all that the cache's seed holds from depth 1 to `deepest`. */
void scout_print_text(FILE *out, CountCache *cache, int32_t deepest);
void scout_print_csv(FILE *out, CountCache *cache, int32_t deepest);
void scout_print_json(FILE *out, CountCache *cache, int32_t deepest);

/* One line, with the levels of the descent that meet each condition. */
void scout_print_match(FILE *out, CountCache *cache, const Descent *descent,
                       const Condition *conditions, int32_t count);

#endif
