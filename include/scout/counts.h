/* What a seed's levels hold. Each part is worked out only when it is first asked for. */
#ifndef SCOUT_COUNTS_H
#define SCOUT_COUNTS_H

#include "game/relic_offer.h"
#include "game/things.h"

/* The first two are known without making the level. */
typedef enum {
    PART_ID = 1,
    PART_PRIZES = 2, /* and the offer */
    PART_LAYOUT = 4, /* the rooms, the loops and the set pieces */
    PART_THINGS = 8,
    PART_PLACES = 16,
    PART_LISTED = PART_PRIZES | PART_LAYOUT | PART_THINGS
} LevelPart;

typedef struct {
    uint32_t parts; /* those that are filled in */
    LevelId id;
    Prizes prizes;
    RelicOffer offer;
    int32_t rooms, loops;
    const char *set_pieces[RD_MAX_PREFABS];
    int32_t set_piece_count;
    Things things;
    LIST(Place) places;
} LevelCounts;

/* The counts of one seed's levels. Each thread needs its own. */
typedef struct {
    RdGenerator *generator;
    uint64_t seed;
    LevelCounts levels[LAST_DEPTH * SIDES];
} CountCache;

CountCache *count_cache_new(void);
void count_cache_free(CountCache *cache);

/* Forgets the last seed's levels. */
void count_cache_begin(CountCache *cache, uint64_t seed);

/* The level, with its id and at least that part. It lasts until the next seed is begun. */
const LevelCounts *count_cache_get(CountCache *cache, int32_t depth, int32_t side, LevelPart part);

#endif
