#include "print.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum { PAGE_WIDTH = 79, LIST_COLUMN = 14 };

typedef enum { GROUP_ITEMS, GROUP_MONSTERS, GROUP_FEATURES, GROUP_COUNT } Group;

static const struct {
    const char *title;
    Family family;
} GROUPS[GROUP_COUNT] = {
    [GROUP_ITEMS] = {"items", FAMILY_ITEMS},
    [GROUP_MONSTERS] = {"monsters", FAMILY_MONSTERS},
    [GROUP_FEATURES] = {"features", FAMILY_FEATURES},
};

static void print_group(FILE *out, const LevelCounts *level, Group group) {
    int column = 0;
    EACH_KIND(kind) {
        const int32_t count = level->of[kind];
        if (!count || family_of(kind) != GROUPS[group].family)
            continue;
        const char *name = kind_info(kind)->name;
        if (!column)
            column = fprintf(out, "    %-*s", LIST_COLUMN - 4, GROUPS[group].title);
        else if (column + (int)(strlen(", ") + strlen(name) + strlen(" x999,")) > PAGE_WIDTH)
            column = fprintf(out, ",\n%*s", LIST_COLUMN, "") - (int)strlen(",\n");
        else
            column += fprintf(out, ", ");
        column += count > 1 ? fprintf(out, "%s x%d", name, count) : fprintf(out, "%s", name);
    }
    if (column)
        fputc('\n', out);
}

void scout_print_text(FILE *out, CountCache *cache, uint64_t seed, int32_t deepest) {
    fprintf(out, "Seed %" PRIu64 "\n", seed);
    for (int32_t depth = 1; depth <= deepest; depth++) {
        const LevelCounts *level = count_cache_get(cache, seed, depth);
        fprintf(out, "  Depth %d, %s: %s, %s\n", depth, theme_name(level->id.theme),
                amount_of(level->of[COUNTED_ROOMS], "room").text,
                amount_of(level->of[COUNTED_LOOPS], "loop").text);
        for (Group group = 0; group < GROUP_COUNT; group++)
            print_group(out, level, group);
    }
}

/* No name holds a comma, a quote or a backslash, so neither format needs escapes. */
void scout_print_csv(FILE *out, CountCache *cache, uint64_t seed, int32_t deepest) {
    for (int32_t depth = 1; depth <= deepest; depth++) {
        const int32_t *counts = count_cache_get(cache, seed, depth)->of;
        char place[sizeof "18446744073709551615,-2147483648"];
        snprintf(place, sizeof place, "%" PRIu64 ",%d", seed, depth);
        fprintf(out, "%s,level,rooms,%d\n%s,level,loops,%d\n", place, counts[COUNTED_ROOMS], place,
                counts[COUNTED_LOOPS]);
        for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++)
            if (counts[kind])
                fprintf(out, "%s,%s,%s,%d\n", place, thing_class(kind), thing_name(kind),
                        counts[kind]);
    }
}

static void print_json_level(FILE *out, const LevelCounts *level, int32_t depth) {
    fprintf(out, "{\"depth\":%d,\"theme\":\"%s\",\"rooms\":%d,\"loops\":%d,\"things\":[", depth,
            theme_name(level->id.theme), level->of[COUNTED_ROOMS], level->of[COUNTED_LOOPS]);
    const char *comma = "";
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        if (level->of[kind]) {
            fprintf(out, "%s{\"kind\":\"%s\",\"name\":\"%s\",\"count\":%d}", comma,
                    thing_class(kind), thing_name(kind), level->of[kind]);
            comma = ",";
        }
    }
    fputs("]}", out);
}

void scout_print_json(FILE *out, CountCache *cache, uint64_t seed, int32_t deepest) {
    fprintf(out, "{\"seed\":\"%" PRIu64 "\",\"levels\":[", seed);
    for (int32_t depth = 1; depth <= deepest; depth++) {
        print_json_level(out, count_cache_get(cache, seed, depth), depth);
        fputs(depth < deepest ? "," : "]}\n", out);
    }
}

static void print_depths(FILE *out, CountCache *cache, uint64_t seed, const Condition *condition) {
    const int32_t least = condition_adds_up(condition) ? 1 : condition->least;
    const char *lead = " at ";
    for (int32_t depth = condition->first; depth <= condition->last; depth++) {
        const int32_t count = condition_count(condition, count_cache_get(cache, seed, depth));
        if (count < least)
            continue;
        fprintf(out, "%s%d", lead, depth);
        if (count > 1)
            fprintf(out, " (x%d)", count);
        lead = ", ";
    }
}

void scout_print_match(FILE *out, CountCache *cache, uint64_t seed, const Condition *conditions,
                       int32_t count) {
    fprintf(out, "%" PRIu64, seed);
    for (int32_t i = 0; i < count; i++) {
        const Condition *condition = &conditions[i];
        fprintf(out, "%s%s%s", i ? "; " : "  ", condition->least ? "" : "no ", condition->name);
        if (condition->least)
            print_depths(out, cache, seed, condition);
    }
    fputc('\n', out);
}
