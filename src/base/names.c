#include "base/names.h"

#include "base/geom.h"
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 40, MAX_SUGGESTIONS = 3, SHORTEST_SUBSTRING = 3 };
enum { TYPO_COST = 2, SUBSTRING_COST = 3, NO_MATCH = LONGEST_NAME * TYPO_COST };

int32_t names_find(const char *const names[], int32_t count, const char *word) {
    for (int32_t i = 0; i < count; i++)
        if (names[i] && strcasecmp(names[i], word) == 0)
            return i;
    return NO_NAME;
}

NameList names_listed(const char *const names[], int32_t count) {
    NameList list = {""};
    while (count > 0 && !names[count - 1])
        count--;
    for (int32_t i = 0; i < count; i++) {
        const char *separator = !list.text[0] ? "" : i == count - 1 ? " or " : ", ";
        if (names[i])
            text_append(list.text, sizeof list.text, "%s%s", separator, names[i]);
    }
    return list;
}

static bool same_letter(const char *a, const char *b) {
    return strncasecmp(a, b, 1) == 0;
}

/* Levenshtein distance, with a swap of two neighbouring letters counted as one edit. */
static int32_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++)
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t best = i + j;
            if (i > 0 && j > 0)
                best = min32(min32(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + !same_letter(&a[i - 1], &b[j - 1]));
            if (i > 1 && j > 1 && same_letter(&a[i - 1], &b[j - 2]) &&
                same_letter(&a[i - 2], &b[j - 1]))
                best = min32(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[a_length][b_length];
}

static bool contains(const char *name, const char *part) {
    for (; *name; name++)
        if (strncasecmp(name, part, strlen(part)) == 0)
            return true;
    return false;
}

/* A substring ranks between one typo and two. More than a typo in three letters is NO_MATCH. */
static int32_t match_cost(const char *name, const char *word) {
    const int32_t name_length = (int32_t)strnlen(name, LONGEST_NAME);
    const int32_t word_length = (int32_t)strnlen(word, LONGEST_NAME);
    const int32_t edits = edit_distance(name, name_length, word, word_length);
    if (edits > 1 && word_length >= SHORTEST_SUBSTRING && contains(name, word))
        return SUBSTRING_COST;
    return edits <= max32(name_length, word_length) / 3 ? edits * TYPO_COST : NO_MATCH;
}

typedef struct {
    const char *names[MAX_SUGGESTIONS];
    int32_t count, cost;
} Nearest;

static Nearest find_nearest(const char *const names[], int32_t count, const char *word,
                            int32_t (*cost_of)(const char *name, const char *word)) {
    Nearest nearest = {.cost = NO_MATCH - 1};
    for (int32_t i = 0; i < count; i++) {
        const int32_t cost = names[i] ? cost_of(names[i], word) : NO_MATCH;
        if (cost < nearest.cost)
            nearest = (Nearest){.cost = cost};
        if (cost == nearest.cost && nearest.count < MAX_SUGGESTIONS)
            nearest.names[nearest.count++] = names[i];
    }
    return nearest;
}

NameList names_nearest(const char *const names[], int32_t count, const char *word) {
    const Nearest nearest = find_nearest(names, count, word, match_cost);
    return names_listed(nearest.names, nearest.count);
}

static bool is_separator(char character) {
    return isspace((uint8_t)character) || ispunct((uint8_t)character);
}

static const char *skip_separators(const char *text) {
    while (is_separator(*text))
        text++;
    return text;
}

static const char *next_word(const char *text) {
    while (*text && !is_separator(*text))
        text++;
    return skip_separators(text);
}

static bool begins_with(const char *name, const char *text) {
    while (*text && same_letter(name, text)) {
        name = skip_separators(name + 1);
        text = skip_separators(text + 1);
    }
    return !*text || (same_letter(text, "s") && !*skip_separators(text + 1) &&
                      (!*name || is_separator(name[-1])));
}

/* How near the text is to the name, or to one of its words. */
static int32_t part_cost(const char *name, const char *text) {
    int32_t cost = 1 + match_cost(name, text);
    for (const char *word = name; *word; word = next_word(word)) {
        if (same_letter(word, text) && begins_with(word, text))
            return 0;
        char alone[LONGEST_NAME + 1];
        snprintf(alone, sizeof alone, "%.*s", (int)strcspn(word, " "), word);
        cost = min32(cost, 1 + match_cost(alone, text));
    }
    return cost;
}

int32_t names_find_part(const char *const names[], int32_t count, const char *text,
                        NameList *meant) {
    text = skip_separators(text);
    if (strncasecmp(text, "the", 3) == 0 && is_separator(text[3]))
        text = next_word(text);
    const Nearest nearest = find_nearest(names, count, text, part_cost);
    *meant = names_listed(nearest.names, nearest.count);
    return nearest.count == 1 && nearest.cost == 0 ? names_find(names, count, nearest.names[0])
                                                   : NO_NAME;
}
