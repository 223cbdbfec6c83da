/* What a seed's levels hold. Each level is made only when it is first asked for. */
#ifndef CLI_SCOUT_CENSUS_H
#define CLI_SCOUT_CENSUS_H

#include "game/things.h"

/* What can be counted: each Kind, and then these. */
enum { COUNTED_ROOMS = KIND_COUNT, COUNTED_LOOPS, COUNTED };

typedef struct {
    int32_t counts[COUNTED];
} Census;

/* Each thread needs its own. */
typedef struct Survey Survey;

Survey *survey_new(void);
void survey_free(Survey *survey);

/* It lasts until another seed is asked for. */
const Census *survey_level(Survey *survey, uint64_t seed, int32_t depth);

#endif
