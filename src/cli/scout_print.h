/* The forms in which `scout` prints a seed. */
#ifndef CLI_SCOUT_PRINT_H
#define CLI_SCOUT_PRINT_H

#include "scout_condition.h"

#include <stdio.h>

#define SCOUT_CSV_HEADING "seed,depth,kind,name,count\n"

/* Each prints all that the seed holds from depth 1 to `deepest`. */
void scout_print_text(FILE *out, Survey *survey, uint64_t seed, int32_t deepest);
void scout_print_csv(FILE *out, Survey *survey, uint64_t seed, int32_t deepest);
void scout_print_json(FILE *out, Survey *survey, uint64_t seed, int32_t deepest);

/* One line, with the depths at which each condition's things lie. */
void scout_print_match(FILE *out, Survey *survey, uint64_t seed, const Condition *conditions,
                       int32_t count);

#endif
