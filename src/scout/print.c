/* No name holds a comma, a double quote or a backslash, so no format needs escapes. */
#include "print.h"

#include "base/text.h"
#include "listing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 79 };
#define TITLE_FORMAT "    %-10s"

/* The plain groups have no `kind` or `key` of their own. */
static const struct {
    const char *title; /* in text */
    const char *kind;  /* in CSV */
    const char *key;   /* in JSON */
} GROUPS[GROUP_COUNT] = {
    [GROUP_OFFER] = {"on offer", "offer", "offer"},
    [GROUP_PRIZES] = {"prizes", "prize", "prizes"},
    [GROUP_SET_PIECES] = {"set piece", "prefab", "prefabs"},
    [GROUP_ITEMS] = {.title = "items"},
    [GROUP_TRAITS] = {"traits", "trait", "traits"},
    [GROUP_MONSTERS] = {.title = "monsters"},
    [GROUP_ELITES] = {"elites", "elite", "elites"},
    [GROUP_TOOLS] = {.title = "his tools"},
    [GROUP_FEATURES] = {.title = "features"},
};

/* A name of two parts is put together in `space`. */
static const char *entry_name(const ListingEntry *entry, ItemName *space) {
    if (!entry->trait)
        return entry->set_piece ? entry->set_piece : kind_info(entry->kind)->name;
    *space = entry->group == GROUP_ELITES
                 ? monster_name(entry->kind, entry->trait)
                 : item_name((Item){(KindId)entry->kind, (KindId)entry->trait, 1});
    return space->text;
}

typedef void LevelPrinter(FILE *out, uint64_t seed, const LevelCounts *level,
                          const Listing *listing);

static void print_levels(FILE *out, CountCache *cache, int32_t deepest, LevelPrinter *print) {
    Listing listing = {0};
    for (int32_t depth = 1; depth <= deepest; depth++)
        for (int32_t side = 0; side < sides_at(depth); side++) {
            const LevelCounts *level = count_cache_get(cache, depth, side, PART_LISTED);
            listing_make(&listing, level);
            print(out, cache->seed, level, &listing);
        }
    free(listing.items);
}

static void print_text_group(FILE *out, const Listing *listing, Group group) {
    int column = 0;
    for (int32_t i = 0; i < listing->count; i++) {
        const ListingEntry *entry = &listing->items[i];
        if (entry->group != group)
            continue;
        ItemName space;
        const char *name = entry_name(entry, &space);
        if (column == 0)
            column = fprintf(out, TITLE_FORMAT, GROUPS[group].title);
        else if ((size_t)column + strlen(", ") + strlen(name) + strlen(" x999,") > PAGE_WIDTH)
            column = fprintf(out, ",\n" TITLE_FORMAT, "") - (int)strlen(",\n");
        else
            column += fprintf(out, ", ");
        column += fprintf(out, entry->count > 1 ? "%s x%d" : "%s", name, entry->count);
    }
    if (column > 0)
        fputc('\n', out);
}

static void print_text_level(FILE *out, uint64_t seed, const LevelCounts *level,
                             const Listing *listing) {
    (void)seed;
    fprintf(out, "  Depth %d%s, %s", level->id.depth, side_suffix(level->id.depth, level->id.side),
            theme_name(level->id.theme));
    if (level->id.condition)
        fprintf(out, " (%s)", kind_info(level->id.condition)->name);
    fprintf(out, ": %s, %s\n", amount_of(level->rooms, "room").text,
            amount_of(level->loops, "loop").text);
    for (Group group = 0; group < GROUP_COUNT; group++)
        print_text_group(out, listing, group);
}

void scout_print_text(FILE *out, CountCache *cache, int32_t deepest) {
    fprintf(out, "Seed %" PRIu64 "\n", cache->seed);
    print_levels(out, cache, deepest, print_text_level);
}

static void print_row(FILE *out, uint64_t seed, LevelId id, const char *kind, const char *name,
                      int32_t count) {
    fprintf(out, "%" PRIu64 ",%d,%s,%s,%d,%s\n", seed, id.depth, kind, name, count,
            side_name(id.side));
}

static void print_csv_level(FILE *out, uint64_t seed, const LevelCounts *level,
                            const Listing *listing) {
    const LevelId id = level->id;
    print_row(out, seed, id, "level", "rooms", level->rooms);
    print_row(out, seed, id, "level", "loops", level->loops);
    print_row(out, seed, id, "theme", theme_name(id.theme), 1);
    if (id.condition)
        print_row(out, seed, id, "condition", kind_info(id.condition)->name, 1);
    for (int32_t i = 0; i < listing->count; i++) {
        const ListingEntry *entry = &listing->items[i];
        ItemName space;
        if (group_is_plain(entry->group))
            print_row(out, seed, id, thing_class(entry->kind), thing_name(entry->kind),
                      entry->count);
        else
            print_row(out, seed, id, GROUPS[entry->group].kind, entry_name(entry, &space),
                      entry->count);
    }
}

void scout_print_csv(FILE *out, CountCache *cache, int32_t deepest) {
    print_levels(out, cache, deepest, print_csv_level);
}

static void print_json_group(FILE *out, const Listing *listing, Group group) {
    fprintf(out, ",\"%s\":[", GROUPS[group].key);
    const char *comma = "";
    for (int32_t i = 0; i < listing->count; i++) {
        const ListingEntry *entry = &listing->items[i];
        if (entry->group != group)
            continue;
        fprintf(out, "%s{\"name\":\"%s\"", comma,
                entry->set_piece ? entry->set_piece : thing_name(entry->kind));
        if (entry->trait)
            fprintf(out, ",\"%s\":\"%s\"", group == GROUP_ELITES ? "elite" : "trait",
                    kind_info(entry->trait)->name);
        fprintf(out, ",\"count\":%d}", entry->count);
        comma = ",";
    }
    fputc(']', out);
}

static void print_json_level(FILE *out, uint64_t seed, const LevelCounts *level,
                             const Listing *listing) {
    (void)seed;
    const LevelId id = level->id;
    fprintf(out, "%s{\"depth\":%d,\"side\":\"%s\",\"theme\":\"%s\",\"condition\":",
            id.depth > 1 ? "," : "", id.depth, side_name(id.side), theme_name(id.theme));
    if (id.condition)
        fprintf(out, "\"%s\"", kind_info(id.condition)->name);
    else
        fputs("null", out);
    fprintf(out, ",\"rooms\":%d,\"loops\":%d,\"things\":[", level->rooms, level->loops);
    const char *comma = "";
    for (int32_t i = 0; i < listing->count; i++) {
        const ListingEntry *entry = &listing->items[i];
        if (group_is_plain(entry->group)) {
            fprintf(out, "%s{\"kind\":\"%s\",\"name\":\"%s\",\"count\":%d}", comma,
                    thing_class(entry->kind), thing_name(entry->kind), entry->count);
            comma = ",";
        }
    }
    fputc(']', out);
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (!group_is_plain(group))
            print_json_group(out, listing, group);
    fputc('}', out);
}

void scout_print_json(FILE *out, CountCache *cache, int32_t deepest) {
    fprintf(out, "{\"seed\":\"%" PRIu64 "\",\"levels\":[", cache->seed);
    print_levels(out, cache, deepest, print_json_level);
    fputs("]}\n", out);
}

/* The levels that have the thing; or, if there must be none, all that the descent goes through. */
static void print_places(FILE *out, CountCache *cache, const Descent *descent,
                         const Condition *condition) {
    const int32_t least =
        condition_adds_up(condition) ? min32(condition->least, 1) : condition->least;
    const char *lead = " at ";
    for (int32_t depth = condition->first; depth <= condition->last; depth++) {
        const int32_t side =
            condition->side == EITHER_SIDE ? descent->sides[depth] : condition->side;
        const int32_t count = subject_count(&condition->subject, cache, depth, side);
        if (count < least)
            continue;
        fprintf(out, "%s%d%s", lead, depth, side_suffix(depth, side));
        if (count > 1)
            fprintf(out, " (x%d)", count);
        lead = ", ";
    }
}

void scout_print_match(FILE *out, CountCache *cache, const Descent *descent,
                       const Condition *conditions, int32_t count) {
    fprintf(out, "%" PRIu64, cache->seed);
    for (int32_t i = 0; i < count; i++) {
        const Condition *condition = &conditions[i];
        fprintf(out, "%s%s%s", i ? "; " : "  ", condition->least ? "" : "no ",
                condition->subject.name);
        print_places(out, cache, descent, condition);
    }
    fputc('\n', out);
}
