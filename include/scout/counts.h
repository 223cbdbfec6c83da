/* What a seed's levels hold. Each level is generated only when it is first asked for. */
#ifndef SCOUT_COUNTS_H
#define SCOUT_COUNTS_H

#include "game/things.h"

/* What can be counted: each Kind, and then these. */
enum { COUNTED_ROOMS = KIND_COUNT, COUNTED_LOOPS, COUNTED };

typedef struct {
    LevelId id;
    int32_t of[COUNTED];
} LevelCounts;

/* The counts of one seed's levels. Each thread needs its own. */
typedef struct CountCache CountCache;

CountCache *count_cache_new(void);
void count_cache_free(CountCache *cache);

/* The result is valid until another seed is asked for. */
const LevelCounts *count_cache_get(CountCache *cache, uint64_t seed, int32_t depth);

#endif
