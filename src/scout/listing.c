#include "listing.h"

static void add(Listing *listing, ListingEntry entry) {
    for (int32_t i = 0; i < listing->count; i++) {
        ListingEntry *same = &listing->items[i];
        if (same->group == entry.group && same->kind == entry.kind && same->trait == entry.trait &&
            same->set_piece == entry.set_piece) {
            same->count += entry.count;
            return;
        }
    }
    LIST_PUSH(*listing, entry);
}

static Group plain_group(Kind kind) {
    const Family family = family_of(kind);
    if (category_of(kind) == CATEGORY_TOOL)
        return GROUP_TOOLS;
    return family == FAMILY_ITEMS      ? GROUP_ITEMS
           : family == FAMILY_MONSTERS ? GROUP_MONSTERS
                                       : GROUP_FEATURES;
}

void listing_make(Listing *listing, const LevelCounts *level) {
    listing->count = 0;
    for (int32_t i = 0; i < level->offer.count; i++)
        add(listing, (ListingEntry){GROUP_OFFER, .kind = level->offer.relics[i], .count = 1});
    for (int32_t i = 0; i < level->prizes.count; i++) {
        const Item prize = level->prizes.items[i];
        add(listing,
            (ListingEntry){GROUP_PRIZES, (Kind)prize.kind, (Kind)prize.trait, NULL, prize.count});
    }
    for (int32_t i = 0; i < level->set_piece_count; i++)
        add(listing,
            (ListingEntry){GROUP_SET_PIECES, .set_piece = level->set_pieces[i], .count = 1});
    int32_t counts[KIND_COUNT] = {0};
    for (int32_t i = 0; i < level->things.count; i++) {
        const Thing thing = level->things.items[i];
        counts[thing.kind] += 1 + thing.extra;
        if (!thing.trait)
            continue;
        const Group group = plain_group(thing.kind) == GROUP_MONSTERS ? GROUP_ELITES : GROUP_TRAITS;
        add(listing, (ListingEntry){group, thing.kind, thing.trait, NULL, 1 + thing.extra});
    }
    EACH_KIND(kind)
        if (counts[kind])
            LIST_PUSH(*listing,
                      (ListingEntry){plain_group(kind), .kind = kind, .count = counts[kind]});
}
