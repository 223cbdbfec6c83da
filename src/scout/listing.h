/* All that a level holds, as the rows that each format prints. */
#ifndef SCOUT_LISTING_H
#define SCOUT_LISTING_H

#include "scout/counts.h"

typedef enum {
    GROUP_OFFER,
    GROUP_PRIZES,
    GROUP_SET_PIECES,
    GROUP_ITEMS,
    GROUP_TRAITS,
    GROUP_MONSTERS,
    GROUP_ELITES,
    GROUP_TOOLS,
    GROUP_FEATURES,
    GROUP_COUNT
} Group;

typedef struct {
    Group group;
    Kind kind, trait;
    const char *set_piece; /* in place of a kind */
    int32_t count;
} ListingEntry;

typedef LIST(ListingEntry) Listing;

/* Replaces the listing. Prizes, gear with a trait and elites are among the plain things too. */
void listing_make(Listing *listing, const LevelCounts *level);

/* Whether a group holds the plain things, each of which is in just one such. */
static inline bool group_is_plain(Group group) {
    return group == GROUP_ITEMS || group == GROUP_MONSTERS || group == GROUP_TOOLS ||
           group == GROUP_FEATURES;
}

#endif
